## The chess course. The learner always plays White, and needs no notation but the names of squares.

course-title = Impara a giocare a scacchi
course-about = Parti da zero: come muovono i pezzi, come si vince una partita e i primi trucchi. Ogni lezione richiede un paio di minuti sulla scacchiera.
course-chapter-pieces = I pezzi
course-chapter-rules = Le regole
course-chapter-material = Guadagnare e conservare i pezzi
course-chapter-tactics = Tattica
course-chapter-mates = Matti elementari
course-chapter-game = Iniziare una partita

## The pieces

course-board-title = La scacchiera
course-board-about = Ogni partita inizia così, con una casa chiara nell’angolo alla tua destra e ogni donna sul proprio colore. Muove prima il Bianco, poi si va a turno.
course-board-names = Le colonne hanno le lettere da a ad h. Le righe, dette traverse, hanno i numeri da 1 a 8. Quindi la casa cerchiata è e4.
course-find-e4 = Tocca la casa e4.
course-find-a1 = Tocca la casa a1.
course-find-g6 = Tocca la casa g6.
course-other-square = Quella è { $square }. Cerca in basso la lettera { $file } e sali fino al numero { $rank }.
course-visit-one = Porta il pezzo sulla casa cerchiata.
course-visit = Passa da tutte le case cerchiate, nell’ordine che vuoi.
course-rook-title = La torre
course-rook-about = La torre muove in linea retta, di quante case vuole: su, giù, a sinistra o a destra. Tocca un pallino, o trascina la torre, per provare.
course-rook-round = Non può scavalcare un pezzo. Gira attorno ai tuoi pedoni fino alle case cerchiate.
course-bishop-title = L’alfiere
course-bishop-about = L’alfiere muove in diagonale, di quante case vuole. Perciò resta sulle case di un solo colore per tutta la partita. Prova.
course-bishop-round = Nemmeno lui può saltare. Trova una strada attorno al tuo pedone.
course-queen-title = La donna
course-queen-about = La donna, o regina, è il pezzo più forte. Muove come una torre o come un alfiere: dritta o in diagonale, di quante case vuole. Prova.
course-knight-title = Il cavallo
course-knight-about = Il cavallo muove a L: due case in una direzione e poi una di lato. Arriva sempre su una casa dell’altro colore. Prova.
course-knight-jump = Solo il cavallo può scavalcare gli altri pezzi. Passa da entrambe le case cerchiate.
course-pawn-title = Il pedone
course-pawn-about = Il pedone avanza di una casa, e non torna mai indietro. Alla sua prima mossa può avanzare di due. Portalo sulla casa cerchiata.
course-pawn-captures = Un pezzo proprio davanti blocca il pedone. Il pedone cattura solo di una casa in diagonale, in avanti. Cattura i due pedoni cerchiati.
course-pawn-both = Cattura entrambi i pedoni neri. Pensaci prima del primo passo!
course-king-title = Il re
course-king-about = Il re muove di una casa in qualsiasi direzione. È lento, ma tutta la partita ruota attorno a lui: vince chi intrappola il re avversario. Prova.
course-king-safe = Il re non può mai andare dove verrebbe catturato. Trova una strada sicura fino alla casa cerchiata.
course-capturing-title = La cattura
course-capturing-about = Per catturare, muovi sulla casa di un pezzo avversario, che esce dalla scacchiera. I tuoi non si catturano mai. Prendi il pedone nero.
course-capture-all = Cattura tutti i pezzi neri. Qui non si muovono.
course-other-piece = In questo esercizio si muove solo il pezzo evidenziato.
course-pawn-stuck = Il pedone non può tornare indietro, quindi non raggiunge più le case cerchiate.

## The rules

