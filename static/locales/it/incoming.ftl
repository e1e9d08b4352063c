## Dropping

incoming-drop = Rilascia dove vuoi per aprire

## Why another page has opened

incoming-led-to-moves = Sembrano mosse del cubo: le ho aperte in Replay. Con Indietro torni dov’eri.
incoming-led-to-facelets = Sembrano i colori di un cubo: li ho aperti in Risolvi. Con Indietro torni dov’eri.
incoming-led-to-photos = È un’immagine: l’ho aperta in Risolvi, che legge le foto di un cubo. Con Indietro torni dov’eri.
incoming-led-to-times = Sembrano tempi: li ho aperti nel Timer. Con Indietro torni dov’eri.
incoming-led-to-algorithms = Sembra un elenco di algoritmi: l’ho aperto in Allena. Con Indietro torni dov’eri.
incoming-led-to-games = Sembra una partita di scacchi: l’ho aperta sulla scacchiera. Con Indietro torni dov’eri.
incoming-led-to-position = Sembra una posizione di scacchi: l’ho aperta sulla scacchiera. Con Indietro torni dov’eri.
incoming-led-to-puzzles = Sembrano problemi di scacchi: li ho aperti in Allena. Con Indietro torni dov’eri.
incoming-led-to-backup = È un backup: l’ho aperto nell’Archivio. Con Indietro torni dov’eri.

## Several files

incoming-waiting =
    { $count ->
        [one] Il file «{ $name }» non è ancora stato aperto.
       *[other] { $count } file non sono ancora stati aperti, a partire da «{ $name }».
    }
incoming-open-next = Apri il prossimo

## Refusals

incoming-unknown-text = Cubemate non riconosce questo testo. Legge mosse, colori, tempi e algoritmi del cubo; partite, posizioni e problemi di scacchi; i loro link; e i propri backup.
incoming-unknown-file = Cubemate non riconosce «{ $name }». Legge foto di un cubo, i propri backup e file di testo con mosse, tempi, algoritmi, partite o problemi. Se il file è compresso, prima estrailo.
incoming-large-file = Il file «{ $name }» è troppo grande: il limite per le mosse del cubo è 1 MB.
incoming-unreadable-file = Impossibile leggere «{ $name }». Se è una cartella, scegli i file che contiene.
incoming-not-received = Impossibile leggere ciò che è stato inviato a Cubemate. Incollalo, o scegli qui il file.
