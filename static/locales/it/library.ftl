## Searching and selecting

library-show = Mostra
library-your-work = Il tuo lavoro
library-bin = Cestino
library-bin-counted = Cestino ({ $count })
library-search = Cerca
library-search-label = Cerca nell’archivio
library-kind = Tipo
library-all-kinds = Tutti i tipi
library-no-match = Nessun risultato.
library-empty = Non c’è ancora nulla. Tutto ciò che modifichi, in qualsiasi pagina, viene conservato qui.
library-bin-empty = Il cestino è vuoto. Ciò che elimini resta qui per almeno { $days } giorni.
library-select = Seleziona { $title }
library-select-all = Seleziona tutto
library-selected =
    { $count ->
        [one] { $count } selezionato
       *[other] { $count } selezionati
    }
library-merge = Unisci sessioni
library-delete-selected = Elimina selezionati
library-restore-selected = Recupera selezionati
library-destroy-selected = Elimina selezionati per sempre

## Sections

library-sessions = Sessioni del timer
library-sessions-about = Selezionane più di una per unirle.
library-training = Set e repertori
library-saved = Salvati
library-recent = Recenti
library-recent-about = Ciò che hai modificato, conservato man mano.
library-set-aside = Messi da parte
library-set-aside-about = Sono danneggiati o vengono da una versione più recente. Restano intatti e sono inclusi nelle esportazioni.
library-bin-about = Ogni elemento resta qui per almeno { $days } giorni.

## A row

library-kind-session = Sessione
library-kind-algorithm-set = Set di algoritmi
library-kind-repertoire = Repertorio
library-kind-records = Dati
library-untitled = Senza titolo
library-rival = L’altra versione, nata da modifiche fatte su due dispositivi
library-from-session = Da «{ $session }»
library-set-lines =
    { $count ->
        [one] { $count } riga
       *[other] { $count } righe
    }
library-as-white = Con il Bianco
library-as-black = Con il Nero
library-from-collection = da «{ $collection }»
library-solve = Risoluzione { $time }
library-drill-time = Tempo di esercitazione { $time }
library-rename = Rinomina
library-destroy = Elimina per sempre
library-download = Scarica
library-unreadable = Non è stato possibile leggerlo.

## Deleting, restoring and merging

library-binned = Hai spostato «{ $title }» nel cestino.
library-binned-items =
    { $count ->
        [one] Hai spostato { $count } elemento nel cestino.
       *[other] Hai spostato { $count } elementi nel cestino.
    }
library-restored = Hai recuperato «{ $title }».
library-restored-items =
    { $count ->
        [one] Hai recuperato { $count } elemento.
       *[other] Hai recuperato { $count } elementi.
    }
library-destroyed = Hai eliminato «{ $title }» per sempre.
library-destroyed-items =
    { $count ->
        [one] Hai eliminato { $count } elemento per sempre.
       *[other] Hai eliminato { $count } elementi per sempre.
    }
library-destroy-question = Eliminare per sempre?
library-destroy-warning = Non potrai più recuperare «{ $title }».
library-destroy-warning-items =
    { $count ->
        [one] Non potrai più recuperare { $count } elemento.
       *[other] Non potrai più recuperare { $count } elementi.
    }
library-keep-in-bin = Lascia nel cestino
library-not-stored = Non è stato possibile salvare la modifica: vale solo in questa scheda finché la memoria del browser non torna a funzionare.
library-not-changed = Non è cambiato nulla: l’elemento non c’è più, o la memoria del browser non è leggibile.
library-merged =
    { $count ->
        [one] Hai unito { $sessions } sessioni in «{ $name }», con { $count } risoluzione.
       *[other] Hai unito { $sessions } sessioni in «{ $name }», con { $count } risoluzioni.
    }
library-merge-unreadable = Non è stato unito nulla, perché alcune risoluzioni non sono leggibili.
library-merge-two-events = Si possono unire solo sessioni della stessa specialità, e queste hanno { $one } e { $other }. Puoi correggere la specialità di una sessione nel Timer.

## Earlier versions

library-versions = Versioni precedenti
library-versions-none = Non ce ne sono ancora. Ne viene conservata una ogni volta che uno strumento o un’ampia cancellazione toglie qualcosa. Ciò che hai salvato, o sostituito per intero, è un elemento a sé nell’Archivio.
library-versions-about = Questo dispositivo ne conserva fino a { $most }. Se ne recuperi una, la versione attuale entra in questo elenco.
library-version-restored = Versione recuperata.

## Numbers of things, each of which stands alone or in a list

library-count-sessions =
    { $count ->
        [one] { $count } sessione del timer
       *[other] { $count } sessioni del timer
    }
library-count-solves =
    { $count ->
        [one] { $count } risoluzione
       *[other] { $count } risoluzioni
    }
library-count-play-attempts =
    { $count ->
        [one] { $count } tentativo in Gioca
       *[other] { $count } tentativi in Gioca
    }