course-check-title = Lo scacco
course-check-about = Quando un pezzo attacca il re, è scacco. Il re non si cattura mai: chi lo subisce deve toglierlo subito dallo scacco.
course-give-check = Dai scacco al re nero.
course-out-of-check-title = Uscire dallo scacco
course-out-of-check-flee = Sei sotto scacco. Ci sono tre modi per uscirne, e il primo è spostare il re su una casa sicura.
course-out-of-check-block = Il secondo è coprire: metti qualcosa tra l’attaccante e il tuo re.
course-out-of-check-capture = Il terzo è catturare l’attaccante. Lo scacco di un cavallo non si può mai coprire.
course-checkmate-title = Lo scacco matto
course-checkmate-about = Uno scacco senza via d’uscita è scacco matto, e vince la partita. Questo re non ha case sicure, e niente può coprire o catturare la torre.
course-checkmate-protected = Il re non può catturare un pezzo difeso. Dai matto con la donna.
course-mate-in-one = Dai matto in una mossa.
course-mate-in-two = Dai matto in due mosse.
course-stalemate-title = Lo stallo
course-stalemate-about = Tocca al Nero, che non è sotto scacco ma non ha mosse legali. È stallo. La partita è patta, per quanto il Bianco sia in vantaggio.
course-stalemate-give = Solo per questa volta, fai stallo: togli ogni mossa al re nero, senza dare scacco.
course-stalemate-avoid = Ora invece vinci. Dai matto in una mossa, e attenzione allo stallo.
course-castling-title = L’arrocco
course-castling-about = L’arrocco mette al sicuro il re. Il re va di due case verso una torre, che lo scavalca. Nessuno dei due deve aver già mosso, e tra loro non deve esserci nulla.
course-castling-short = Arrocca: sposta il re di due case a destra. La torre lo segue da sola.
course-castling-long = Si può fare anche a sinistra, e il re si sposta sempre di due case. Arrocca.
course-castling-attacked = Non puoi arroccare se sei sotto scacco, né finire o passare su una casa attaccata. Arrocca dal lato in cui è permesso.
course-en-passant-title = En passant
course-en-passant-about = Il pedone nero è appena avanzato di due case, arrivando accanto al tuo. Puoi catturarlo come se fosse avanzato di una sola. È la presa en passant, o «al varco».
course-en-passant-take = Il Nero è appena avanzato di due case. Cattura en passant.
course-en-passant-which = È permesso solo alla mossa subito dopo. Cattura il pedone che ha appena mosso.
course-promotion-title = La promozione
course-promotion-about = Un pedone che arriva in fondo diventa donna, torre, alfiere o cavallo. Quasi sempre si sceglie la donna, anche se è la seconda. Promuovi il pedone.
course-promotion-mate = Il nuovo pezzo attacca subito. Dai matto in una mossa.
course-promotion-knight = Ogni tanto un altro pezzo è meglio della donna. Dai matto in una mossa.

## Winning and keeping pieces

course-worth-title = Il valore dei pezzi
course-worth-about = Conta 1 punto per un pedone, 3 per un cavallo o un alfiere, 5 per una torre e 9 per la donna. Con più punti, dare matto è più facile.
course-worth-most = Fai la cattura che guadagna più punti.
course-worth-trade = Cedere un pezzo va bene, se in cambio ottieni di più. Fai un cambio vantaggioso.
course-hanging-title = I pezzi in presa
course-hanging-about = Un pezzo è in presa quando è attaccato e niente lo difende, come questo cavallo. Prima di ogni mossa, guarda se puoi prendere qualcosa gratis.
course-hanging-take = Cattura il pezzo in presa.
course-hanging-which = Puoi catturare due pezzi, ma uno è difeso. Prendi l’altro.
course-safety-title = Tenere i pezzi al sicuro
course-safety-about = Dopo ogni mossa del Nero, chiediti che cosa attacca. Qui un pedone attacca il tuo cavallo. Spostalo dove non può essere catturato.
course-safety-save = Uno dei tuoi pezzi è attaccato. Fai una mossa che non perde nulla.

## Tactics

