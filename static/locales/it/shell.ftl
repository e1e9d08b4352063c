## The halves and their pages

shell-cube = Cubo
shell-chess = Scacchi
shell-start = Inizio
shell-replay = Replay
shell-play = Gioca
shell-timer = Timer
shell-solve = Risolvi
shell-find = Cerca
shell-train = Allena
shell-board = Scacchiera
shell-learn = Impara
shell-library = Archivio

## The header

shell-sections = Sezioni
shell-pages = Pagine
shell-menu = Menu
shell-language = Lingua
shell-light-theme = Tema chiaro
shell-dark-theme = Tema scuro
shell-help = Guida

## Notices

shell-dismiss = Chiudi l’avviso
shell-no-such-page = Quella pagina non esiste, quindi questa è la pagina iniziale.
shell-page-unavailable = Impossibile caricare questa pagina. Controlla la connessione. Il tuo lavoro è come l’hai lasciato.
shell-language-unavailable = Impossibile caricare quella lingua. Controlla la connessione e sceglila di nuovo.
shell-copy-refused = Il browser non ha permesso la copia. Seleziona il testo e copialo a mano.

## Files that the user is given

shell-file-not-made = Impossibile creare il file.
shell-file-too-large = Il file è troppo grande per essere scaricato e non è stato salvato.
shell-save-as = Salva con nome…
shell-file-saved = Il file { $name } è stato salvato.
shell-file-not-saved = Il file { $name } non è stato salvato.
shell-file-not-written = Impossibile salvare { $name }: il disco è pieno, oppure questo browser non sa scrivere un file così grande.
shell-file-ready = Il file è pronto.
shell-send = Invialo
shell-share-refused = Il browser non ha condiviso il file. Esportalo e invia quello.
