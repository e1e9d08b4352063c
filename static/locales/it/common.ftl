## Labels that several pages share

common-number = { $value }
common-back = Indietro
common-cancel = Annulla
common-choose = Scegli…
common-clear = Svuota
common-close = Chiudi
common-copy = Copia
common-delete = Elimina
common-done = Fatto
common-export = Esporta
common-hint = Aiuto
common-import = Importa
common-link = Link
common-link-copied = Link copiato.
common-name = Nome
common-next = Avanti
common-redo = Ripristina
common-restore = Recupera
common-save = Salva
common-show-more = Mostra altro
common-stop = Ferma
common-try-again = Riprova
common-undo = Annulla

## The sides in chess, as labels

common-white = Bianco
common-black = Nero