course-fork-title = La forchetta
course-fork-about = La forchetta attacca due pezzi insieme. Il Nero può salvarne solo uno: qui il re deve muovere, e poi il cavallo prende la torre.
course-fork-knight = Fai una forchetta con il cavallo, poi prendi la torre.
course-fork-pawn = Anche un pedone può fare una forchetta. Guadagna un cavallo in due mosse.
course-fork-queen = Trova uno scacco che attacca anche un altro pezzo, poi catturalo.
course-pin-title = L’inchiodatura
course-pin-about = Questo cavallo è inchiodato. Non può muovere, perché il suo re finirebbe sotto lo scacco dell’alfiere.
course-pin-queen = Inchioda la donna al suo re, poi catturala.
course-pin-attack = Un pezzo inchiodato non può scappare. Attacca il cavallo con un pezzo di poco valore, poi catturalo.
course-skewer-title = L’infilata
course-skewer-about = L’infilata è un’inchiodatura al contrario. Il re è davanti e deve spostarsi, e il pezzo dietro di lui cade.
course-skewer-queen = Fai un’infilata al re, poi prendi la donna.
course-skewer-rook = Funziona anche in diagonale. Guadagna la torre in due mosse.
course-discovered-attack-title = L’attacco di scoperta
course-discovered-attack-about = Quando un pezzo libera la strada a un altro, possono attaccare entrambi insieme. Qui l’alfiere attacca la donna, mentre la torre dietro di lui dà scacco.
course-discovered-attack-knight = Muovi il cavallo in modo che la torre dia scacco, poi prendi la donna.
course-discovered-attack-bishop = Togli l’alfiere dando scacco, poi prendi la donna.

## Basic mates

course-back-rank-title = Il matto del corridoio
course-back-rank-about = Un re dietro i propri pedoni non ha vie di fuga, quindi uno scacco sull’ultima traversa può essere matto. Dai matto in una mossa.
course-back-rank-two = Una torre difende l’ultima traversa, ma tu ne hai due. Dai matto in due mosse.
course-back-rank-defend = Ora è il Nero a minacciare lo stesso. Dai una via di fuga al tuo re, o difendi la prima traversa.
course-ladder-title = Il matto a scaletta
course-ladder-about = Due torri si danno il cambio. Una impedisce al re di tornare indietro, l’altra dà scacco sulla traversa dopo, finché la scacchiera finisce.
course-queen-mate-title = Il matto con la donna
course-queen-mate-about = La donna da sola non può dare matto. Spingi il re sul bordo, avvicina il tuo re e metti la donna, difesa, proprio davanti a lui.
course-queen-mate-careful = La donna è già abbastanza vicina, quindi porta il re. Dai matto in due mosse.
course-rook-mate-title = Il matto con la torre
course-rook-mate-about = La torre dà matto sul bordo quando i due re sono uno di fronte all’altro. Il tuo re controlla le tre case cerchiate, e la torre fa il resto.
course-rook-mate-wait = Costringi il re nero a mettersi davanti al tuo. Dai matto in due mosse.

## Starting a game

course-opening-title = Le prime mosse
course-opening-about = Inizia con tre obiettivi. Metti un pedone al centro, che è cerchiato. Fai uscire cavalli e alfieri. Poi arrocca.
course-opening-centre = Metti un pedone al centro. Apre anche la strada a un alfiere.
course-opening-develop = Fai uscire un cavallo o un alfiere, verso il centro.
course-opening-more = Fanne uscire un altro, senza muovere due volte lo stesso pezzo.
course-opening-castle = La strada è libera. Metti al sicuro il re.
course-notation-title = Leggere le mosse
course-notation-piece = Una mossa si scrive con la lettera del pezzo e la casa in cui va. R è il re, D la donna, T la torre, A l’alfiere e C il cavallo. Gioca Cf3.
course-notation-pawn = Il pedone non ha una lettera, quindi la sua mossa è solo una casa. Gioca d4.
course-notation-signs = La x è una cattura, + è scacco, # è matto e O-O è l’arrocco. Gioca Axc6+.
course-early-traps-title = Le prime trappole
course-early-traps-about = All’inizio solo il re difende il pedone in f7. La tua donna e il tuo alfiere lo attaccano entrambi. Dai matto in una mossa.
course-early-traps-defend = Ora il Nero prova lo stesso contro f2. Para il matto senza perdere nulla.
course-early-traps-queen = Una donna che esce presto si perde facilmente. Punisci il Nero.
course-onward-play-out = Gioca tutto questo finale
course-onward-computer = Gioca la tua prima partita
course-onward-endings = Allena i finali
course-onward-puzzles = Risolvi problemi

