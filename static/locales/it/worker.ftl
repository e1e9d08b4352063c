## Why background work failed

worker-stopped = Il processo in background si è fermato: { $cause }. Il tuo lavoro è al sicuro; riprova per riavviarlo.
worker-not-started = Impossibile caricare il processo in background. Controlla la connessione e riprova. Il tuo lavoro è al sicuro.
worker-file-unread = Impossibile leggere il file. Sceglilo di nuovo.
worker-no-algorithms = Impossibile scaricare gli algoritmi. Controlla la connessione e riprova.
worker-no-network = Impossibile scaricare il motore scacchistico. Controlla la connessione e riprova.
worker-no-openings = Impossibile scaricare i nomi delle aperture. Controlla la connessione e riprova.
worker-no-puzzles = Impossibile scaricare i problemi. Controlla la connessione e riprova.
