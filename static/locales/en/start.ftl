## The large choices

start-choices = What would you like to do?
start-replay = Replay cube moves
start-replay-about = Watch any sequence, turn by turn.
start-board = Chess board
start-board-about = Play, study and review games.
start-learn-cube = Learn the cube
start-learn-cube-about = From nothing to a first solve.
start-learn-chess = Learn chess
start-learn-chess-about = From the moves to a first game.
start-solve = Solve my cube
start-solve-about = Scan it, then follow along.
start-timer = Time my solves
start-timer-about = Scrambles and averages.
start-algorithms = Learn algorithms
start-algorithms-about = F2L, OLL, PLL or your own.
start-chess-train = Train at chess
start-chess-train-about = Puzzles, openings and your mistakes.

## The place to paste

start-paste = Paste anything
start-paste-hint = Moves, a game, a link, times…
start-open = Open
start-pick = Choose a file

## What is due

start-due = Due today
start-due-chess =
    { $count ->
        [one] { $count } chess card
       *[other] { $count } chess cards
    }

## The last work

start-recent = Your last work
start-recent-none = Sequences, cubes and games that you work on are kept in this browser, and are listed here.
start-untitled = Untitled
start-library = All your work
