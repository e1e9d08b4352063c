## The page and its tabs

training-tabs = What to train
training-tab-today = Today
training-tab-mistakes = Mistakes
training-tab-repertoire = Repertoire
training-tab-puzzles = Puzzles
training-tab-endings = Endings
training-progress-not-whole = Some of your progress could not be read, so cards may be missing here.
training-repeat-due = Repeat { $count } due
training-in-bin = This is in the Library’s bin, which keeps things for { $days } days.
training-percent = { $value }%
training-position-count =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
training-first-listed = Only the first { $count } are listed.

## Today

training-next-due =
    { $days ->
        [1] The next cards are due tomorrow.
       *[other] The next cards are due in { $days } days.
    }
training-due-today =
    { $count ->
        [one] { $count } card due today
       *[other] { $count } cards due today
    }
training-due-list = Cards due today
training-train-due = Train them
training-kind-mistake = Mistake
training-kind-puzzle = Puzzle
training-forget = Remove from the schedule
training-about-mistakes = Find the better move where you went wrong in your own games.
training-about-repertoire = Play your openings against replies that vary, a whole line at a time.
training-about-puzzles = Win material or give mate, in our puzzles or those you import.
training-go-to-mistakes = Review your games
training-go-to-repertoire = Choose an opening
training-go-to-puzzles = Choose puzzles
training-due = Due
training-learning = Learning
training-known = Known
training-train-new-mistakes =
    { $count ->
        [one] Train { $count } new mistake
       *[other] Train { $count } new mistakes
    }
training-progress = Progress
training-streak = In a row
training-day-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
training-recent-cards = Cards in two weeks
training-right-at-once = Right at once
training-legend-right = Right
training-legend-missed = Missed
training-known-note = A card counts as known once it can wait { $days } days.
training-chart = Cards answered in the last two weeks, and cards due in the next
training-chart-day = { $right } right, { $missed } missed, { $due } due
training-chart-start = Two weeks ago
training-chart-end = In a week

## Choosing games, a repertoire or puzzles

training-add-repertoire = Add a repertoire
training-import-puzzles = Import puzzles
training-your-side = Your side
training-i-play-white = I play White
training-i-play-black = I play Black
# FEN and Solution are headings that a file must have, and stay as they are.
training-open-file = Open file
training-use-file = Use “{ $name }”
training-from-library = From the Library
training-paste-puzzles = Or paste them
training-paste-pgn = Or paste PGN
training-use-text = Use this text
training-still-reading = Something else is being read. Wait for it to end, or stop it, and then try again.
training-side-from-games =
    { $side ->
        [white] This repertoire is for White, since its games have White at the bottom.
       *[black] This repertoire is for Black, since its games have Black at the bottom.
    }

## Mistakes

training-loading-games = Loading your games
training-you-are = You are
training-player =
    { $count ->
        [one] { $name } ({ $count } game)
       *[other] { $name } ({ $count } games)
    }
training-both-sides = Both sides of every game
training-review-games =
    { $count ->
        [one] Review { $count } game
       *[other] Review { $count } games
    }
training-reviewing = Reviewing
training-reviewed =
    { $count ->
        [one] { $done } of { $count } game reviewed
       *[other] { $done } of { $count } games reviewed
    }
training-reviewed-without-new =
    { $count ->
        [one] { $done } of { $count } game reviewed, with no new mistake
       *[other] { $done } of { $count } games reviewed, with no new mistake
    }
training-review-finished = The review has finished.
training-colour = Colour
training-games = Games
# The share of the points that were scored.
training-score = Score
training-accuracy = Accuracy
training-openings = Most played openings
training-opening-as =
    { $side ->
        [white] { $name }, as White
       *[black] { $name }, as Black
    }
training-no-opening-as =
    { $side ->
        [white] No named opening, as White
       *[black] No named opening, as Black
    }
training-phase-opening = Opening
training-phase-middlegame = Middlegame
training-phase-endgame = Endgame
training-game-accuracy = { $accuracy } accuracy
training-blunder-count =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
# A button that asks so many mistakes of one game.
training-retry = Retry { $count }
training-repertoire-ended = Your repertoire ended before { $played }
training-you-left = You left your repertoire with { $played }, instead of { $expected }
training-opponent-left = Your opponent left your repertoire with { $played }

## Repertoires

training-repertoire-invitation = Know your openings
training-try-example = Try an example
training-about-example = This is an example. It gives way to the first repertoire that you add, unless you make it your own by changing its moves.
training-your-repertoires = Your repertoires
training-add = Add
training-edit = Edit
training-repertoire-for =
    { $side ->
        [white] { $name }, for White
       *[black] { $name }, for Black
    }
