## The halves and their pages

shell-cube = Cube
shell-chess = Chess
shell-start = Start
shell-replay = Replay
shell-play = Play
shell-timer = Timer
shell-solve = Solve
shell-find = Find
shell-train = Train
shell-board = Board
shell-learn = Learn
shell-library = Library

## The header

shell-sections = Sections
shell-pages = Pages
shell-menu = Menu
shell-language = Language
shell-light-theme = Light theme
shell-dark-theme = Dark theme
shell-help = Help

## Notices

shell-dismiss = Dismiss
shell-no-such-page = There is no such page, so this is the start page.
shell-page-unavailable = This page could not be loaded. Check the connection. Your work is as you left it.
shell-language-unavailable = That language could not be loaded. Check the connection, and choose it again.
shell-copy-refused = The browser did not allow copying. Select the text and copy it by hand.

## Files that the user is given

shell-file-not-made = The file could not be made.
shell-file-too-large = This file is too large for a download, and has not been saved.
shell-save-as = Save it as…
shell-file-saved = Saved { $name }.
shell-file-not-saved = { $name } has not been saved.
shell-file-not-written = { $name } could not be saved: the disk is full, or this browser cannot write so large a file.
shell-file-ready = The file is ready.
shell-send = Send it
shell-share-refused = The browser would not share the file. Export it instead, and send that.