library-count-case-notes =
    { $count ->
        [one] { $count } nota su un caso
       *[other] { $count } note sui casi
    }
library-count-algorithm-sets =
    { $count ->
        [one] { $count } set di algoritmi
       *[other] { $count } set di algoritmi
    }
library-count-drill-times =
    { $count ->
        [one] { $count } tempo di esercitazione
       *[other] { $count } tempi di esercitazione
    }
library-count-chess-cards =
    { $count ->
        [one] { $count } scheda di scacchi
       *[other] { $count } schede di scacchi
    }
library-count-chess-answers =
    { $count ->
        [one] { $count } risposta nell’allenamento di scacchi
       *[other] { $count } risposte nell’allenamento di scacchi
    }
library-count-repertoires =
    { $count ->
        [one] { $count } repertorio
       *[other] { $count } repertori
    }
library-count-reviews =
    { $count ->
        [one] { $count } revisione di partita
       *[other] { $count } revisioni di partite
    }
library-count-lessons =
    { $count ->
        [one] { $count } lezione completata
       *[other] { $count } lezioni completate
    }
library-count-records =
    { $count ->
        [one] { $count } voce
       *[other] { $count } voci
    }
library-count-sequences =
    { $count ->
        [one] { $count } sequenza
       *[other] { $count } sequenze
    }
