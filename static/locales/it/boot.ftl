## What is said before the app has loaded, or after it has stopped. Each is one plain line.

boot-language = Italiano
boot-loading = Caricamento…
boot-no-wasm = Cubemate richiede WebAssembly, che in questo browser manca o è disattivato.
boot-old-browser = Cubemate richiede un browser più recente: Chrome 117, Firefox 121, Safari 16.4 o successivi.
boot-not-loaded = Impossibile caricare Cubemate. Controlla la connessione, poi ricarica.
boot-stopped = Cubemate si è fermato
boot-stopped-about = È un difetto di Cubemate, non un tuo errore. Il lavoro salvato è al sicuro. Ecco ciò che avevi aperto, da copiare.
boot-input = Il tuo testo
boot-copy = Copia
boot-reload = Ricarica
boot-library = Apri l’archivio
boot-update-ready = È pronta una nuova versione di Cubemate.
boot-update = Aggiorna
boot-later = Più tardi
