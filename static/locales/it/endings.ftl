## The board’s analysis

endings-making-tables = Risolvo… { $percent }%
endings-exact-mate = Esatto: matto in { $moves }
endings-exact-win = Esatto: vinta
endings-exact-draw = Esatto: patta
endings-exact-fifty-moves = Esatto: patta (50 mosse)

## The tab

endings-about = Impara a vincere ciò che è vinto e a tenere ciò che è patto, contro la difesa migliore.
endings-lead = Gioca ogni finale fino in fondo contro la difesa migliore. Con quattro pezzi o meno, la mossa che lo rovina ti viene detta subito.
endings-choose = Scegli un finale
endings-kind = Finale
endings-begin = Gioca: { $name }
endings-unknown = Non c’è nessun finale chiamato “{ $id }”. Scegline uno dall’elenco.
endings-goal-win = Vinci
endings-goal-hold = Patta
endings-known = Imparato
endings-tried = Provati: { $done } su { $count }

## Playing one out

endings-the-idea = L’idea:
endings-take-back = Ritira
endings-start-again = Ricomincia
endings-to-start = Torna all’inizio
endings-undo = Annulla la tua ultima mossa
endings-working = Calcolo questo finale…
endings-failed = Non è stato possibile calcolare il finale.
endings-ask-win =
    { $side ->
        [white] Il Bianco muove e vince.
       *[black] Il Nero muove e vince.
    }
endings-ask-hold =
    { $side ->
        [white] Muove il Bianco. Tieni la patta per { $count } mosse.
       *[black] Muove il Nero. Tieni la patta per { $count } mosse.
    }
endings-play-on = Continua a giocare per vincere.
endings-still-won = Stai ancora vincendo.
endings-mate-in = Con il gioco migliore è matto in { $moves }.
endings-still-drawn = È ancora patta.
endings-hold-on =
    { $count ->
        [one] Resisti ancora una mossa.
       *[other] Resisti ancora { $count } mosse.
    }
endings-doubt-win = Il motore non vede più una vittoria. Ritira la mossa, o continua.
endings-doubt-hold = Secondo il motore stai perdendo. Ritira la mossa, o continua.
endings-engine-sees-no-win = Il motore non vede una vittoria per l’avversario.
endings-won = Hai vinto.
endings-held = Hai tenuto la patta.
endings-spoils-win = { $played } butta via la vittoria.
endings-spoils-draw = { $played } butta via la patta.
endings-win-gone = Dopo { $played } la vittoria è sfumata.
endings-draw-gone = Dopo { $played } la patta è sfumata.
endings-better-win = { $better } mantiene la vittoria.
endings-better-draw = { $better } mantiene la patta.
endings-end-checkmate = È scacco matto.
endings-end-stalemate = È stallo.
endings-end-no-material = Resta troppo poco per dare matto.
endings-end-fifty-moves = Sono passate cinquanta mosse senza catture né mosse di pedone.
endings-end-repetition = La posizione si è ripetuta tre volte.
endings-end-basic-mate = Resta solo un matto elementare.
endings-end-level = Non sei più in svantaggio.
endings-end-held = Hai resistito { $count } mosse.
endings-end-too-slow = Ora il matto arriverebbe troppo tardi per la regola delle cinquanta mosse.
endings-end-drawn = Con il gioco migliore è patta.
endings-end-lost = Contro il gioco migliore è persa.
endings-allows-draw = Ora { $reply } patta.
endings-allows-loss = Ora l’avversario vince con { $reply }.

## The endings, by their ids

endings-group =
    { $id ->
        [mates] Matti elementari
        [king-and-pawn] Pedoni contro il re
        [pawns] Pedoni da entrambe le parti
        [minor-pieces] Alfieri e cavalli
        [queen] Donna contro pedone
        [rook] Torre contro meno materiale
        [rooks] Torre e pedone contro torre
       *[hardest] Le vittorie più difficili
    }
