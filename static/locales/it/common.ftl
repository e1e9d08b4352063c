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

## The sides and pieces of chess, as labels

common-white = Bianco
common-black = Nero
common-king = Re
common-queen = Donna
common-rook = Torre
common-bishop = Alfiere
common-knight = Cavallo
common-pawn = Pedone

## The colours of stickers, as labels

common-colour-white = Bianco
common-colour-yellow = Giallo
common-colour-green = Verde
common-colour-blue = Blu
common-colour-red = Rosso
common-colour-orange = Arancione
