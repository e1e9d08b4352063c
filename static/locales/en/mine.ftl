## Growing collections

mine-name-opponent = Games of { $name }
mine-has-game = { $name } has this game already.
mine-count-games =
    { $count ->
        [one] { $count } game of a collection
       *[other] { $count } games of a collection
    }

## The head of the Mistakes tab

mine-add-file = Add a file
mine-add-title = Add to My games
mine-invitation = Bring in the games that you have played. Cubemate reviews them on this device, tells you what goes wrong most often, and makes an exercise of each real mistake.
mine-added =
    { $count ->
        [one] Added { $count } game to My games.
       *[other] Added { $count } games to My games.
    }
mine-had-already =
    { $count ->
        [one] { $count } was there already.
       *[other] { $count } were there already.
    }
mine-nothing-new =
    { $count ->
        [one] This game is in My games already.
       *[other] All { $count } games are in My games already.
    }
mine-not-whole = Some of your games could not be read, so they may be missing here. Reload the page to try again.
# $cause is a sentence.
mine-earlier-unread = The games that you chose earlier could not be added to My games. { $cause }
mine-name-earlier = Games pasted earlier

## Who the user is

mine-guessed = You are taken to be { $name }, who plays in most of these games.
mine-not-me = That is not me
mine-strangers =
    { $count ->
        [one] Who are you in { $count } game that has none of your names? It does not count until you say.
       *[other] Who are you in the { $count } games that have none of your names? They do not count until you say.
    }
mine-remove-strangers =
    { $count ->
        [one] Not mine: remove it
       *[other] Not mine: remove them
    }
mine-playing-as = You play as
mine-disown = I am not { $name }
mine-count-names =
    { $count ->
        [one] { $count } player’s name
       *[other] { $count } players’ names
    }

## The list

mine-no-games = No game yet. Those that you finish against the computer come here by themselves.
mine-open-on-board = Open on the board
mine-key-moments = Key moments
mine-not-counted = Not counted: it has none of your names
mine-faulty = Some of its text could not be read
mine-result =
    { $result ->
        [won] You won
        [drawn] A draw
       *[lost] You lost
    }

## Weaknesses

mine-weaknesses = Weaknesses
mine-sample =
    { $count ->
        [one] In { $count } reviewed game
       *[other] In your last { $count } reviewed games
    }
# The keys are the themes of puzzles. $name is the short name of any other cause.
mine-costs-most =
    { $cause ->
        [mate] Checkmates cost you most.
        [backRankMate] Back-rank mates cost you most.
        [hangingPiece] Hanging pieces cost you most.
        [fork] Forks cost you most.
        [pin] Pins cost you most.
        [skewer] Skewers cost you most.
        [discoveredAttack] Discovered attacks cost you most.
        [trappedPiece] Trapped pieces cost you most.
        [promotion] Pawns that promote cost you most.
        [winsExchange] Unequal exchanges cost you most.
        [material] Lost and missed material costs you most.
       *[other] What costs you most: { $name }.
    }
mine-cost =
    { $count ->
        [one] One such mistake makes up { $share }% of the winning chances that your mistakes gave away.
       *[other] { $count } such mistakes make up { $share }% of the winning chances that your mistakes gave away.
    }
mine-haste = With under 20% of your time left, you go wrong { $times } times as often.
mine-no-mistake = The review found no mistake of yours.
mine-no-cause = Your mistakes have no simple cause so far.
mine-no-trend-yet = A trend shows once { $count } games are reviewed.
mine-trend =
    { $trend ->
        [rarer] You are improving: { $recent } mistakes in 100 moves in your last { $count } games, against { $earlier } before.
        [commoner] Mistakes have become more frequent: { $recent } mistakes in 100 moves in your last { $count } games, against { $earlier } before.
       *[level] No clear change: { $recent } mistakes in 100 moves in your last { $count } games, against { $earlier } before.
    }
mine-group-by = Group mistakes by
mine-by-cause = Cause
mine-by-phase = Phase
mine-by-opening = Opening
mine-by-time = Time left
mine-rate-unit = Mistakes in 100 moves
mine-train-this = Train this
mine-cause-unknown = No simple cause
mine-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
# How often the user let the opponent do it, and how often they missed the chance themselves.
mine-allowed-missed =
    { $kind ->
        [allowed] { $allowed } allowed
        [missed] { $missed } missed
       *[both] { $allowed } allowed, { $missed } missed
    }
mine-in-moves = { $count } of { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
mine-in-games =
    { $count ->
        [one] { $mistakes } in { $count } game
       *[other] { $mistakes } in { $count } games
    }
mine-time-over-half = Over 50% of your time left
mine-time-over-fifth = 20% to 50% left
mine-time-short = Under 20% left
mine-change =
    { $trend ->
        [rarer] ↓ falling
       *[commoner] ↑ rising
    }
mine-change-title = { $recent } lately, against { $earlier } before
mine-results = Score and accuracy by colour and opening
