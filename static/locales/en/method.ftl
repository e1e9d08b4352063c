## The cube course. It always has the usual colours, with white at the bottom and yellow on top.

method-title = Learn to solve the cube
method-about = Start from nothing, and solve a 3×3 layer by layer. Try every step on the screen, or on your own cube.
method-chapter-cube = The cube
method-chapter-layers = The first two layers
method-chapter-last-layer = The last layer
method-chapter-together = All together

## The pieces

method-pieces-title = The pieces
method-pieces-centres = A centre has one colour. The six centres never change places, so each tells you the colour of its side. White is opposite yellow.
method-pieces-edges = An edge has two colours, which always stay together. There are twelve edges, and each belongs between the two centres of its colours.
method-pieces-corners = A corner has three colours, and there are eight. You solve a cube by taking whole pieces to their places, and not sticker by sticker.
method-pieces-name = What kind of piece is the ringed one?
method-pieces-restore = Pieces move a whole layer at a time. Drag the top layer sideways, until every edge and corner matches its centres.
method-centre = Centre
method-edge = Edge
method-corner = Corner
method-named-rightly =
    { $kind ->
        [centre] Yes. It has one colour, so it is a centre.
        [edge] Yes. It has two colours, so it is an edge.
       *[corner] Yes. It has three colours, so it is a corner.
    }
method-named-wrongly =
    { $kind ->
        [centre] No. Count the ringed stickers: this piece has only one.
        [edge] No. Count the ringed stickers: this piece has two.
       *[corner] No. Count the ringed stickers: this piece has three.
    }
method-look-around = Drag beside the cube to look round it. The floating stickers show the sides that you cannot see.

## The turns

method-turns-title = The turns
method-turns-letter = Each side has a letter. R is a quarter turn of the right side, clockwise as you look at that side. Make it: drag the layer, or press R.
method-turns-prime = A small mark, called prime, means the other way. R' turns the right side anticlockwise, and so takes back R.
method-turns-top = U is the upper side, and F the front, which faces you. Make both turns, from left to right.
method-turns-others = L is left, D is down and B is back. Clockwise always means as you would see it from that side, so L goes the opposite way to R.
method-turns-half = A 2 means half a turn, which is two quarters in either direction.
method-turns-whole = The small y turns the whole cube in your hands, the same way as U. No piece moves, but another side becomes the front.
method-turns-right-hand = A few turns that you learn by heart are an algorithm. This one is the right-hand move. Make it from the letters alone.
method-turns-left-hand = The left-hand move is its mirror image. These two will put in the corners of the first layer.

## The stages

method-daisy-title = The daisy
method-daisy-about = Hold yellow on top. First gather the four white edges round the yellow centre, white up, like petals. Their other colours need not match yet, and the dim pieces do not matter.
method-daisy-try = Now you: bring up the last petal.
method-daisy-stage = Make the whole daisy. A white edge that is already in its place at the bottom may stay there.
method-cross-title = The white cross
method-cross-about = Next, each petal goes down to the white centre. That makes a white cross at the bottom, whose edges also match the four side centres.
method-cross-try = Now you: finish the cross.
method-cross-stage = Turn all four petals down into the cross.
method-corners-title = The white corners
method-corners-about = The four white corners finish the first layer. Find one in the top layer. Its place is at the bottom, between the centres of its other two colours.
method-corners-try = Now you: put in the last white corner.
method-corners-stage = Put in all the white corners.
method-middle-title = The middle layer
method-middle-about = Four edges make the middle layer: those without yellow. Each goes down from the top, to the right or to the left. The algorithm takes a white corner out, and puts it back with the edge.
method-middle-try = Now you: put in the last edge of the middle layer.
method-middle-stage = Put in all the edges of the middle layer.
method-top-cross-title = The yellow cross
method-top-cross-about = Now make a yellow cross on top. Look only at the edges. One algorithm does it all: it turns a dot into an L, an L into a line, and a line into the cross.
method-top-cross-try = Now you: make the yellow cross.
method-top-cross-stage = This could be any of the three cases. Make the yellow cross.
method-top-face-title = The yellow face
method-top-face-about = Next, the whole top turns yellow. Count the corners that show yellow on top, hold the cube as that case says, and make the fish. Then count again.
method-top-face-try = Now you: make the whole top yellow.
method-top-face-stage = This could be any of the three cases. Make the whole top yellow.
method-top-corners-title = The last corners
method-top-corners-about = Now the yellow corners go to their places. Look round the sides for headlights: two top corners that show the same colour on one side.
method-top-corners-try = Now you: take the yellow corners to their places.
method-top-corners-stage = This could be any of the cases. Take the yellow corners to their places.
method-top-edges-title = The last edges
method-top-edges-about = Only the yellow edges are left, and one more algorithm moves them round. Here, turn the whole cube to line it up, and not the top, since the corners are right.
method-top-edges-try = Now you: finish the cube.
method-top-edges-stage = This could be either case. Finish the cube.
method-whole-title = A whole solve
method-whole-helped = Solve this cube from start to finish, beginning with the daisy. Take as many hints as you like.
method-whole-alone = Now solve one by yourself. No slip is pointed out, and it counts only without a hint.
method-summary-title = The method on one page
method-summary-about = Keep this beside your cube until you no longer need it. Then time your solves, and learn the two-look sets to get quicker.
method-sheet-key = Hold white at the bottom. R is right, L left, U up, D down, F front and B back. A letter is a quarter turn clockwise, ' is the other way, and 2 is half a turn.
method-print = Print
method-onward-timer = Time my solves
method-onward-drill = Drill these algorithms
method-onward-oll = Two-look OLL: a quicker yellow face
method-onward-pll = Two-look PLL: a quicker finish

