## The stages, and the parts of them

lesson-label = Lesson
lesson-stages = Stages
lesson-stage-cross = Cross
lesson-stage-first-layer = First layer
lesson-stage-second-layer = Second layer
lesson-stage-last-layer = Last layer
lesson-stage-f2l = F2L
lesson-stage-oll = OLL
lesson-stage-pll = PLL
lesson-stage-shortcut = Nearly solved
lesson-title = { $stage }: { $part }
lesson-case-title = { $name } ({ $nickname })
lesson-perm = { $name } perm
lesson-part-hold = hold the cube
lesson-part-daisy = the daisy
lesson-part-petal-down = a petal goes down
lesson-part-corner = a corner
lesson-part-edge-left = edge to the left
lesson-part-edge-right = edge to the right
lesson-part-free-piece = free a piece
lesson-part-top-cross = the top cross
lesson-part-top-face = the top face
lesson-part-corners = the corners
lesson-part-edges = the edges
lesson-part-align-top = line up the top

## The beginner’s algorithms, which the explanations call by these names

lesson-algorithm-right-hand = Right-hand move
lesson-algorithm-left-hand = Left-hand move
lesson-algorithm-edge-right = Edge to the right
lesson-algorithm-edge-left = Edge to the left
lesson-algorithm-top-cross = Top cross
lesson-algorithm-fish = Fish
lesson-algorithm-corner-cycle = Corner cycle
lesson-algorithm-edge-cycle = Edge cycle

## What to look for, and why
## $bottom is the colour that is solved first, $top its opposite, and $piece is such as “white-red”.
## Colours arrive as their plain names, so put them beside a word that this form suits.

lesson-hold = Turn the whole cube so that { $bottom } is built at the bottom. What is finished then stays out of your way.
lesson-petal = Find the { $piece } edge and bring it to the top, { $bottom } up. Four of these make a daisy round the { $top } centre, which is easier to build than the cross.
lesson-petal-down = Turn the top until the petal’s { $side } sticker meets the { $side } centre, and face it. Half a turn then takes it down into the cross.
lesson-corner-left = Bring the { $piece } corner above its place, at the front. Its { $bottom } sticker is then on the left, so the left-hand move puts it in.
lesson-corner-right = Bring the { $piece } corner above its place, at the front. Its { $bottom } sticker is then on the right, so the right-hand move puts it in.
lesson-corner-up = Bring the { $piece } corner above its place, at the front. Its { $bottom } sticker is then on top, so it takes the right-hand move three times.
lesson-lift-corner = No { $bottom } corner is left on top, but the { $piece } one is wrong at the bottom. Hold it at the front right, and the right-hand move lifts it out.
lesson-edge-left = The { $piece } edge has no { $top }, so it belongs in the middle layer. Match it with the centre in front; its top colour says that it goes to the left.
lesson-edge-right = The { $piece } edge has no { $top }, so it belongs in the middle layer. Match it with the centre in front; its top colour says that it goes to the right.
lesson-lift-edge = Every edge on top has { $top }, but the { $piece } edge is wrong in the middle layer. Hold it at the front right and put any edge in, which lifts it out.
lesson-top-dot = Look at the { $top } edges on top, and not at the corners. They make only a dot, and the algorithm turns that into an L.
lesson-top-hook = Look at the { $top } edges on top, and not at the corners. They make an L: hold it at the back and left, and the algorithm turns that into a line.
lesson-top-line = Look at the { $top } edges on top, and not at the corners. They make a line: hold it from left to right, and the algorithm turns that into the cross.
lesson-no-corner-up = No corner shows { $top } on top: turn the top until the front left corner has { $top } on its left. The fish then leaves just one corner right.
lesson-one-corner-up = One corner shows { $top } on top: put it at the front left. The fish twists the other three, and may be needed twice.
lesson-two-corners-up = Two corners show { $top } on top: turn the top until the front left corner has { $top } facing you. The fish then leaves just one corner right.
lesson-headlights = Find the side whose two top corners match, like headlights, and put it at the back. The corner cycle then makes all four sides match.
lesson-no-headlights = No side has two matching top corners. The corner cycle, from any side, gives you one that has.
lesson-one-side-finished = One side is finished: hold it at the back. The edge cycle moves the other three edges round, and may be needed twice.
lesson-no-side-finished = No side is finished yet. The edge cycle, from any side, finishes one.
lesson-align-top = The top corners are in the right order. Turn the top until they match the sides below.
lesson-shortcut = This cube is only a few turns from solved, so it needs no method. Just turn them back.
lesson-cross = Find the four { $bottom } edges and plan them together. No way of putting them round the { $bottom } centre, each matching its side, is shorter than this.
lesson-free-pair = The { $piece } edge or its corner is stuck in another slot. Open that slot, turn the piece away and close it again, which keeps the cross.
lesson-f2l-case = Find the { $piece } edge and its { $bottom } corner, and hold their slot at the front right. They go in together as a pair; sheets list this under “{ $group }”.
lesson-oll-case = Look only at where { $top } shows: this pattern is one of the “{ $group }” cases. Its algorithm turns the whole top { $top }.
lesson-pll-case = Look at the blocks of one colour round the top layer: this is one of the “{ $group }” cases. Its algorithm moves every piece to its place.
lesson-out-of-sight = Out of sight now, at { $places }.

## Practising an algorithm

lesson-practise = Practise
lesson-practise-title = Practise an algorithm
lesson-algorithm = Algorithm
lesson-practise-done = That is the whole of it.
lesson-practise-again = Again
lesson-practise-advice =
    { $count ->
        [one] To practise on your own cube, make it { $count } time in a row. The cube is then as it was.
       *[other] To practise on your own cube, make it { $count } times in a row. The cube is then as it was.
    }