training-remove-repertoire = Stop training this repertoire
# What the bin calls a repertoire that is no longer trained.
training-removed-repertoire = Training of { $name }
training-repertoire-replaced = This takes the place of the earlier { $name }, which stays in the Library.
training-positions = Positions
training-new = New
training-loading-repertoire = Loading the repertoire
training-drill-due = Drill { $count } due
training-see-departures = See where your games left it
training-slip-count =
    { $count ->
        [one] A variation has a fault, and is drilled only as far as that.
       *[other] { $count } variations have a fault, and are drilled only as far as that.
    }
training-slips = Faults in variations
# $error has the line, the column and the cause, and no full stop.
training-slip = Game { $game }, { $error }.
training-slip-in-comment = Game { $game }, in the comment on { $played }: “{ $text }” could not be read.
training-drill-section = Drill
training-starting-position = Starting position
training-every-start = Every start
training-usual-start = The usual start
training-other-start = Position { $number }, at move { $at }
training-branch = Branch: choose moves to narrow it
# The position before the first move.
training-branch-start = Start
training-depth = Depth
training-whole-depth = To the end of every line
training-first-moves = The first { $count } moves
training-drill-everything = Drill everything
training-drill-branch = Drill this branch

## The example repertoire

training-example-name = Example: the Italian Game
training-example-e4 = Takes the centre and frees the queen and the bishop.
training-example-alapin = Prepares d4, to take back with a pawn.
training-example-advance = Gains space.
training-example-chain = Holds the base of the chain.
training-example-knight = Develops, and attacks e5.
training-example-bishop = Aims at f7, which only the king guards.
training-example-d3 = Guards e4.
training-example-c3 = Prepares d4.

## Puzzles

training-shipped-set = Cubemate’s puzzles
training-deleted-set = Deleted puzzles
training-pasted-set = Pasted puzzles
training-about-shipped = These come from games that our engine played against itself. Their ratings are our estimate of what lichess would give them.
training-loading-puzzles = Loading puzzles
training-set-unread = These puzzles could not be read.
training-set = Set
training-rating = Rating
training-any-rating = Any rating
training-rating-under = Under { $rating }
training-rating-over = { $rating } and over
training-theme-field = Theme
training-any-theme = Any theme
training-solve = Solve
training-puzzle-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
# The keys are lichess’s. $name is any other theme, as its file spells it.
training-theme =
    { $theme ->
        [advancedPawn] Advanced pawn
        [advantage] Advantage
        [anastasiaMate] Anastasia’s mate
        [arabianMate] Arabian mate
        [attackingF2F7] Attacking f2 or f7
        [attraction] Attraction
        [backRankMate] Back rank mate
        [bishopEndgame] Bishop endgame
        [bodenMate] Boden’s mate
        [capturingDefender] Capturing the defender
        [castling] Castling
        [clearance] Clearance
        [crushing] Crushing
        [defensiveMove] Defensive move
        [deflection] Deflection
        [discoveredAttack] Discovered attack
        [discoveredCheck] Discovered check
        [doubleBishopMate] Double bishop mate
        [doubleCheck] Double check
        [dovetailMate] Dovetail mate
        [enPassant] En passant
        [endgame] Endgame
        [equality] Equality
        [exposedKing] Exposed king
        [fork] Fork
        [hangingPiece] Hanging piece
        [hookMate] Hook mate
        [interference] Interference
        [intermezzo] Intermezzo
        [killBoxMate] Kill box mate
        [kingsideAttack] Kingside attack
        [knightEndgame] Knight endgame
        [long] Long
        [master] Master game
        [masterVsMaster] Master against master
        [mate] Mate
        [middlegame] Middlegame
        [oneMove] One move
        [opening] Opening
        [pawnEndgame] Pawn endgame
        [pin] Pin
        [promotion] Promotion
        [queenEndgame] Queen endgame
        [queenRookEndgame] Queen and rook endgame
        [queensideAttack] Queenside attack
        [quietMove] Quiet move
        [rookEndgame] Rook endgame
        [sacrifice] Sacrifice
        [short] Short
        [skewer] Skewer
        [smotheredMate] Smothered mate
        [superGM] Super GM game
        [trappedPiece] Trapped piece
        [underPromotion] Underpromotion
        [veryLong] Very long
        [vukovicMate] Vuković’s mate
        [winsExchange] Wins the exchange
        [winsMaterial] Wins material
        [xRayAttack] X-ray attack
        [zugzwang] Zugzwang
       *[other] { $name }
    }
training-theme-mate-in = Mate in { $moves }

## Importing puzzles