## Hints, and what became of a move. $from, $to and $square are squares such as e4.

course-hint-square = La casa { $to } è cerchiata.
course-hint-piece = Muovi il pezzo in { $from }.
course-hint-move = Muovi da { $from } a { $to }.
course-hint-promotion =
    { $role ->
        [knight] Muovi da { $from } a { $to } e scegli il cavallo.
        [bishop] Muovi da { $from } a { $to } e scegli l’alfiere.
        [rook] Muovi da { $from } a { $to } e scegli la torre.
       *[queen] Muovi da { $from } a { $to } e scegli la donna.
    }
course-right-mate = Scacco matto. Ben fatto!
course-right-stalemate = È stallo. In una partita vera sarebbe patta.
course-go-on = Finora bene. Ora concludi.
course-reply =
    { $role ->
        [pawn] Il pedone nero va in { $square }.
        [knight] Il cavallo nero va in { $square }.
        [bishop] L’alfiere nero va in { $square }.
        [rook] La torre nera va in { $square }.
        [queen] La donna nera va in { $square }.
       *[king] Il re nero va in { $square }.
    }
course-reply-takes =
    { $role ->
        [pawn] Il Nero cattura il tuo pedone in { $square }.
        [knight] Il Nero cattura il tuo cavallo in { $square }.
        [bishop] Il Nero cattura il tuo alfiere in { $square }.
        [rook] Il Nero cattura la tua torre in { $square }.
       *[queen] Il Nero cattura la tua donna in { $square }.
    }
course-fails-other-move = Questa è un’altra mossa. Trova prima la casa, poi il pezzo che può andarci.
course-fails-no-check = La tua mossa non attaccava il re, quindi non era scacco.
course-fails-no-stalemate = Non è stallo.
course-fails-no-castling = Questo non è un arrocco. Sposta il re di due case verso una torre.
course-fails-no-en-passant = Ora l’occasione è persa. Muovi il pedone in diagonale, sulla casa che il pedone nero ha attraversato.
course-fails-no-promotion = Il pedone è ancora un pedone. Portalo sull’ultima traversa.
course-fails-no-centre = Così non metti un pedone in d4 o e4, e il Nero può prendersi il centro.
course-fails-no-development = Così non porti verso il centro un nuovo cavallo o alfiere. A casa o sul bordo servono a poco.
course-fails-stalemates = Stallo! Il Nero non è sotto scacco e non ha mosse, quindi la partita è solo patta.
course-fails-mated = È scacco matto, e hai perso.
course-fails-will-be-mated = Non puoi più evitare lo scacco matto.
course-fails-only-checks = Quindi era scacco, ma non matto.
course-fails-no-mate = La tua mossa non era uno scacco, quindi nemmeno un matto.
course-fails-no-mate-next = Ora non hai un matto alla prossima mossa.
course-fails-loses = Così perdi punti.
course-fails-does-not-collect = La prima mossa era giusta. Ora l’esercizio chiede di fare la cattura.
course-fails-wins-nothing = Non hai ancora guadagnato nulla, e c’è una mossa più forte.
course-fails-wins-less =
    { $points ->
        [one] Così guadagni { $points } punto, ma puoi ottenere di più.
       *[other] Così guadagni { $points } punti, ma puoi ottenere di più.
    }
