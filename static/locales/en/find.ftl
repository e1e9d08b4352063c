## The form

find-form = Search
find-kind = Search
find-kind-few-pieces = Few pieces
find-kind-keep-stickers = Keep stickers
find-kind-solve-case = Solve a case
find-few-pieces-about = Lists every way to move only a few pieces, once each and shortest first.
find-most-moves = Most moves
find-most-results = Most results
find-most-pieces = Most pieces off
find-keep-face = Keep the top face
find-keep-going = Keep going with longer, random ones
find-fold-top = Fold turns of the top into one result
find-mask = Stickers to keep: choose, or paint the net
find-mask-own = Your own
find-move-set = Moves
find-move-set-all = All layers
find-move-set-outer = Outer faces
find-move-set-rows-columns = Rows and columns, top fixed
find-move-set-typed = Typed generators
find-generators = Generators
find-search = Search
find-use-length =
    { $count ->
        [one] Use { $count } move
       *[other] Use { $count } moves
    }

## Stickers that are kept, or that count

find-preset-cross = Cross
find-preset-first-face = First face
find-preset-first-layer = First layer
find-preset-first-two-layers = First two layers
find-preset-all-but-last-layer = All but the last layer
find-preset-corners = All corners
find-preset-edges = All edges
find-preset-centres = Centres
find-preset-cross-and-pair = Cross and a pair
find-preset-first-block = First block
find-preset-last-layer-oriented = Last layer oriented
find-counts = What counts
find-counts-everything = Everything
find-counts-painted = Your own stickers
find-counts-paint-hint = Paint the stickers to ignore, as they lie on the solved cube.

## A case

find-given = Give the case as
find-given-algorithm = Algorithm
find-given-setup = Setup
find-given-cycle = Cycle
find-given-paint = Paint
find-algorithm-field = An algorithm that solves the case
find-setup-field = Moves that set the case up
find-setup-placeholder = A scramble or a setup
find-cycle-field = Stickers to cycle, by name or Speffz letter
find-cycle-placeholder = UFR UBL RDF, or C A P
find-auf = Free top turns (AUF)
find-paint-colour = Paint { $colour }
find-paint-clear = Back to a solved cube

## Examples

find-examples = Examples
find-example-three-pieces = Three pieces that leave the top alone
find-example-u-permutation = The U permutation from R and U
find-example-edge-tricks = Edge tricks from M and U
find-example-last-layer = Last-layer algorithms
find-example-commutators = Commutators on the 4×4
find-example-t-permutation = Every short T permutation
find-example-sune = Other ways to do a Sune
find-example-corner-cycle = A blindfold corner cycle
find-example-cross = The best cross of a scramble

## What a search will take

find-needs-memory = Needs about { $memory } of memory for each core.
find-megabytes = { $count } MB
find-gigabytes = { $count } GB
find-takes-a-moment = A full search takes a moment.
find-takes-seconds =
    { $count ->
        [one] A full search takes about { $count } second.
       *[other] A full search takes about { $count } seconds.
    }
find-takes-minutes =
    { $count ->
        [one] A full search takes about { $count } minute.
       *[other] A full search takes about { $count } minutes.
    }
find-takes-hours =
    { $count ->
        [one] A full search takes about { $count } hour.
       *[other] A full search takes about { $count } hours.
    }
find-takes-days =
    { $count ->
        [one] A full search takes about { $count } day.
       *[other] A full search takes about { $count } days.
    }
find-takes-years = A full search takes years.

## Why a search cannot start

find-bad-link = The link’s “{ $name }” cannot be read, so this is an example.
find-bad-generators = Generators, column { $column }: { $cause }.
find-bad-moves = These moves cannot be read: { $cause }.
find-bad-facelets = These colours cannot be read: { $cause }.
find-no-case = Type or paste a case to search for.
find-mend-case = Mend the case above, and then search.
find-bad-length = The length is a number of moves from 1 to { $most }.
find-bad-pieces = The most pieces off is a number from 1 to { $most }.
find-no-moves = Give at least one move to search with, such as R U.
find-other-size = The mask and the moves must be for a { $size } cube.
find-nothing-kept = Choose at least one sticker to keep.
find-everything-kept = Leave some stickers free to change.
find-too-large = This search needs { $needed } of memory, over the limit of { $limit }.
find-far-too-large = This search needs more than { $needed } of memory, over the limit of { $limit }.
find-longest-that-fits =
    { $count ->
        [one] The longest that fits is { $count } move.
       *[other] The longest that fits is { $count } moves.
    }