training-reading-puzzles = Reading puzzles
training-no-puzzle-read = No puzzle could be read.
training-no-puzzle = There is no puzzle in it.
training-not-text = The file is not text. Unpack an archive first.
training-file-unread = The file could not be read. Choose it again.
training-imported =
    { $count ->
        [one] Imported { $count } puzzle.
       *[other] Imported { $count } puzzles.
    }
training-already-imported = You have these puzzles already, as { $name }.
training-unread-count =
    { $count ->
        [one] { $count } puzzle could not be read
       *[other] { $count } puzzles could not be read
    }
training-unread-list = Problems in the file
training-dismiss = Dismiss
training-line-no-fen-tag = Line { $line }: this game has no FEN tag, so it is not a puzzle.
training-line-bad-rating = Line { $line }: the rating “{ $text }” is not a number from 100 to 4,999.
# $cause is a clause without a full stop, here and in the next.
training-line-bad-position = Line { $line }: the position cannot be read: { $cause }.
training-line-bad-moves = Line { $line }: { $cause }.
training-line-unreadable = Line { $line }: this puzzle cannot be read.
training-line-illegal-move = Line { $line }: “{ $text }” is not a legal move there.
training-line-not-a-move = Line { $line }: “{ $text }” is not a move.
training-line-pass = Line { $line }: the solution has a pass in it.
training-line-no-solution = Line { $line }: the position has no solution.
training-line-no-operation = Line { $line }: the record has no solution, which is bm or pv.
training-line-only-mistakes = Line { $line }: the moves are marked as mistakes, and no better one is given.
training-line-no-position = Line { $line }: the row has no position.
training-line-extra-cells = Line { $line }: the row has more cells than the header; put the moves in one cell.
training-line-wrong-mover = Line { $line }: the moves must start with the opponent’s and end with the solver’s, unless their column is headed Solution.

## A session

training-card-mistake = { $played } in { $game }
training-card-position = Repertoire position
training-card-puzzle = Puzzle { $name }
training-cards-left = { $count } left
training-session-score = { $right } of { $count } right
training-session-over = That is all
training-no-puzzle-left = No new puzzle is left in this choice
training-choose-other-puzzles = Choose another rating, theme or set.
training-nothing-answered = Nothing was answered.
training-session-result = { $right } of { $count } right at once. Each card comes back under Today when it is due.
training-end-session = End the session
training-flip = Flip the board
training-notes = Notes
training-show-move = Show move
training-skip = Skip
training-your-move = Your move
training-type-a-move = Type a move
training-open-in-game = Open in its game
training-analyse = Analyse
training-rated = Rated { $rating }
training-rated-by-estimate = Rated { $rating } (our estimate)

## What a drill says

training-ask-mistake =
    { $side ->
        [white] The game went { $played }. Find a better move for White.
       *[black] The game went { $played }. Find a better move for Black.
    }
training-ask-puzzle =
    { $side ->
        [white] Find the best move for White.
       *[black] Find the best move for Black.
    }
training-ask-line =
    { $side ->
        [white] Play your move for White.
       *[black] Play your move for Black.
    }
training-ask-other-line =
    { $side ->
        [white] This line follows your other move, { $played }. Go on for White.
       *[black] This line follows your other move, { $played }. Go on for Black.
    }
training-reply =
    { $side ->
        [white] White plays { $played }
       *[black] Black plays { $played }
    }
training-move-the-piece =
    { $piece ->
        [white-king] Move the white king on { $square }.
        [white-queen] Move the white queen on { $square }.
        [white-rook] Move the white rook on { $square }.
        [white-bishop] Move the white bishop on { $square }.
        [white-knight] Move the white knight on { $square }.
        [white-pawn] Move the white pawn on { $square }.
        [black-king] Move the black king on { $square }.
        [black-queen] Move the black queen on { $square }.
        [black-rook] Move the black rook on { $square }.
        [black-bishop] Move the black bishop on { $square }.
        [black-knight] Move the black knight on { $square }.
       *[black-pawn] Move the black pawn on { $square }.
    }
training-judging = Looking at your move…
training-right = { $played } is right.
training-shown = The move is { $played }.
training-go-on = Go on.
training-line-ends = That is the end of the line.
training-puzzle-solved = That solves it.
training-as-good = { $played } is right: it is about as good as { $best }.
training-still-winning = { $played } keeps a big lead, but it is not the answer.
training-not-in-repertoire = { $played } is not in your repertoire. Try another move.
training-mistyped = That move cannot be played: { $cause }.
# $refusal is a sentence from the board, which has no full stop.
training-refused = { $refusal }.
training-no-verdict = The move could not be judged. Play it again.
