mine-name-opponent = Partite di { $name }
mine-has-game = Questa partita è già in «{ $name }».
mine-count-games =
    { $count ->
        [one] { $count } partita di una raccolta
       *[other] { $count } partite di una raccolta
    }

mine-add-file = Aggiungi un file
mine-add-title = Aggiungi alle mie partite
mine-invitation = Porta qui le partite che hai giocato. Cubemate le rivede su questo dispositivo, ti dice che cosa sbagli più spesso e trasforma ogni vero errore in un esercizio.
mine-added =
    { $count ->
        [one] { $count } partita aggiunta alle tue partite.
       *[other] { $count } partite aggiunte alle tue partite.
    }
mine-had-already =
    { $count ->
        [one] { $count } c’era già.
       *[other] { $count } c’erano già.
    }
mine-nothing-new =
    { $count ->
        [one] Questa partita è già tra le tue.
       *[other] Tutte le { $count } partite sono già tra le tue.
    }
mine-not-whole = Non è stato possibile leggere alcune tue partite, che qui potrebbero mancare. Ricarica la pagina per riprovare.
mine-earlier-unread = Non è stato possibile aggiungere alle tue partite quelle scelte in precedenza. { $cause }
mine-name-earlier = Partite incollate in precedenza

mine-guessed = Presumo che tu sia { $name }, che gioca la maggior parte di queste partite.
mine-not-me = Non sono io
mine-strangers =
    { $count ->
        [one] Chi sei in { $count } partita senza nessuno dei tuoi nomi? Non conta finché non lo dici.
       *[other] Chi sei nelle { $count } partite senza nessuno dei tuoi nomi? Non contano finché non lo dici.
    }
mine-remove-strangers =
    { $count ->
        [one] Non è mia: rimuovila
       *[other] Non sono mie: rimuovile
    }
mine-playing-as = Giochi come
mine-disown = Non sono { $name }
mine-count-names =
    { $count ->
        [one] { $count } nome di giocatore
       *[other] { $count } nomi di giocatori
    }

mine-no-games = Ancora nessuna partita. Quelle che finisci contro il computer arrivano qui da sole.
mine-open-on-board = Apri sulla scacchiera
mine-key-moments = Momenti chiave
mine-not-counted = Non conta: non ha nessuno dei tuoi nomi
mine-faulty = Una parte del testo non è leggibile
mine-result =
    { $result ->
        [won] Hai vinto
        [drawn] Patta
       *[lost] Hai perso
    }

mine-weaknesses = Punti deboli
mine-sample =
    { $count ->
        [one] In { $count } partita rivista
       *[other] Nelle ultime { $count } partite riviste
    }
mine-costs-most =
    { $cause ->
        [mate] Sono i matti a costarti di più.
        [backRankMate] Sono i matti del corridoio a costarti di più.
        [hangingPiece] Sono i pezzi in presa a costarti di più.
        [fork] Sono le forchette a costarti di più.
        [pin] Sono le inchiodature a costarti di più.
        [skewer] Sono le infilate a costarti di più.
        [discoveredAttack] Sono gli attacchi di scoperta a costarti di più.
        [trappedPiece] Sono i pezzi intrappolati a costarti di più.
        [promotion] Sono le promozioni a costarti di più.
        [winsExchange] Sono i cambi sfavorevoli a costarti di più.
        [material] È il materiale perso o non vinto a costarti di più.
       *[other] Ciò che ti costa di più: { $name }.
    }
mine-cost =
    { $count ->
        [one] Un solo errore di questo tipo vale il { $share }% delle possibilità di vittoria che hai ceduto sbagliando.
       *[other] { $count } errori di questo tipo valgono il { $share }% delle possibilità di vittoria che hai ceduto sbagliando.
    }
mine-haste = Con meno del 20% del tempo sbagli { $times } volte più spesso.
mine-no-mistake = La revisione non ha trovato tuoi errori.
mine-no-cause = Finora i tuoi errori non hanno una causa semplice.
mine-no-trend-yet = La tendenza compare quando sono state riviste { $count } partite.
mine-trend =
    { $trend ->
        [rarer] Stai migliorando: { $recent } errori ogni 100 mosse nelle ultime { $count } partite, contro { $earlier } prima.
        [commoner] Gli errori sono aumentati: { $recent } errori ogni 100 mosse nelle ultime { $count } partite, contro { $earlier } prima.
       *[level] Nessun cambiamento netto: { $recent } errori ogni 100 mosse nelle ultime { $count } partite, contro { $earlier } prima.
    }
mine-group-by = Raggruppa gli errori per
mine-by-cause = Causa
mine-by-phase = Fase
mine-by-opening = Apertura
mine-by-time = Tempo
mine-rate-unit = Errori ogni 100 mosse
mine-train-this = Allenati
mine-cause-unknown = Nessuna causa semplice
mine-mistakes =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
mine-allowed-missed =
    { $kind ->
        [allowed] Concessi: { $allowed }
        [missed] Mancati: { $missed }
       *[both] Concessi: { $allowed }, mancati: { $missed }
    }
mine-in-moves = { $count } su { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
mine-in-games =
    { $count ->
        [one] { $mistakes } in { $count } partita
       *[other] { $mistakes } in { $count } partite
    }
mine-time-over-half = Oltre il 50% del tempo
mine-time-over-fifth = Dal 20% al 50% del tempo
mine-time-short = Meno del 20% del tempo
mine-change =
    { $trend ->
        [rarer] ↓ in calo
       *[commoner] ↑ in salita
    }
mine-change-title = { $recent } di recente, contro { $earlier } prima
mine-results = Risultati e precisione per colore e apertura