find-nothing-fits = No search fits in so little.
find-out-of-memory = This device cannot spare the { $memory } that the search needs.
find-could-not-start = This search could not start. Reload the page and try again.

## Why a cycle cannot be read

find-cycle-too-short = A cycle needs at least two pieces, such as UFR UBL RDF or C A P.
find-cycle-no-such-piece = A { $size } cube has no piece “{ $name }”.
find-cycle-other-kind = “{ $name }” is another kind of piece than the one before it.
find-cycle-repeated = The piece “{ $name }” comes twice.

## Why a case is not searched

find-nothing-counts = Choose at least one sticker that counts.
find-already-solved = The case is already solved.
find-solved-by-auf = The case needs only a turn of the top.
find-needs-other-hold = These moves can solve the case only with the cube held another way.
# $place is a position on the cube, such as UFR.
find-piece-stranded =
    { $kind ->
        [corner] These moves cannot solve the case: they cannot take the corner at { $place } home.
        [edge] These moves cannot solve the case: they cannot take the edge at { $place } home.
        [wing] These moves cannot solve the case: they cannot take the wing at { $place } home.
       *[centre] These moves cannot solve the case: they cannot take the centre at { $place } home.
    }
find-piece-turned =
    { $kind ->
        [corner] These moves cannot solve the case: the corner at { $place } would always arrive twisted.
        [edge] These moves cannot solve the case: the edge at { $place } would always arrive flipped.
        [wing] These moves cannot solve the case: the wing at { $place } would always arrive flipped.
       *[centre] These moves cannot solve the case: the centre at { $place } would always arrive flipped.
    }
find-pieces-out-of-order =
    { $kind ->
        [corner] These moves cannot solve the case: they cannot put the corners in the right order.
        [edge] These moves cannot solve the case: they cannot put the edges in the right order.
        [wing] These moves cannot solve the case: they cannot put the wings in the right order.
       *[centre] These moves cannot solve the case: they cannot put the centres in the right order.
    }
find-some-piece-turned =
    { $kind ->
        [corner] These moves cannot solve the case: some corner would always be left twisted.
        [edge] These moves cannot solve the case: some edge would always be left flipped.
        [wing] These moves cannot solve the case: some wing would always be left flipped.
       *[centre] These moves cannot solve the case: some centre would always be left flipped.
    }
find-kinds-conflict = These moves cannot solve the case: they can solve each kind of piece, but not all kinds at once.

## How a search stands

find-invitation = Choose what to look for, then press Search.
find-results = Results
find-progress = Search progress
find-result-count =
    { $count ->
        [one] { $count } result on the { $size }
       *[other] { $count } results on the { $size }
    }
find-solution-count =
    { $count ->
        [one] { $count } solution on the { $size }
       *[other] { $count } solutions on the { $size }
    }
find-ended = { $results }. { $standing }
find-searching = Searching.
find-sampling = Trying longer sequences at random.
find-not-searched = Not searched.
find-stopped-after = Stopped after { $seconds } s.
find-reached-limit = Reached the limit on results.
find-finished-at-once = Finished at once.
find-finished-in = Finished in { $seconds } s.
find-complete-up-to =
    { $count ->
        [one] Complete up to { $count } move.
       *[other] Complete up to { $count } moves.
    }
find-earlier-results-kept = The earlier results are in the Library.
find-back-to-earlier-results = Back to them

## When nothing is listed

find-advice-wait = Results appear here as they are found.
find-advice-refused = Change the case, what counts or the moves, and search again.
find-advice-stopped = Nothing was found before the search stopped.
find-advice-case = No solution is that short. Allow more moves, or other ones.
find-advice-mask = No such sequence exists. Allow more moves, or keep fewer stickers.
find-advice-kept-face = No such sequence exists. Allow more moves or pieces, or let the top face change.
find-advice-pieces = No such sequence exists. Allow more moves or more pieces.
find-advice-filter = No result fits the filter.

## A result

find-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
find-moves-or-fewer =
    { $count ->
        [one] { $count } move, or fewer
       *[other] { $count } moves, or fewer
    }
find-face-turns =
    { $count ->
        [one] { $count } face turn
       *[other] { $count } face turns
    }
find-quarter-turns =
    { $count ->
        [one] { $count } quarter turn
       *[other] { $count } quarter turns
    }
find-slice-turns =
    { $count ->
        [one] { $count } slice turn
       *[other] { $count } slice turns
    }
