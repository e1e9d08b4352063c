## Long work

files-work-reading = Reading
files-work-finding = Finding games
files-work-playing = Playing through the games
files-work-writing = Writing

## What could not be loaded. $cause is one of the causes below

files-nothing-loaded = Nothing was loaded: { $cause }
files-nothing-added = Nothing was added: { $cause }
files-nothing-opened = Nothing was opened: { $cause }
files-closed-by-error = The collection was closed: { $cause }
files-source-not-loaded = The games were not loaded: { $cause }

## Causes. Each is a whole sentence that follows a colon

files-error-too-large = the file is over the limit of { $megabytes } MB.
files-error-too-many = the file is over the limit of { $games } games.
files-error-no-game = there is no game or position to read.
files-error-not-text = the file is not text. Unpack an archive first, or export a database as PGN.
files-error-unread = the file could not be read. Choose it again to try once more.
files-error-not-stored = it is no longer stored, or cannot be read.
files-error-no-room = a collection holds at most { $megabytes } MB and { $games } games.

## Text that cannot be read

files-fault = Line { $line }, column { $column }: { $reason }.
files-rest-unread = The rest of this game could not be read.
files-text-has-no-game = There is no game in this text.
files-text-has-several = This text holds { $count } games, and must be one.
files-text-lost = The text of { $name } could not be read from storage.
files-text-lost-changes-kept = The text of { $name } could not be read from storage. The games you changed are kept.

## Opening and closing

files-reopened = You have this file already, as { $name }, with any changes you made.
files-named-apart = The Library already has another { $name }, so this one is { $other }.
files-open-earlier = Open that one
files-closed = Closed { $name }.
files-closed-since = That collection has been closed.

## Changing a collection

files-added-game = Added the game to { $name }.
files-added =
    { $count ->
        [one] Added { $count } game to { $name }.
       *[other] Added { $count } games to { $name }.
    }
files-duplicated =
    { $count ->
        [one] Duplicated { $count } game.
       *[other] Duplicated { $count } games.
    }
files-too-many-duplicates = At most { $most } games are duplicated at a time.
files-deleted =
    { $count ->
        [one] Moved { $count } game to the bin.
       *[other] Moved { $count } games to the bin.
    }
files-restored-apart = The games are now a collection of their own, in the Library.

## The names of collections and files

files-name-new = New collection
files-name-pasted = Pasted games
files-name-deleted =
    { $count ->
        [one] { $count } game from { $name }
       *[other] { $count } games from { $name }
    }
files-name-changes = Changes to { $name }
files-name-selection = { $name } (selection)
files-name-my-games = My games
files-name-white-repertoire = White repertoire
files-name-black-repertoire = Black repertoire

## A row of a list of games

files-untitled = Untitled game
# Each argument has both sides, White first: 92–71% and 0–2.
files-row-review = { $accuracy }, blunders { $blunders }
files-row-review-in-full = Accuracy { $accuracy }, blunders { $blunders }
# One word. Typed into the search, it finds the games with text that could not be read. help-chess names it.
files-mark-faulty = faulty

## A review on the board

files-review-ended = The review has ended.
files-review-ended-elsewhere = The review of { $players } has ended.
files-review-outdated = The review was stopped because the game's moves changed.

## Games for training

files-source-fault = Game { $number } has a fault, and counts only as far as it could be read.
files-source-faults-in-all = { $count } games have a fault in all.
files-source-too-many-positions = A repertoire holds at most { $most } positions.
files-source-no-moves = There are no moves in it.