endings-name =
    { $id ->
        [ladder-mate] Il matto della scala
        [queen-and-rook] Donna e torre
        [stalemate-trap] Attenzione allo stallo
        [queen-mate] Matto con la donna
        [waiting-move] La mossa d’attesa
        [rook-mate] Matto con la torre
        [outrun] Più veloce del re
        [square] La regola del quadrato
        [sixth-rank] Il re in sesta
        [straight-back] Dritto all’indietro
        [opposition] L’opposizione
        [opposition-in-defence] L’opposizione in difesa
        [spare-move] Il tempo di riserva
        [rook-pawn] Il pedone di torre
        [shut-in] Chiudi il re
        [knight-pawn] Il pedone di cavallo
        [underpromotion] Meno di una donna
        [key-squares] Le case critiche
        [connected-pawns] Pedoni uniti
        [split-pawns] Pedoni separati
        [pawn-race] La corsa
        [lost-pawn] Perdere bene il pedone
        [trebuchet] Il trabocchetto
        [breakthrough] Lo sfondamento
        [outside-pawn] Il pedone passato lontano
        [shouldering] La spallata
        [triangulation] La triangolazione
        [distant-opposition] L’opposizione a distanza
        [reti] Lo studio di Réti
        [wrong-bishop] L’alfiere sbagliato
        [knight-against-pawn] Cavallo contro pedone
        [stamma] Il matto di Stamma
        [two-bishops] Matto con due alfieri
        [queen-against-pawn] Donna contro pedone
        [rook-pawn-against-queen] Pedone di torre contro donna
        [bishop-pawn-against-queen] Pedone d’alfiere contro donna
        [king-in-time] Il re è abbastanza vicino
        [cut-off] Tagliare fuori il re
        [rook-against-pawn] Torre contro pedone
        [stray-knight] Il cavallo smarrito
        [knight-against-rook] Cavallo contro torre
        [knight-promotion] Salvato da un cavallo
        [safe-corner] L’angolo sicuro
        [wrong-corner] L’angolo sbagliato
        [saavedra] La posizione di Saavedra
        [skewer] L’infilata
        [back-rank] La difesa passiva
        [philidor] La difesa di Philidor
        [lucena] La posizione di Lucena
        [long-side] Gli scacchi laterali
        [vancura] La difesa di Vančura
        [philidor-queen] Lo zugzwang di Philidor
        [knight-path] Fuori dall’angolo sicuro
        [bishop-and-knight] Matto con alfiere e cavallo
       *[queen-against-rook] Donna contro torre
    }
