## Key moments, which walks through the moves that decided a game

moments-title = Key moments
moments-place = Moment { $number } of { $count }
moments-flip = Flip the board
moments-whose = Whose moves
moments-both = Both
moments-reviewing = The computer is looking for the moves that decided the game.
moments-none =
    { $side ->
        [white] The review found no turning point among White’s moves.
        [black] The review found no turning point among Black’s moves.
       *[both] The review found no turning point in this game.
    }

## The question. $played is a move with its number.

moments-was-played =
    { $verdict ->
        [inaccuracy] In the game, { $played } was an inaccuracy.
        [mistake] In the game, { $played } was a mistake.
        [blunder] In the game, { $played } was a blunder.
       *[only] Only one move is good here, and it was found in the game.
    }
moments-find-better =
    { $side ->
        [white] Find a better move for White.
       *[black] Find a better move for Black.
    }
moments-find-only =
    { $side ->
        [white] Find it for White.
       *[black] Find it for Black.
    }
moments-hint = Move the piece on { $square }.
moments-show = Show move
moments-skip = Skip

## The verdict on a try. Where a reason follows, that names the move, and $naming is “later”.

moments-judging = Checking { $played }…
moments-no-verdict = The computer could not check that move. Try it again.
moments-right =
    { $naming ->
        [later] Yes, that is the best move.
       *[here] Yes, { $played } is the best move.
    }
moments-as-good = Yes, { $played } is good too. The computer chose { $best }.
moments-shown =
    { $naming ->
        [later] Here is the best move.
       *[here] { $played } is the best move.
    }
moments-as-in-game =
    { $naming ->
        [later] That is the move of the game.
       *[here] { $played } is the move of the game.
    }
moments-still-winning = { $played } still wins, but there is a stronger move.
moments-wrong =
    { $naming ->
        [later] That is not the answer.
       *[here] { $played } is not the answer.
    }
# $cause is a name, such as “Fork”.
moments-misses = What it misses: { $cause }.

## The end

moments-finish = Finish
moments-result = You found { $found } of { $count } at the first try.
moments-row-found = { $played }: found
moments-row-missed = { $played }: missed
moments-train = Train these
moments-add-and-train = Add to My games and train
