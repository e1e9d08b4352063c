## Dropping

incoming-drop = Drop it anywhere to open it

## Why another page has opened

incoming-led-to-moves = That looks like cube moves, so this is Replay. Go back to return to where you were.
incoming-led-to-facelets = That looks like a cube’s colours, so this is Solve. Go back to return to where you were.
incoming-led-to-photos = That is a picture, so this is Solve, which reads photos of a cube. Go back to return to where you were.
incoming-led-to-times = That looks like solve times, so this is the Timer. Go back to return to where you were.
incoming-led-to-algorithms = That looks like a list of algorithms, so this is Train. Go back to return to where you were.
incoming-led-to-games = That looks like chess, so this is the board. Go back to return to where you were.
incoming-led-to-position = That looks like a chess position, so this is the board. Go back to return to where you were.
incoming-led-to-puzzles = That looks like chess puzzles, so this is Train. Go back to return to where you were.
incoming-led-to-backup = That is a backup, so this is the Library. Go back to return to where you were.

## Several files

incoming-waiting =
    { $count ->
        [one] “{ $name }” has not been opened yet.
       *[other] { $count } files have not been opened yet, starting with “{ $name }”.
    }
incoming-open-next = Open next

## Refusals

incoming-unknown-text = Cubemate does not recognise this text. It reads cube moves, facelets, times and algorithms; chess games, positions and puzzles; links to these; and its own backups.
incoming-unknown-file = Cubemate does not recognise “{ $name }”. It reads photos of a cube, its own backups, and text files of moves, times, algorithms, games or puzzles. Unpack a compressed file first.
incoming-large-file = “{ $name }” is too large: the limit for cube moves is 1 MB.
incoming-unreadable-file = “{ $name }” could not be read. If it is a folder, choose the files in it.
incoming-not-received = What was sent to Cubemate could not be read. Paste it, or choose the file here.
