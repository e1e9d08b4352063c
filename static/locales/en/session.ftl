## The daily session

session-daily = Today’s session
session-about-first = Start with a few minutes of puzzles, which follow your level as you solve. Whatever you miss comes back just before you would forget it.
session-about = A mix of the cards that are due, new mistakes from your games and puzzles at your level.
# $motifs is a list of names, such as “Fork and Pin”.
session-weak-motifs = Your weak spots come more often: { $motifs }.
session-new-mistakes = New mistakes
session-length = Length of the session
session-minutes = { $minutes } min
session-start = Start
session-invitation = Your own mistakes teach you the most. Give your lichess or chess.com name, and they join the session.
session-fetch-games = Bring in my games

## A session that was left

session-daily-paused = Today’s session is paused
session-unfinished = You left a session unfinished
session-time-left = Time left
session-share = { $right } of { $count }
session-resume = Go on
session-finish = Finish

## During a session

session-preparing = Preparing the session
session-pause = Pause the session
session-time-spent = Time spent
session-minutes-left = { $minutes } min left
session-paused = Paused at { $minutes } min left
session-last-exercise = Last exercise
session-solution = Solution
session-wrong = { $played } is not the answer.
session-misses = { $played } misses a stronger move.
session-as-in-game = That is the move of the game.
session-not-the-puzzles = { $played } is a good move too, but the puzzle asks for another.
# $reason is one or more whole sentences about the move that was played in the game.
session-in-the-game = In the game: { $reason }

## A new line, which is shown before it is asked

session-new-line = This line is new.
session-copy-move = This line is new. Follow the arrow: { $played }.
session-not-the-line = That is another move.
session-line-shown = That is the line. Now play it from memory.
session-make-move = Play it
session-ask-at-once = Just ask me
session-play-it = Try it from memory

## The summary

session-daily-over = Today’s session is done
session-time = Time
session-went-well = Went well
session-to-practise = To practise
session-topic-mistakes = Mistakes from your games
session-topic-puzzles = Puzzles
session-no-puzzles = The puzzles could not be loaded, so this session had none. Check your connection and start another.
session-practise = Puzzles: { $motif }
session-more = { $minutes } more minutes

## The puzzle rating

session-my-level = My level
session-rating = Puzzle rating
session-rating-provisional = Puzzle rating (provisional)
session-puzzles-tried = Rated puzzles tried
session-library-tries =
    { $count ->
        [one] { $count } result of a puzzle
       *[other] { $count } results of puzzles
    }
