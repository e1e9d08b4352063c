## The page

board-link-mend = Mend
board-link-forget = Forget the unread text
board-coming-hidden = The coming moves are hidden. Guess the next, or step on.
board-went-another-way = The game went another way.
board-play-computer = Play the computer
board-see-example = See an example
# Two buttons follow.
board-begin = Move a piece to begin, or
board-new-game = New game
board-set-up = Set up
board-hide-moves = Hide moves
board-mute = Mute
board-flip = Flip
board-tab-games = Games
board-tab-explorer = Explorer
board-tab-annotate = Annotate
board-tab-review = Review
board-tab-tags = Tags
board-tab-share = Share

## The squares

board-squares = Chess board
board-square-empty = { $square }, empty
board-square-empty-destination = { $square }, empty, can move here
board-square = { $square }, { $piece }
board-square-destination = { $square }, { $piece }, can move here
board-promote-to = Promote to

## The players, and the buttons of a game

board-captured-nothing = Captured: nothing
board-captured = Captured: { $pieces }
board-computer-failed = The computer could not think
board-computer-weighs-draw = The computer considers your offer
board-undo-replaced = Game replaced. Undo
board-undo-deleted = Moves deleted. Undo
board-undo-result = Result removed. Undo
board-rematch = Rematch
board-tools = Tools
board-claim-draw = Claim draw
board-offer-draw = Offer draw
board-agree-draw = Agree draw
board-take-back = Take back
board-resign = Resign
board-start-clock = Start clock
board-pause-clock = Pause clock
board-back-to-game = Back to game
board-play-on = Play on from here
# Moves a variation up by one place.
board-promote-variation = Promote
board-make-main-line = Make main line
board-moves = Moves

## A new game

board-opponent = Opponent
board-opponent-friend = A friend on this device
board-opponent-computer = The computer
board-you-play = You play
board-side-random = Random
board-start-from = Start from
board-start-standard = Standard
board-chess960 = Chess960
board-start-current = This position
board-time = Time
board-no-clock = No clock
board-clock = Clock
board-minutes = Minutes each
board-increment = Seconds added a move
board-automatic-claims = Fifty moves or threefold repetition draws without a claim
board-start-game = Start game
board-player-you = You
board-player-computer = Computer, level { $level }
board-start-finished = The game is over in this position. Step back first, or choose another start.
board-minutes-invalid = Minutes go from 0.25 to 180. For half a minute, type 0.5 or 0:30.
board-increment-invalid = The seconds added are a whole number from 0 to 180.

## The example game. Its texts go into PGN, so they hold no braces or straight quotes.

board-example-event = Opera game
board-example-site = Paris
board-example-winner = Paul Morphy
board-example-opponents = Duke Karl and Count Isouard
board-example-introduction = Step through with the arrows, or move a piece to try another line.
board-example-wins-pawn = wins a pawn.
board-example-double-attack = Both b7 and f7 are attacked.
board-example-pins = Both knights are pinned.

## Annotations and tags

board-pen-green = Draw in green
board-pen-red = Draw in red
board-pen-blue = Draw in blue
board-pen-yellow = Draw in yellow
board-clear-shapes = Clear arrows and circles
board-delete-from-here = Delete from this move on
board-more-glyphs = More glyphs
board-comment-before = Comment before { $played }
board-comment-on = Comment on { $played }
board-comment-on-start = Comment on the starting position
# The meaning of a glyph that has no symbol, among the comments.
board-glyph-sentence = { $meaning }.
board-tag-event = Event
board-tag-site = Site
board-tag-date = Date
board-tag-round = Round
board-tag-result = Result
board-no-result = None yet
board-add-tag = Add tag
board-add-tag-example = Name, such as ECO

## Analysis and review

board-graph = Evaluation graph
board-analysis = Analysis
board-analysis-over = Game over
board-analysis-thinking = Thinking…
board-analysis-stopped = Stopped
board-lines = Lines
board-lines-shown = Lines shown
board-evaluation = Evaluation: { $score }
board-no-evaluation = Evaluation: none yet
board-depth = Depth { $depth }
board-review-again = Review again
board-review-game = Review game
board-review-about = The computer marks the weak moves, adds better lines and rates both sides.
board-review-needs-moves = Play or import a game, and the computer can look for its mistakes.
board-review-progress = Reviewing: { $percent }%
board-accuracy =
    { $side ->
        [white] White accuracy { $accuracy }
       *[black] Black accuracy { $accuracy }
    }
