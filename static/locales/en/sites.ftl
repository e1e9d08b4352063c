## Failures. $site is lichess or chess.com

sites-not-found = { $site } has no player called “{ $name }”. Check the spelling; a closed account cannot be fetched either.
sites-nothing-there = { $site } has nothing at that address.
sites-gone = { $site } says that these games are gone for good, so it will not be asked for them again.
sites-paused = { $site } has had too many requests. Wait a minute, then try again.
sites-still-paused = { $seconds ->
    [one] { $site } has asked us to wait a minute. Try again in one second.
   *[other] { $site } has asked us to wait a minute. Try again in { $seconds } seconds.
}
sites-needs-token = lichess wants a personal token for this. Enter one under “More options” in Train’s Mistakes tab.
sites-bad-token = lichess does not accept your token. Correct it or clear it under “More options” in Train’s Mistakes tab.
sites-refused = { $site } has refused the request. Try again later.
sites-server-fault = { $site } has a problem of its own just now. Try again later.
sites-garbled = { $site } answered with something other than games. Try again later.
sites-cut = The connection to { $site } was cut. Try again to get the rest.
sites-stalled = { $site } has stopped answering. Try again to get the rest.
sites-offline = You are offline, so { $site } cannot be reached. Try again once you are connected.
sites-unreachable = { $site } cannot be reached. You may be offline, or something may be blocking it.
sites-busy = Another tab is fetching from { $site }. Try again when it has finished.
sites-not-stored = The games from { $site } could not be saved in this browser. They will be fetched again next time.

## Links

sites-link-note = This link holds no moves, so loading it fetches them from lichess.
sites-link-fetching = Fetching from lichess
sites-chesscom-link = chess.com does not let other sites fetch a game by its link. Copy the PGN from the game’s Share button and paste that, or fetch your games by name in Train’s Mistakes tab.
sites-no-such-game = lichess has no game at this link.
sites-no-such-study = lichess has no public study at this link. A private one needs your token, under “More options” in Train’s Mistakes tab.
sites-link-variant = This is a game of { $variant }. Cubemate plays only chess and Chess960.
# $cause is one or two whole sentences.
sites-study-in-part = { $count ->
    [one] Only the study’s first chapter has arrived. { $cause }
   *[other] Only the study’s first { $count } chapters have arrived. { $cause }
}

## The form

sites-name-at = Name on { $site }
sites-fetch = Fetch my games
sites-fetch-new = Fetch new games
sites-fetch-theirs = Fetch their games
sites-fetch-older = Fetch { $count } older games
sites-what-is-sent = One name is enough. It goes to its own site when you press the button, and you need no password.
sites-no-name = Enter a name on lichess or chess.com first.
sites-bad-name = “{ $text }” is not a name on { $site }. Enter the username, or paste the address of its profile.
sites-more-options = More options
sites-how-many = How many from each site
sites-latest = The latest { $count }
sites-token = lichess token (optional)
sites-token-note = Needed only if lichess asks for one, or for a private study. It stays in this browser, is in no backup, and goes to lichess alone.
sites-make-token = Make a token
sites-opponent = An opponent’s games
sites-opponent-text = Prepare for someone: their latest games become a collection of their own, apart from yours.
sites-compare = Compare with my repertoire
sites-open-collection = Open on the board

## Progress and results

sites-fetching = Fetching games
sites-so-far = { $count ->
    [one] { $site }: one game so far…
   *[other] { $site }: { $count } games so far…
}
sites-asking = Asking { $site }…
sites-new-games = { $count ->
    [one] One new game from { $site }.
   *[other] { $count } new games from { $site }.
}
sites-no-new-games = No new games on { $site }.
sites-no-games = “{ $name }” has played no games on { $site } yet.
sites-no-older-games = There are no older ones.
sites-stopped = { $count ->
    [one] Stopped, with one new game from { $site }.
   *[other] Stopped, with { $count } new games from { $site }.
}
sites-left-out-variants = { $count ->
    [one] One game was left out, since Cubemate does not play its variant: { $variants }.
   *[other] { $count } games were left out, since Cubemate does not play their variants: { $variants }.
}
sites-left-out-without-moves = { $count ->
    [one] One game was left out, since it came without its moves.
   *[other] { $count } games were left out, since they came without their moves.
}
sites-left-out-months = { $count ->
    [one] One month’s games were left out, since chess.com no longer has them or keeps them elsewhere.
   *[other] The games of { $count } months were left out, since chess.com no longer has them or keeps them elsewhere.
}
