## Importing

games-load = Load
games-open-file = Open file
games-import-field = Game or position
games-import-placeholder = Paste PGN, moves or a FEN, or drop a file
games-not-all-counted = Not all games are counted.

## The list of games

games-order-unsorted = Unsorted
games-order-result = Result
games-order-date = Date
games-order-event = Event
games-order-opening = Opening
games-order-rating = Rating
games-about = A collection keeps games together, to search, explore and export as one file.
games-mend = Mend the text
games-looking = Looking…
games-no-match = No game matches.
games-add = Add games
games-save-all = Save all games
games-close = Close file
games-add-this = Add this game
games-add-others = Add from a file or the Library
games-none-yet = No games yet.
games-search = Search games
games-search-placeholder = Player, opening, 2400+
games-by-position = This position
games-sort-by = Sort by
games-reverse = Reverse the order
games-select = Select
games-select-all = All
games-keep-order = Keep this order
games-move-up = Move up
games-move-down = Move down
games-duplicate = Duplicate
games-export = Export as PGN
games-delete = Delete from the collection
games-tools-selected = Selected games
games-tools-on-board = The game on the board
games-search-hint = Players, events, years, openings, codes such as B90 or B90-B99, and ratings such as 2400+, <1800 or 2000-2200
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-count-shown =
    { $count ->
        [one] { $shown } of { $count } game
       *[other] { $shown } of { $count } games
    }
games-count-selected = { $count } selected
games-list = Games
games-list-with-position = Games with this position
games-mark-edited = edited

## Dialogs

games-collections = Collections
games-new-collection = New collection
games-name-example = Tuesday's class
games-create = Create
games-rename = Name of this collection
games-open-collection = Open a collection
games-mend-field = The game's text
games-mend-confirm = Use this text
games-add-on-board = Add the game on the board
games-add-pasted = Add pasted games
games-merge-file = Merge a file
games-add-field = Games to add
games-add-placeholder = Or paste one game or many
games-add-stored-game = Add a game from the Library
games-add-stored-collection = Add all games of a collection

## The explorer

games-starting-position = Starting position
games-either-side = Both colours
games-as-white = As White
games-as-black = As Black
games-player = Player
games-all-players = All players
games-colour = Colour
games-position-unreached = No game reaches this position.
games-position-unreached-by-player = No game of that player reaches this position.
games-moves-played = Moves played here
games-column-move = Move
games-column-games = Games
games-column-results = Results
games-column-score =
    { $side ->
        [white] White scores
       *[black] Black scores
    }
games-score-meaning =
    { $side ->
        [white] White’s share of the points
       *[black] Black’s share of the points
    }
games-count-with-position =
    { $count ->
        [one] { $count } game with this position
       *[other] { $count } games with this position
    }
games-results = White won { $won }, drew { $drawn } and lost { $lost }

## A game whose collection is closed, and moves that are only tried

games-home = Changes to this game go to { $name }.
games-open-home = Show its games
games-trying = Trying moves
games-keep-trial = Add to game

## What the explorer reads

games-explored = Explore
games-explore-open = The open collection
games-explorer-about = The explorer shows what the games of a collection played from this position. Choose a collection, or import a file of games.