board-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
board-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
board-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
board-review-write = Add to the game
board-review-failed = The computer could not review the game.
board-review-offer = Where was the game decided?
# A remark is one of the next four, the reason if it is known, and then the better move.
board-remark-inaccuracy = Inaccuracy.
board-remark-mistake = Mistake.
board-remark-blunder = Blunder.
board-remark-only-move = Well found: the only good move.
board-remark-better = { $better } was best.
# Each of these stands before a line of moves.
board-line-played = Played
board-line-better = Better
board-line-tried = Your try
board-graph-start = Start

## Copying, saving and printing

board-copy-text = Text
board-save-all = All games
board-print = Print
board-back-to-board = Back to the board
board-diagram = Diagram: { $fen }

## Setting up a position

board-editor-title = Set up a position
board-starting-position = Starting position
board-clear-board = Clear board
board-use-position = Use this position
board-move-pieces = Move pieces
board-move-tool = Move
board-remove-pieces = Remove pieces
board-editor-hint = Choose a piece and tap squares, or drag pieces on and off the board.
board-side-to-move = Side to move
board-white-to-move = White to move
board-black-to-move = Black to move
board-castling = Castling
board-en-passant = En passant
board-no-en-passant = None
board-place-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] Place a white pawn
                [knight] Place a white knight
                [bishop] Place a white bishop
                [rook] Place a white rook
                [queen] Place a white queen
               *[king] Place a white king
            }
       *[black]
            { $role ->
                [pawn] Place a black pawn
                [knight] Place a black knight
                [bishop] Place a black bishop
                [rook] Place a black rook
                [queen] Place a black queen
               *[king] Place a black king
            }
    }
board-castling-right =
    { $side ->
        [white] White { $notation }
       *[black] Black { $notation }
    }
board-fen-malformed = The FEN is malformed: { $reason }.
board-position-impossible = This position is impossible: { $reason }.

## Links

board-link-bad-position = In the link’s position, { $reason }.
board-link-bad-moves = In the link’s moves, { $reason }.

## The command line. The commands themselves are English in every language.

board-command = Move or command
board-command-placeholder = Type a move, or help
board-command-help = Type a move, or a command:
board-command-help-play = play a move, in any notation
board-command-help-show = show where that piece can go
board-command-help-move = move it
board-command-help-start = begin a new game
board-command-help-end = end this game
board-command-help-resign = give up the game
board-command-help-help = show this list
board-command-started = New game.
board-command-needs-square = Name a square, as in move g1 or move g1 f3.
board-command-which-piece = Promote to which piece? 1 queen, 2 rook, 3 bishop, 4 knight
board-command-unreadable = That is neither a move nor a command. Type help for a list.
board-command-empty-square = There is no piece on { $square }.
board-command-other-side =
    { $side ->
        [white]
            { $role ->
                [pawn] The pawn on { $square } is White's, and it is Black's move.
                [knight] The knight on { $square } is White's, and it is Black's move.
                [bishop] The bishop on { $square } is White's, and it is Black's move.
                [rook] The rook on { $square } is White's, and it is Black's move.
                [queen] The queen on { $square } is White's, and it is Black's move.
               *[king] The king on { $square } is White's, and it is Black's move.
            }
       *[black]
            { $role ->
                [pawn] The pawn on { $square } is Black's, and it is White's move.
                [knight] The knight on { $square } is Black's, and it is White's move.
                [bishop] The bishop on { $square } is Black's, and it is White's move.
                [rook] The rook on { $square } is Black's, and it is White's move.
                [queen] The queen on { $square } is Black's, and it is White's move.
               *[king] The king on { $square } is Black's, and it is White's move.
            }
    }
board-command-destinations =
    { $role ->
        [pawn] The pawn on { $square } can go to:
        [knight] The knight on { $square } can go to:
        [bishop] The bishop on { $square } can go to:
        [rook] The rook on { $square } can go to:
        [queen] The queen on { $square } can go to:
       *[king] The king on { $square } can go to:
    }
board-command-pinned =
    { $role ->
        [pawn] The pawn on { $square } cannot move: it is pinned to its king.
        [knight] The knight on { $square } cannot move: it is pinned to its king.
        [bishop] The bishop on { $square } cannot move: it is pinned to its king.
        [rook] The rook on { $square } cannot move: it is pinned to its king.
        [queen] The queen on { $square } cannot move: it is pinned to its king.
       *[king] The king on { $square } cannot move: it is pinned to its king.
    }
