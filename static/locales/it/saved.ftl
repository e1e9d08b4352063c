## Kinds of document

saved-kind-sequence = Sequenza
saved-kind-attempt = Tentativo
saved-kind-cube = Cubo
saved-kind-search = Ricerca
saved-kind-game = Partita
saved-kind-collection = Raccolta
saved-kind-puzzles = Problemi
saved-kind-unreadable = Dati

## Names that the store gives

saved-name-copy = { $title } (copia)
# A timer session for solves whose own session is gone.
saved-name-recovered = Recuperata
saved-name-closed-tab = Le ultime modifiche di una scheda chiusa
saved-name-setting = L’impostazione { $name }

## Storage

saved-failing = La memoria del browser è bloccata o piena, quindi il tuo lavoro non viene salvato. Puoi continuare in questa scheda ed esportarlo dall’Archivio.
saved-healthy = La memoria funziona di nuovo e il tuo lavoro è salvato.
saved-setting-failing = La memoria del browser è bloccata o piena, quindi questa impostazione non viene salvata.
saved-set-aside = Alcuni dati salvati sono danneggiati o di una versione più recente. Sono stati messi da parte, interi, nell’Archivio.
saved-part-not-loaded = Impossibile caricare una parte di Cubemate. Controlla la connessione e ricarica.
saved-not-migrated = Il tuo lavoro precedente è al sicuro, ma si potrà mostrare solo quando questa versione sarà caricata per intero. Controlla la connessione e ricarica.
saved-migrating =
    { $count ->
        [one] Aggiornamento del lavoro salvato: { $count } elemento…
       *[other] Aggiornamento del lavoro salvato: { $count } elementi…
    }
saved-open-library = Apri l’Archivio

## Saving and copies

saved-done = Salvato nel tuo Archivio.
saved-not-stored = Impossibile salvarlo. Resta in questa scheda e un’esportazione lo includerà.
saved-copy-of-saved = Le tue modifiche vanno in una copia, così l’originale salvato resta com’era.
saved-open-elsewhere = È aperto in un’altra scheda, quindi le modifiche fatte qui vanno in una copia.
saved-perhaps-open-elsewhere = Potrebbe essere aperto in un’altra scheda, quindi le modifiche fatte qui vanno in una copia.
saved-both-versions = L’elemento «{ $title }» è stato modificato in due posti. L’Archivio ha entrambe le versioni.

## The bin

# The title comes with its own quotes, where it needs any.
saved-moved-to-bin = Nel cestino: { $title }.
saved-in-bin = Questo elemento è nel cestino.
saved-revived = L’elemento «{ $title }» era stato eliminato. La tua modifica lo ha recuperato.
saved-open-bin = Apri il cestino

## Backups and the folder

saved-backup-read = Il backup è stato letto e ti aspetta nell’Archivio.
saved-reminder = Gran parte del tuo lavoro è solo in questo browser, che potrebbe cancellarlo. Esporta un backup dall’Archivio.
saved-folder-lapsed = Il permesso di tenere una copia nella tua cartella è scaduto.
saved-folder-allow = Consenti di nuovo
saved-folder-failing = La copia nella tua cartella non viene aggiornata.
saved-folder-unusable = Impossibile usare quella cartella. Scegline un’altra, o esporta un backup.
saved-folder-not-released = La memoria del browser è bloccata, quindi non è stato possibile scollegare la cartella.
