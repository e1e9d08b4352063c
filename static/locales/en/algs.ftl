## Sets

algs-set-beginner = Beginner
algs-set-two-look-oll = Two-look OLL
algs-set-two-look-pll = Two-look PLL

## Cases of the two-look sets. Other cases keep the names that cubers use everywhere

algs-case-line = Line
algs-case-l-shape = L shape
algs-case-dot = Dot
algs-case-adjacent-swap = Adjacent swap
algs-case-diagonal-swap = Diagonal swap
algs-case-headlights = Headlights
algs-case-no-headlights = No headlights
# A case that has no name, by its place in a list.
algs-case-numbered = No. { $number }

## Groups of the two-look sets

algs-group-edges = Edges
algs-group-corners = Corners

## Groups of OLL, by the shape on top

algs-group-dots = Dots
algs-group-squares = Squares
algs-group-small-lightning = Small lightning bolts
algs-group-big-lightning = Big lightning bolts
algs-group-fish = Fish
algs-group-knight-moves = Knight moves
algs-group-cross = Cross
algs-group-corners-oriented = Corners oriented
algs-group-awkward = Awkward shapes
algs-group-p-shapes = P shapes
algs-group-t-shapes = T shapes
algs-group-c-shapes = C shapes
algs-group-w-shapes = W shapes
algs-group-l-shapes = L shapes
algs-group-lines = Lines

## Groups of PLL

algs-group-corners-only = Corners only
algs-group-edges-only = Edges only
algs-group-adjacent-swap = Adjacent corner swap
algs-group-diagonal-swap = Diagonal corner swap
algs-group-g-permutations = G permutations

## Groups of F2L, by how the corner and the edge lie

algs-group-basic-inserts = Basic inserts
algs-group-split-same = Split, same colour on top
algs-group-split-different = Split, different colours on top
algs-group-joined-wrongly = Joined the wrong way
algs-group-cross-colour-on-top = Cross colour on top
algs-group-corner-in-slot = Corner in the slot
algs-group-edge-in-slot = Edge in the slot
algs-group-both-in-slot = Both in the slot

## Why moves are not an algorithm for a case. Each follows a colon, so it has no capital or full stop

algs-other-case = these moves solve { $name }, which is another case
algs-disturbs = these moves disturb pieces that were already solved
algs-unsolved = these moves leave the case unsolved
algs-too-long = an algorithm has at most { $most } moves

## Why a list cannot be read. The causes are written in the same way

algs-list-error = Line { $line }, column { $column }: { $cause }.
algs-no-effect = these moves leave the cube solved
algs-no-moves = this cell has no moves
algs-semicolon = write a comma here for a commutator, or a colon for a setup
algs-too-many = a set holds at most { $algorithms } algorithms and { $kilobytes } KB of text
algs-which-column = several columns hold moves, and no header says which is the algorithm
algs-out-of-column = these moves are not in the column of the algorithms
algs-unlabelled = this cell of the grid has no letter above it or beside it
