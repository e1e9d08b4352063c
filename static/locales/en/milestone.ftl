## Checking a big cube on the way

milestone-label = Stage
milestone-stage-centres = Centres
milestone-stage-edges = Edges
milestone-stage-as-three = As a 3×3
milestone-after-move = After move { $number }
milestone-check-now = Check your cube now
milestone-any = The cube looks like this.
milestone-first-axis = Two opposite centres show only two colours between them.
milestone-sorted-centres = Every centre shows only two opposite colours.
milestone-centres = Every centre is of one colour.
milestone-inner-edges = The middle pieces of every edge match.
milestone-edges = Every centre and every edge is whole, as on a 3×3.
milestone-solved = The cube is solved, by turns of the outer faces alone.