library-count-attempts =
    { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
library-count-cubes =
    { $count ->
        [one] { $count } cubo
       *[other] { $count } cubi
    }
library-count-searches =
    { $count ->
        [one] { $count } ricerca
       *[other] { $count } ricerche
    }
library-count-games =
    { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }
library-count-collections =
    { $count ->
        [one] { $count } raccolta
       *[other] { $count } raccolte
    }
library-count-puzzle-sets =
    { $count ->
        [one] { $count } set di problemi
       *[other] { $count } set di problemi
    }
library-count-unreadable =
    { $count ->
        [one] { $count } testo illeggibile
       *[other] { $count } testi illeggibili
    }
library-count-items =
    { $count ->
        [one] { $count } elemento
       *[other] { $count } elementi
    }

## The backup

library-backup = Backup
library-backup-about = Il browser può cancellare il tuo lavoro quando lo spazio scarseggia. Un’esportazione lo contiene tutto, con tempi e impostazioni. Importarla riporta ciò che manca e non elimina nulla.
library-backup-never = Non hai ancora fatto un backup da questo browser.
library-backup-last = Ultimo backup: { $date }.
library-backup-due = Molto del tuo lavoro non è in alcun backup.
library-export = Esporta tutto
library-exporting = Esportazione…
library-export-not-whole = L’esportazione non è completa: parte del lavoro salvato non è leggibile, quindi contiene solo il resto. Conserva i backup precedenti.
library-send = Invia a un altro dispositivo
library-send-about = Sull’altro dispositivo apri questa pagina e importa il file.
library-reading = Lettura…
library-importing = Importazione…
library-pasted = Testo incollato
library-one-file = L’anteprima mostra solo «{ $name }», perché i backup si importano uno alla volta.
library-refused-not-a-backup = Il file «{ $name }» non è stato importato: non è un backup di Cubemate.
library-refused-newer = Il file «{ $name }» non è stato importato: è stato salvato da una versione più recente.
library-refused-broken = Il file «{ $name }» non è stato importato: non è un backup completo di Cubemate, e non è leggibile oltre la riga { $line }.
library-refused-unread = Il file «{ $name }» non è stato importato: il browser non è riuscito a leggerlo.
library-refused-stopped = Il file «{ $name }» non è stato importato: hai fermato l’importazione.

## The preview of a backup

library-preview-title = Importa un backup
library-preview-label = Che cosa porta il backup
library-preview-nothing = Tutto il lavoro in «{ $name }» è già qui.
library-preview-about = Ecco che cosa porta «{ $name }». Qui non viene eliminato nulla.
library-preview-confirm = Importa backup
library-preview-example = «{ $name }»
library-preview-new = Novità
library-preview-returns = Ritornano
library-preview-returns-about = Li hai eliminati qui dopo la creazione del backup.
library-preview-changes = Modifiche
library-preview-changes-about = Il backup contiene modifiche che qui mancano.
library-preview-twice = In due versioni
library-preview-twice-about = Sono stati modificati sia qui sia là, quindi avrai entrambe le versioni.
library-preview-earlier-about = Restano come sono ora. La versione del backup va tra le Versioni precedenti.
library-preview-binned = Novità nel cestino
library-preview-binned-about = Erano nel cestino quando è stato creato il backup.
library-preview-mends =
    { $count ->
        [one] Ripara { $count } frammento perso di un file di partite o problemi.
       *[other] Ripara { $count } frammenti persi di file di partite o problemi.
    }
library-preview-settings =
    { $count ->
        [one] Cambia { $count } impostazione.
       *[other] Cambia { $count } impostazioni.
    }
library-flaw-not-whole = Questo backup non era completo quando è stato creato.
library-flaw-damaged =
    { $count ->
        [one] { $count } parte del backup è danneggiata o manca. Qui nulla viene sostituito da una parte danneggiata.
       *[other] { $count } parti del backup sono danneggiate o mancano. Qui nulla viene sostituito da una parte danneggiata.
    }
library-flaw-missing =
    { $count ->
        [one] { $count } frammento di un file di partite o problemi non è né qui né nel backup. Per rimediare, importa un backup integro o di nuovo quel file.
       *[other] { $count } frammenti di file di partite o problemi non sono né qui né nel backup. Per rimediare, importa un backup integro o di nuovo quei file.
    }

## How an import ended

library-import-stopped = Fermato. Non è stato importato nulla da «{ $name }».
library-import-not-stored = Non è stato importato nulla da «{ $name }»: la memoria del browser è bloccata o piena, oppure il file è cambiato.
library-import-interrupted = L’importazione di «{ $name }» si è interrotta, quindi non è stato aggiunto nulla. Importalo di nuovo.
library-imported-new =
    { $count ->
        [one] Importato { $count } nuovo elemento.
       *[other] Importati { $count } nuovi elementi.
    }
library-imported-returned =
    { $count ->
        [one] Recuperato { $count } elemento.
       *[other] Recuperati { $count } elementi.
    }
library-imported-changed =
    { $count ->
        [one] Aggiornato { $count } elemento.
       *[other] Aggiornati { $count } elementi.
    }
library-imported-twice =
    { $count ->
        [one] Conservate entrambe le versioni di { $count } elemento.
       *[other] Conservate entrambe le versioni di { $count } elementi.
    }
library-imported-earlier =
    { $count ->
        [one] Aggiunta { $count } versione precedente.
       *[other] Aggiunte { $count } versioni precedenti.
    }
library-imported-binned =
    { $count ->
        [one] Messo { $count } elemento nel cestino.
       *[other] Messi { $count } elementi nel cestino.
    }
library-imported-mended =
    { $count ->
        [one] Riparato { $count } frammento perso di un file di partite o problemi.
       *[other] Riparati { $count } frammenti persi di file di partite o problemi.
    }

## The copy in a folder

library-folder = Cartella
library-folder-title = Copia in una cartella
library-folder-about = Cubemate può tenere un backup in una cartella mentre lavori. Se Dropbox, Syncthing o simili sincronizzano quella cartella, ogni dispositivo su cui la scegli ha lo stesso lavoro.
library-folder-unsupported = Questo browser, a differenza di Chrome ed Edge, non può tenere una copia in una cartella. Per portare il tuo lavoro su un altro dispositivo, importa lì un backup.
library-folder-choose = Tieni una copia in una cartella
library-folder-outdated = La copia in «{ $name }» non è aggiornata.
library-folder-copying = Il tuo lavoro viene copiato in «{ $name }» a ogni modifica.
library-folder-shared =
    { $count ->
        [one] Il tuo lavoro è condiviso tramite «{ $name }» con un altro dispositivo.
       *[other] Il tuo lavoro è condiviso tramite «{ $name }» con altri { $count } dispositivi.
    }
library-folder-nameless-outdated = La copia nella tua cartella non è aggiornata.
library-folder-nameless-copying = Il tuo lavoro viene copiato nella tua cartella a ogni modifica.
library-folder-nameless-shared =
    { $count ->
        [one] Il tuo lavoro è condiviso tramite la tua cartella con un altro dispositivo.
       *[other] Il tuo lavoro è condiviso tramite la tua cartella con altri { $count } dispositivi.
    }
library-folder-last = Ultima copia riuscita: { $date }.
library-folder-busy = Copia in corso…
library-folder-never = Nessuna copia è ancora riuscita.
library-folder-lapsed = Il permesso del browser di usare la cartella è scaduto.
library-folder-not-loaded = Non è stato possibile caricare una parte di Cubemate.
library-folder-failed = Non è stato possibile leggere o scrivere nella cartella. Forse è stata spostata, o il disco è pieno.
library-folder-storage-failed = La memoria del browser è bloccata o piena, quindi non è stato ricevuto nulla.
library-folder-allow = Consenti di nuovo
library-folder-check = Controlla ora
library-folder-stop = Smetti di usarla
library-folder-file-damaged = Il file «{ $name }» è danneggiato o copiato solo in parte. Non ne è stato preso nulla, e verrà riletto più tardi.
library-folder-file-newer = Il file «{ $name }» viene da una versione più recente. Non ne viene preso nulla finché Cubemate non è aggiornato qui.
library-synced = Da un altro dispositivo: { $things }.
library-synced-deletions = Nel cestino, dopo un’eliminazione su un altro dispositivo: { $things }.
