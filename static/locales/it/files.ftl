## Long work

files-work-reading = Lettura
files-work-finding = Ricerca delle partite
files-work-playing = Esame delle partite
files-work-writing = Scrittura

## What could not be loaded. $cause is one of the causes below

files-nothing-loaded = Non è stato caricato nulla: { $cause }
files-nothing-added = Non è stato aggiunto nulla: { $cause }
files-nothing-opened = Non è stato aperto nulla: { $cause }
files-closed-by-error = La raccolta è stata chiusa: { $cause }
files-source-not-loaded = Le partite non sono state caricate: { $cause }

## Causes. Each is a whole sentence that follows a colon

files-error-too-large = il file supera il limite di { $megabytes } MB.
files-error-too-many = il file supera il limite di { $games } partite.
files-error-no-game = non c’è nessuna partita o posizione da leggere.
files-error-not-text = il file non è di testo. Decomprimilo prima, oppure esporta il database in PGN.
files-error-unread = non è stato possibile leggere il file. Sceglilo di nuovo per riprovare.
files-error-not-stored = i dati non sono più salvati o non si possono leggere.
files-error-no-room = una raccolta contiene al massimo { $megabytes } MB e { $games } partite.

## Text that cannot be read

files-fault = Riga { $line }, colonna { $column }: { $reason }.
files-rest-unread = Non è stato possibile leggere il resto di questa partita.
files-text-has-no-game = In questo testo non c’è nessuna partita.
files-text-has-several = Questo testo contiene { $count } partite, ma deve contenerne una sola.
files-text-lost = Non è stato possibile leggere il testo di «{ $name }» dai dati salvati.
files-text-lost-changes-kept = Non è stato possibile leggere il testo di «{ $name }» dai dati salvati. Le partite che hai modificato sono conservate.

## Opening and closing

files-reopened = Hai già questo file, con il nome «{ $name }» e con le tue eventuali modifiche.
files-named-apart = L’Archivio contiene già un altro «{ $name }», quindi questo si chiama «{ $other }».
files-open-earlier = Apri quello
files-closed = Raccolta «{ $name }» chiusa.
files-closed-since = Quella raccolta è stata chiusa.

## Changing a collection

files-added-game = Partita aggiunta a «{ $name }».
files-added =
    { $count ->
        [one] { $count } partita aggiunta a «{ $name }».
       *[other] { $count } partite aggiunte a «{ $name }».
    }
files-duplicated =
    { $count ->
        [one] { $count } partita duplicata.
       *[other] { $count } partite duplicate.
    }
files-too-many-duplicates = Puoi duplicare al massimo { $most } partite alla volta.
files-deleted =
    { $count ->
        [one] { $count } partita spostata nel cestino.
       *[other] { $count } partite spostate nel cestino.
    }
files-restored-apart = Le partite ora sono una raccolta a parte, nell’Archivio.

## The names of collections and files

files-name-new = Nuova raccolta
files-name-pasted = Partite incollate
files-name-deleted =
    { $count ->
        [one] { $count } partita da { $name }
       *[other] { $count } partite da { $name }
    }
files-name-changes = Modifiche a { $name }
files-name-selection = { $name } (selezione)
files-name-my-games = Le mie partite
files-name-white-repertoire = Repertorio del Bianco
files-name-black-repertoire = Repertorio del Nero

## A row of a list of games

files-untitled = Partita senza titolo
files-row-review = { $accuracy }, errori gravi { $blunders }
files-row-review-in-full = Precisione { $accuracy }, errori gravi { $blunders }
files-mark-faulty = difettosa

## A review on the board

files-review-ended = La revisione è finita.
files-review-ended-elsewhere = La revisione di { $players } è finita.
files-review-outdated = La revisione è stata fermata perché le mosse della partita sono cambiate.

## Games for training

files-source-fault = La partita { $number } è difettosa e conta solo fin dove è stato possibile leggerla.
files-source-faults-in-all = In tutto { $count } partite sono difettose.
files-source-too-many-positions = Un repertorio contiene al massimo { $most } posizioni.
files-source-no-moves = Non contiene mosse.
