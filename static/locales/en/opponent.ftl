## Choosing the opponent. $band is one of the names below, and $opponent is opponent-label or opponent-full.

opponent-rating = Rating
opponent-label = { $rating }, { $band }
opponent-suggested = { $opponent } (suggested)
opponent-newcomer = Just started
opponent-newcomer-about = Knows the moves, and overlooks most captures.
opponent-beginner = Beginner
opponent-beginner-about = Often leaves a piece to be taken.
opponent-casual = Casual player
opponent-casual-about = Sees most captures, but few tricks.
opponent-improver = Improver
opponent-improver-about = Knows some openings, and slips up now and then.
opponent-club = Club player
opponent-club-about = Punishes simple mistakes.
opponent-expert = Strong player
opponent-expert-about = Seldom misses a tactic.
opponent-full = Full strength
opponent-full-about = Plays as well as it can.
opponent-first-guess = The suggestion will follow your results.
opponent-player = Computer, rated { $rating }
opponent-player-full = Computer, full strength
opponent-next = Next opponent: { $opponent }
opponent-bad-link = The link’s opponent is not a rating from 400 to 2200, so choose one here.
opponent-library-results =
    { $count ->
        [one] { $count } result against the computer
       *[other] { $count } results against the computer
    }

## The coach. Each warning is followed by opponent-take-that-back.

opponent-coach = Coach
opponent-with-coach = A coach warns of blunders and gives hints in words
opponent-take-that-back = Take that back?
opponent-play-on = Play on
opponent-coach-off = Turn coach off
opponent-warning-taken =
    { $role ->
        [queen] Your queen can be taken.
        [rook] Your rook can be taken.
        [bishop] Your bishop can be taken.
        [knight] Your knight can be taken.
       *[pawn] Your pawn can be taken.
    }
opponent-warning-material = That loses material.
opponent-warning-mate = You can be checkmated.
opponent-warning-missed-mate = You had checkmate in one move.
opponent-warning-stalemate = That can end in stalemate, which is a draw.

## Hints. $piece is reasons-piece or reasons-piece-on.

opponent-show-move = Show the move
opponent-hint-move = Try { $played }.
opponent-hint-mate =
    { $count ->
        [one] You can give checkmate in one move.
       *[other] You can force checkmate in { $count } moves.
    }
opponent-hint-win = You can win { $piece }.
opponent-hint-save = Your opponent threatens to take { $piece }.
opponent-hint-recapture = You can take back on { $square }.
opponent-hint-stop-mate = Your opponent threatens checkmate.
opponent-hint-fork = Look for a fork: one piece attacks two at once.
opponent-hint-pin = Look for a pin: a piece cannot move without exposing a greater one.
opponent-hint-skewer = Look for a skewer: attack a piece, and win the one behind it.
opponent-hint-discovery = Look for a discovered attack: one piece moves out of another’s way.
opponent-hint-trap = You can trap a piece, so that it has no safe square.
opponent-hint-promotion = You can get a pawn promoted.
opponent-hint-material = You can win material.
opponent-hint-draw = You can force a draw.
opponent-hint-castle = This is a good moment to castle.
opponent-hint-piece = Look for a good move with { $piece }.