endings-idea =
    { $id ->
        [ladder-mate] Una torre controlla una traversa e l’altra dà scacco sulla successiva. Se il re attacca una torre, spostala sul lato opposto.
        [queen-and-rook] Spingi il re verso il bordo, una linea alla volta. La donna può difendere la torre.
        [stalemate-trap] Il re è chiuso sul bordo. Lasciagli due case e avvicina il tuo re.
        [queen-mate] Restringi lo spazio del re fino al bordo, ma lasciagli sempre una mossa. Poi porta in aiuto il tuo re.
        [waiting-move] La torre dà matto quando i re sono uno di fronte all’altro. Aspetta sulla sua colonna, e il re dovrà mettersi davanti al tuo.
        [rook-mate] Taglia fuori il re con la torre e avvicina il tuo. Dai scacco quando i re sono di fronte, altrimenti aspetta.
        [outrun] Immagina un quadrato dal pedone all’ultima traversa. Se il re non può entrarci, il pedone passa.
        [square] Entra nel quadrato che va dal pedone all’ultima traversa, e raggiungerai il pedone.
        [sixth-rank] Spostati di lato e spingi. Il pedone deve arrivare in settima senza dare scacco.
        [straight-back] Ritirati sulla colonna del pedone. Quando il re avanza accanto al pedone, mettiti di fronte.
        [opposition] Mettiti di fronte al re a una casa di distanza, e dovrà cederti il passo. Tieni il tuo re davanti al pedone.
        [opposition-in-defence] Mettiti di fronte al re a una casa di distanza, così non può avanzare.
        [spare-move] Il Nero ha l’opposizione. Un piccolo passo del pedone te la restituisce.
        [rook-pawn] Corri verso l’angolo davanti al pedone. Da lì nessuno può scacciarti.
        [shut-in] Tieni il re sul bordo, dove blocca il suo stesso pedone.
        [knight-pawn] L’angolo è pieno di stalli. Avanza prima con il re, e portalo dalla parte del bordo.
        [underpromotion] Una nuova donna darebbe stallo. Un altro pezzo dà subito matto.
        [key-squares] Vinci se il tuo re raggiunge b5, c5 o d5, due traverse davanti al pedone. Punta alla più lontana dall’altro re.
        [connected-pawns] Se il re prende il pedone arretrato, l’altro corre. Lasciali dove sono e avvicina il tuo re.
        [split-pawns] Quando il re attacca un pedone, spingi l’altro. Intanto avvicina il tuo re.
        [pawn-race] Conta le mosse. La tua nuova donna controllerà la casa di promozione dell’altro pedone.
        [lost-pawn] Il tuo pedone cadrà. Preparati a prendere l’opposizione subito dopo.
        [trebuchet] Quando ogni re attacca un pedone e difende l’altro, chi deve muovere perde. Attacca prima da dietro.
        [breakthrough] Sacrifica due pedoni, cominciando dal centro, per aprire la strada al terzo.
        [outside-pawn] Usa il pedone lontano come esca. Mentre il re lo prende, il tuo passa sull’altra ala.
        [shouldering] Più strade verso il pedone sono ugualmente brevi. Scegli quella che tiene lontano l’altro re.
        [triangulation] Percorri un triangolo con il re, per ritrovare questa posizione con la mossa al Nero.
        [distant-opposition] Il tuo pedone intralcia l’opposizione vicina. Mettiti invece di fronte al re con tre case in mezzo.
        [reti] Lungo la diagonale il tuo re insegue un pedone e insieme si avvicina all’altro.
        [wrong-bishop] L’alfiere non potrà mai attaccare l’angolo davanti al pedone. Raggiungilo e restaci.
        [knight-against-pawn] Gira attorno alla casa davanti al pedone, con scacchi e forchette. Dare il cavallo per il pedone fa patta.
        [stamma] Tieni il re nell’angolo finché il suo pedone non gli toglie l’ultima casa.
        [two-bishops] Affiancati, gli alfieri formano un muro. Fallo avanzare con il re, e dai matto in un angolo.
        [queen-against-pawn] Dai scacco finché il re deve mettersi davanti al suo pedone. Ogni volta, avvicina il tuo re di un passo.
        [rook-pawn-against-queen] Continua a minacciare la promozione. Nell’angolo sei in stallo, quindi l’altro re non ha tempo di arrivare.
        [bishop-pawn-against-queen] Vai nell’angolo invece di bloccare il tuo pedone. A quel punto prenderlo è stallo.
        [king-in-time] Qui puoi lasciar promuovere il pedone, perché il tuo re arriva in tempo per il matto.
        [cut-off] Sbarra la strada al re lungo la quinta traversa. Se il pedone corre da solo, la torre lo prende.
        [rook-against-pawn] La torre da sola non vince. Torna in fretta con il re, e metti la torre dietro il pedone.
        [stray-knight] Un cavallo lontano dal suo re è in pericolo. Cerca uno scacco che attacchi anche lui.
        [knight-against-rook] Tieni il cavallo vicino al re, ed entrambi lontani dagli angoli.
        [knight-promotion] Una nuova donna non evita il matto. Promuovi con scacco, e tieni vicino quel pezzo.
        [safe-corner] Vai nell’angolo che il tuo alfiere non può raggiungere. Lì, se pari lo scacco, l’inchiodatura diventa stallo.
        [wrong-corner] Scaccia l’alfiere dall’ombra del tuo re. Poi attaccalo e minaccia matto con la stessa mossa.
        [saavedra] Contro una donna, la torre si sacrifica per lo stallo. Un altro pezzo minaccia matto altrettanto bene.
        [skewer] Porta la torre nell’altro angolo. Se il pedone viene preso, uno scacco vince la torre.
        [back-rank] Contro un pedone di cavallo basta aspettare. Tieni la torre sull’ultima traversa.
        [philidor] Con la torre tieni il re fuori dalla sesta traversa. Quando ci arriva il pedone, dai scacco da dietro.
        [lucena] Allontana il re con uno scacco e metti la torre in quarta. Poi il tuo re esce, e la torre gli fa da ponte.
        [long-side] Dai scacco da più lontano che puoi. Il re non ha riparo, e non può lasciare il suo pedone.
        [vancura] Attacca il pedone di lato, e dai scacco ogni volta che il re lo difende. Se il pedone avanza, mettiti dietro.
        [philidor-queen] Ritrova questa posizione con la mossa al Nero. La torre deve lasciare il re, e gli scacchi poi la vincono.
        [knight-path] Spingi il re lungo il bordo fino a un angolo del colore del tuo alfiere. Il cavallo disegna una W: f7, e5, d7, c5, b7.
        [bishop-and-knight] Usa tutti e tre i pezzi per spingere il re sul bordo, e poi in un angolo del colore del tuo alfiere. Hai cinquanta mosse.
       *[queen-against-rook] Spingi il re sul bordo, più con mosse tranquille che con scacchi. Quando la torre deve allontanarsi, vincila con un attacco doppio.
    }
