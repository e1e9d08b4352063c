opponent-rating = Punteggio
opponent-label = { $rating }, { $band }
opponent-suggested = { $opponent } (consigliato)
opponent-newcomer = Ai primi passi
opponent-newcomer-about = Conosce le mosse, ma gli sfuggono quasi tutte le catture.
opponent-beginner = Principiante
opponent-beginner-about = Lascia spesso un pezzo in presa.
opponent-casual = Amatore
opponent-casual-about = Vede quasi tutte le catture, ma pochi tranelli.
opponent-improver = Intermedio
opponent-improver-about = Conosce qualche apertura e ogni tanto sbaglia.
opponent-club = Da circolo
opponent-club-about = Punisce gli errori semplici.
opponent-expert = Giocatore forte
opponent-expert-about = Di rado gli sfugge una tattica.
opponent-full = Forza massima
opponent-full-about = Gioca al meglio delle sue forze.
opponent-first-guess = Il consiglio seguirà i tuoi risultati.
opponent-player = Computer, punteggio { $rating }
opponent-player-full = Computer, forza massima
opponent-next = Prossimo avversario: { $opponent }
opponent-bad-link = L’avversario del link non è un punteggio tra 400 e 2200: scegline uno qui.
opponent-library-results =
    { $count ->
        [one] { $count } risultato contro il computer
       *[other] { $count } risultati contro il computer
    }

opponent-coach = Allenatore
opponent-with-coach = Un allenatore segnala gli errori gravi e dà aiuti a parole
opponent-take-that-back = Vuoi ritirare la mossa?
opponent-play-on = Continua
opponent-coach-off = Senza allenatore
opponent-warning-taken =
    { $role ->
        [queen] La tua donna può essere catturata.
        [rook] La tua torre può essere catturata.
        [bishop] Il tuo alfiere può essere catturato.
        [knight] Il tuo cavallo può essere catturato.
       *[pawn] Il tuo pedone può essere catturato.
    }
opponent-warning-material = Così perdi materiale.
opponent-warning-mate = Puoi subire scacco matto.
opponent-warning-missed-mate = Avevi scacco matto in una mossa.
opponent-warning-stalemate = Così può finire in stallo, cioè patta.

opponent-show-move = Mostra la mossa
opponent-hint-move = Prova { $played }.
opponent-hint-mate =
    { $count ->
        [one] Puoi dare scacco matto in una mossa.
       *[other] Puoi forzare lo scacco matto in { $count } mosse.
    }
opponent-hint-win = Puoi guadagnare { $piece }.
opponent-hint-save = L’avversario minaccia di catturare { $piece }.
opponent-hint-recapture = Puoi riprendere in { $square }.
opponent-hint-stop-mate = L’avversario minaccia scacco matto.
opponent-hint-fork = Cerca una forchetta: un pezzo ne attacca due insieme.
opponent-hint-pin = Cerca un’inchiodatura: un pezzo non può muoversi senza scoprirne uno più importante.
opponent-hint-skewer = Cerca un’infilata: attacca un pezzo e guadagna quello che sta dietro.
opponent-hint-discovery = Cerca un attacco di scoperta: un pezzo libera la strada a un altro.
opponent-hint-trap = Puoi intrappolare un pezzo, lasciandolo senza case sicure.
opponent-hint-promotion = Puoi portare un pedone a promozione.
opponent-hint-material = Puoi guadagnare materiale.
opponent-hint-draw = Puoi forzare la patta.
opponent-hint-castle = È un buon momento per arroccare.
opponent-hint-piece = Cerca una buona mossa con { $piece }.