board-command-in-check =
    { $role ->
        [pawn] The pawn on { $square } cannot answer the check.
        [knight] The knight on { $square } cannot answer the check.
        [bishop] The bishop on { $square } cannot answer the check.
        [rook] The rook on { $square } cannot answer the check.
        [queen] The queen on { $square } cannot answer the check.
       *[king] The king on { $square } cannot answer the check.
    }
board-command-stuck =
    { $role ->
        [pawn] The pawn on { $square } cannot move.
        [knight] The knight on { $square } cannot move.
        [bishop] The bishop on { $square } cannot move.
        [rook] The rook on { $square } cannot move.
        [queen] The queen on { $square } cannot move.
       *[king] The king on { $square } cannot move.
    }
board-command-ambiguous = Ambiguous: { $reason }.
board-command-illegal = Illegal: { $reason }.
board-command-check = { $played } Check!
board-command-checkmate = { $played } Checkmate!
board-command-stalemate = { $played } Stalemate.
board-kind-ordinary = ordinary
board-kind-capture = capture
board-kind-castling = castling
board-kind-en-passant = en passant
board-kind-promotion = promotion
board-kind-promotion-capture = promotion, capture

## How the game stands

board-lock-over = The game is over
board-lock-paused = The clock is paused. Start it to play on
board-lock-computer = It is the computer’s move
board-refusal-closed = No move can be made now
board-refusal-pass = A player cannot pass
board-refusal-take-back = There is no move to take back
board-refusal-draw = The computer declines the draw
board-draw = Draw
board-draw-agreed = Draw by agreement
board-draw-on-time = Draw: time ran out, but no mate is possible
board-draw-on-resignation = Draw: resigned, but no mate is possible
board-stopped = Game ended without a result
board-paused = The clock is paused
board-side-line = A side line: the computer only answers in the game
board-earlier-position = An earlier position: the game has gone on
board-computer-thinking = The computer is thinking
board-your-move = Your move
board-check = Check
board-claim-threefold = Threefold repetition: a draw can be claimed
board-claim-fifty-moves = Fifty moves: a draw can be claimed
# Two whole sentences, neither of which brings its own full stop.
board-two-sentences = { $first }. { $second }
board-refusal-turn =
    { $side ->
        [white] It is White’s move
       *[black] It is Black’s move
    }
board-refusal-your-side =
    { $side ->
        [white] You play White
       *[black] You play Black
    }
board-refusal-illegal = Illegal: { $reason }
board-refusal-edit = Not changed: { $reason }
board-wins =
    { $side ->
        [white] White wins
       *[black] Black wins
    }
board-wins-by-resignation =
    { $side ->
        [white] White wins by resignation
       *[black] Black wins by resignation
    }
board-wins-on-time =
    { $side ->
        [white] White wins on time
       *[black] Black wins on time
    }
board-wins-by-checkmate =
    { $side ->
        [white] White wins by checkmate
       *[black] Black wins by checkmate
    }

## A game’s title in the Library

board-title =
    { $count ->
        [one] { $players }, { $count } move
       *[other] { $players }, { $count } moves
    }
board-title-with-details = { board-title }: { $details }
board-title-pieces =
    { $side ->
        [white] { $pieces } pieces, White to move
       *[black] { $pieces } pieces, Black to move
    }
# Each side’s pieces by their letters: KRP v KR.
board-title-armies = { $white } v { $black }

## For screen readers. $piece is board-spoken-piece; $taken and $new are bare names, such as “rook”.

board-spoken-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] White pawn
                [knight] White knight
                [bishop] White bishop
                [rook] White rook
                [queen] White queen
               *[king] White king
            }
       *[black]
            { $role ->
                [pawn] Black pawn
                [knight] Black knight
                [bishop] Black bishop
                [rook] Black rook
                [queen] Black queen
               *[king] Black king
            }
    }
board-spoken-pass =
    { $side ->
        [white] White passes
       *[black] Black passes
    }
board-spoken-castling-kingside =
    { $side ->
        [white] White castles kingside
       *[black] Black castles kingside
    }
board-spoken-castling-queenside =
    { $side ->
        [white] White castles queenside
       *[black] Black castles queenside
    }
board-spoken-move = { $piece } { $from } to { $to }
board-spoken-capture = { $piece } { $from } takes { $taken } { $to }
board-spoken-en-passant = { $piece } { $from } takes pawn { $to } en passant
board-spoken-promotion = { $piece } { $from } to { $to }, promotes to { $new }
board-spoken-capture-promotion = { $piece } { $from } takes { $taken } { $to }, promotes to { $new }
board-spoken-selected = { $piece } { $square } selected. Moves: { $moves }
board-spoken-selected-stuck = { $piece } { $square } selected. Moves: none