## The cases. They also stand on the summary, which must fit one printed page.

method-case-petal-middle = In the middle layer: turn the top until a gap waits there, then lift the edge with a quarter turn.
method-case-petal-bottom = At the bottom, white down: turn the top until a gap is above it, then make half a turn.
method-case-petal-bottom-flipped = At the bottom, white to the side: under a gap, turn it into the middle layer. Lift it from there.
method-case-petal-top-flipped = On top, white to the side: turn it down into the middle layer. Lift it from there into a gap.
method-case-petal-down = Turn the top until a petal’s other colour meets its own centre. Half a turn of that side takes it down.
method-case-corner-right = Above its place, at the front right, with white on the right: make the right-hand move.
method-case-corner-left = Above its place, at the front left, with white on the left: make the left-hand move.
method-case-corner-up = Above its place, at the front right, with white on top: make the right-hand move three times.
method-case-corner-stuck = Wrong at the bottom: hold it at the front right. The right-hand move lifts it to the top.
method-case-edge-right = Match the edge with the front centre. If its top colour is that of the right side, make the edge to the right.
method-case-edge-left = Match the edge with the front centre. If its top colour is that of the left side, make the edge to the left.
method-case-edge-stuck = Wrong in the middle layer: hold it at the front right. The edge to the right lifts it to the top.
method-case-line = A line: hold it from left to right. The algorithm makes the cross.
method-case-hook = An L: hold it at the back and left. The algorithm makes a line.
method-case-dot = Only a dot: start from any side. The algorithm makes an L.
method-case-one-corner-up = One corner has yellow on top: hold it at the front left. The fish may be needed twice.
method-case-no-corner-up = No corner has yellow on top: turn the top until the front left corner has yellow on its left.
method-case-two-corners-up = Two corners have yellow on top: turn the top until the front left corner has yellow facing you.
method-case-headlights = Headlights on one side: put them at the back, and make the corner cycle.
method-case-no-headlights = No headlights: the corner cycle, from any side, gives you some.
method-case-align = Headlights on every side: turn the top until they match the sides below.
method-case-one-side = One side is finished: hold it at the back. The edge cycle may be needed twice.
method-case-no-side = No side is finished: the edge cycle, from any side, finishes one.

## Hints and slips. $piece is such as “white-red”, and $turn, $made and $wanted are turns such as R'.

method-look-at =
    { $kind ->
        [edge] Look at the { $piece } edge, which is ringed.
       *[corner] Look at the { $piece } corner, which is ringed.
    }
method-look-on-top =
    { $kind ->
        [edge] Look at the four edges of the top layer. Which case do they make?
       *[corner] Look at the four corners of the top layer. Which case do they make?
    }
method-go-on = You have begun “{ $algorithm }” in a good place. Go on with it.
method-make-turn = Make the turn
method-way-back = The way back
method-slip-in-algorithm = That was { $made }, but “{ $algorithm }” goes on with { $wanted }.
method-slip-turn = That was { $made }, but the turn to make is { $wanted }.
method-slip-not-lined-up = That begins “{ $algorithm }”, but the cube is not lined up for it.
method-slip-wrong-side = { $turn } takes a petal down on a side of another colour. Match it with its centre first.
method-slip-petal = { $turn } knocks out a white edge that you had. Turn the top first, so that a gap is on that side.
method-slip-cross = { $turn } moves a white edge out of the daisy or the cross.
method-slip-breaks = { $turn } breaks what you have built, and begins no algorithm of this stage.
method-shown = That is how it goes.
method-compare = Your cube should now match the bright pieces of this one.
method-solved-alone = Solved, all by yourself. You can solve the cube!
method-solved-with-hints = Solved, with help. To finish this lesson, start the step again and solve a cube without a hint.

## On a real cube

method-where = Where to try it
method-on-screen = On screen
method-on-own-cube = On my cube
method-set-up = These turns make the same case on a cube that has this stage finished.
method-set-up-daisy = These turns make the same case from a daisy, perhaps with other side colours.
method-set-up-whole = Mix your cube as you like. These turns take a solved one to the cube on show.
method-set-up-smart = First make these turns, to set it up.
method-not-that-far = My cube is not that far yet
method-past-this = My cube is past this stage
method-as-it-is = Take your cube as it is. Find its case here, and repeat until the stage is finished.
method-scan = Scan it, and be led turn by turn
method-done-by-hand = I did it
