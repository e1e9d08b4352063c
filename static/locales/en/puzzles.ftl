## Importing puzzles, and a part of a large table

puzzles-formats = PGN, EPD, or a table with the columns FEN and Solution, up to 100 MB. Or the puzzle database of lichess, as you downloaded it: you then choose a part.
puzzles-choose-part = Choose which puzzles to take from “{ $name }”.
puzzles-least = Lowest rating
puzzles-most = Highest rating
puzzles-no-limit = No limit
puzzles-size = How many
puzzles-part-note = The first puzzles that fit are taken. For a rare theme the whole file is searched, which can take a minute.
puzzles-none-chosen = The file has no puzzle with this rating and theme.
puzzles-no-table = This file is packed or over 100 MB, and such a file must be a table of puzzles, like the one from lichess. Unpack or divide any other first.
puzzles-file-cut = The file ends too early, so nothing was imported. Its download may not have finished.
puzzles-file-damaged = The file is damaged, so nothing was imported. Download it again.
puzzles-window-too-large = Unpacking this file would take too much memory. Unpack it first, and choose the CSV file.
