## Labels that several pages share

common-number = { $value }
common-back = Back
common-cancel = Cancel
common-choose = Choose…
common-clear = Clear
common-close = Close
common-copy = Copy
common-delete = Delete
common-done = Done
common-export = Export
common-hint = Hint
common-import = Import
common-link = Link
common-link-copied = Link copied.
common-name = Name
common-next = Next
common-redo = Redo
common-restore = Restore
common-save = Save
common-show-more = Show more
common-stop = Stop
common-try-again = Try again
common-undo = Undo

## The sides in chess, as labels

common-white = White
common-black = Black