find-effort = effort { $effort }
# $face is where the face that was on top has gone.
find-changed-hold =
    { $face ->
        [R] Ends with { $colour } on top, and the kept face on the right
        [F] Ends with { $colour } on top, and the kept face in front
        [D] Ends with { $colour } on top, and the kept face below
        [L] Ends with { $colour } on top, and the kept face on the left
       *[B] Ends with { $colour } on top, and the kept face at the back
    }
find-commutator-in-moves = Shortest commutator found in these moves
find-commutator-in-any-layers = Shortest commutator found in any layers
find-crosses = The shortest cross of each colour
find-cross-of-colour = Cross on { $colour }
find-solved-in-other-hold = These moves cannot turn the cube back, so it ends up solved but held another way.
find-copied = Sequence copied.
find-keep = Keep in the library
find-open-in-replay = Open in Replay

## Sorting and exporting

find-sort = Sort
find-sort-shortest = Shortest first
find-sort-fewest-pieces = Fewest pieces first
find-sort-newest = Newest first
find-sort-effort = Least effort first
find-sort-face-turns = Fewest face turns (HTM)
find-sort-quarter-turns = Fewest quarter turns (QTM)
find-sort-slice-turns = Fewest slice turns (STM)
find-export-text = Text
find-shown =
    { $count ->
        [one] { $count } shown
       *[other] { $count } shown
    }

## The filter

find-filter = Filter
# The examples here and in the placeholders must be readable with the filter’s words below.
find-filter-example = 3 corners, 8 moves, no S
find-filter-case-example = 14 moves, no F2
find-filter-placeholder = Filter: 3 corners, no S
find-filter-case-placeholder = Filter: 14 moves, no F2
find-filter-unreadable = The filter leaves out “{ $term }”: it is not an effect, a length or moves of the { $size }. Put a comma between terms, as in “{ $example }”.
find-filter-case-unreadable = The filter leaves out “{ $term }”: it is not a length or moves of the { $size }. Put a comma between terms, as in “{ $example }”.

## The words that the filter reads

# These are never shown. Each is a list of words that mean the same, with spaces between them.
# A word in Latin letters may be typed cut short, and one in another script needs no space around
# it. The order of words in a term is free, except that a number comes before “pairs” and “sets”.
# The English words are read in every language.

# From 1 to 12, with commas between the numbers.
find-word-numbers = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
find-word-cycles = cycles cycled
find-word-swaps = swaps swapped
find-word-twists = twists twisted
find-word-flips = flips flipped
find-word-corners = corners
find-word-edges = edges
find-word-wings = wings
find-word-centres = centres centers
find-word-pairs = pairs
find-word-sets = sets
find-word-moves = moves turns
find-word-pieces = pieces
find-word-and = and
# Before or after a term, these exclude the results that fit it.
find-word-without = no not without
# Words that are passed over, such as counters and particles.
find-word-ignored = of off

## Titles in the Library

find-title = { $size }, { $goal }, { $scope }
find-title-endless = { $size }, { $goal }, { $scope }, and longer
find-title-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
find-title-pieces-below-top =
    { $count ->
        [one] { $count } piece below the top face
       *[other] { $count } pieces below the top face
    }
find-title-keeping =
    { $preset ->
        [cross] keeping cross
        [first-face] keeping first face
        [first-layer] keeping first layer
        [first-two-layers] keeping first two layers
        [corners] keeping all corners
        [edges] keeping all edges
        [centres] keeping centres
       *[all-but-last-layer] keeping all but the last layer
    }
find-title-keeping-stickers =
    { $count ->
        [one] keeping { $count } sticker
       *[other] keeping { $count } stickers
    }
find-title-painted-case = a painted case
find-title-empty-case = a case
find-title-setup = the case after { $text }
find-title-algorithm = the case of { $text }
find-title-cycle = the cycle { $text }
find-title-all-layers =
    { $count ->
        [one] up to { $count } move
       *[other] up to { $count } moves
    }
find-title-outer-faces =
    { $count ->
        [one] up to { $count } move of the outer faces
       *[other] up to { $count } moves of the outer faces
    }
find-title-rows-columns =
    { $count ->
        [one] up to { $count } move of rows and columns
       *[other] up to { $count } moves of rows and columns
    }
find-title-generators =
    { $count ->
        [one] up to { $count } move of { $generators }
       *[other] up to { $count } moves of { $generators }
    }
find-title-result = { $moves }: { $effect }
find-title-solution = Solution: { $moves }
