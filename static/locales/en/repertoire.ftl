## On the board

repertoire-learn = Learn
repertoire-add-to = Add to repertoire
repertoire-start =
    { $side ->
        [white] Start one for White
       *[black] Start one for Black
    }
repertoire-no-line-yet = Choose a repertoire. Then play moves on the board, and add each line that you want to learn.
repertoire-add-line = Add this line
repertoire-added = Added
repertoire-line-added = The line is now in { $name }.
repertoire-leave = Stop adding lines

## In Train

repertoire-invitation-text = Build a repertoire line by line on the board, or bring any PGN with variations. Cubemate plays the other side, asks for your moves, and shows which replies you have no answer to.
repertoire-from-nothing = Start from nothing
repertoire-blank = This repertoire has no moves yet. Play a line on the board, and add it there.
repertoire-add-lines = Add lines on the board
repertoire-added-lines = Added lines
repertoire-remove-line = Remove this line
repertoire-line-removed = The line is no longer in the repertoire.

## Comparing it with games

repertoire-comparison = What you will meet
repertoire-against = Compare with
repertoire-opponent = Opponent
repertoire-anyone = Anyone
repertoire-bring-games = Bring in your games
repertoire-no-own-games =
    { $side ->
        [white] Once you have games as White here, this lists the replies in them that the repertoire does not answer.
       *[black] Once you have games as Black here, this lists the replies in them that the repertoire does not answer.
    }
repertoire-own-games =
    { $side ->
        [white] { $count ->
                [one] Your one game as White
               *[other] Your { $count } games as White
            }
       *[black] { $count ->
                [one] Your one game as Black
               *[other] Your { $count } games as Black
            }
    }
repertoire-their-games =
    { $side ->
        [white] { $count ->
                [one] One game by { $name } as White
               *[other] { $count } games by { $name } as White
            }
       *[black] { $count ->
                [one] One game by { $name } as Black
               *[other] { $count } games by { $name } as Black
            }
    }
repertoire-all-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
repertoire-count-and-score =
    { $side ->
        [white] { $count ->
                [one] { $count } game · White scored { $score }%
               *[other] { $count } games · White scored { $score }%
            }
       *[black] { $count ->
                [one] { $count } game · Black scored { $score }%
               *[other] { $count } games · Black scored { $score }%
            }
    }
repertoire-gaps = Replies that you have no answer to
repertoire-no-gaps = In none of these games does the other side leave the repertoire.
repertoire-covered = Where their games meet your repertoire
repertoire-answer = Choose an answer
