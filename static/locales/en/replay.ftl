## The cube

replay-solved = Solved
replay-pieces-off =
    { $count ->
        [one] { $count } piece off
       *[other] { $count } pieces off
    }
# $standing is one of the two above.
replay-announce-move = Move { $step }: { $turn }. { $standing }.
replay-announce-start = Move 0: the start. { $standing }.

## The fields

replay-panel = Sequence
replay-setup = Setup
replay-moves = Moves
replay-setup-placeholder = A scramble, if any
replay-moves-placeholder = Type or paste moves, or a link
replay-error = { $field }, line { $line }, column { $column }: { $cause }.
replay-go-to-error = Go to the error
replay-before-error = The cube is as it was before the error.
replay-read-inner = Read it as one inner layer
replay-read-wide = Read it as wide
replay-read-commutator = Read it as a commutator
replay-make-setup = Make it the setup

## Tools

replay-simplify = Simplify
replay-invert = Invert
replay-mirror = Mirror
replay-expand = Expand
replay-versions = Earlier versions
replay-end-solved = End solved
replay-end-at-setup = End at the setup
replay-tool-refused = Nothing was changed, because in the result { $cause }.

## What the moves do

replay-solves-setup = The moves solve the setup
replay-left-unsolved = Left unsolved: { $state }
replay-cycles = Piece cycles
replay-face-turns = Face turns (HTM)
replay-quarter-turns = Quarter turns
replay-slice-turns = Slice turns
# How often the sequence is repeated before the cube is solved again.
replay-order = Order

## The stages of a solve

replay-stages = Stages of this solve
replay-stages-unit = Turns (STM)
replay-stage-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
replay-stage-cross = Cross
# $crosses has an X for each pair that came with the cross.
replay-stage-extended-cross = { $crosses }-cross
replay-stage-pair = Pair { $number }
replay-stage-pairs = Pairs { $first }–{ $last }
replay-stage-skipped = skipped
replay-shortest-cross =
    { $count ->
        [one] Shortest { $colour } cross, { $count } face turn:
       *[other] Shortest { $colour } cross, { $count } face turns:
    }

## Taking it elsewhere

replay-copy = Copy the sequence
replay-copied = Sequence copied.
replay-solve = Solve
replay-find = Find algorithms
replay-copy-link = Copy link
replay-net-svg = Net as SVG
replay-net-png = Net as PNG
replay-net-text = Net as text
replay-net-copied = Net copied.

## Links, pastes and files

replay-not-stored = That sequence is not stored in this browser.
replay-bad-size = This link's size cannot be shown: a cube's size is a number from 2 to 7. It is read as a 3×3.
replay-not-text = Replay reads moves from one text file of up to 1 MB.

## Examples

replay-examples = Examples
replay-examples-prompt = Examples…
replay-example-t = T permutation
replay-example-u = U permutation
replay-example-sune = Sune
replay-example-commutator = Corner commutator
replay-example-superflip = Superflip
replay-example-chequerboard = Chequerboard
replay-example-cube-in-cube = Cube in a cube
replay-example-corner-swap = 2×2 corner swap
replay-example-edge-flip = 4×4 edge flip (OLL parity)
replay-example-edge-swap = 4×4 edge swap (PLL parity)
replay-example-big-chequerboard = 7×7 chequerboard
replay-example-solve = A CFOP solve
