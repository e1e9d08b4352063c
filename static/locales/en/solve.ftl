## Names that other messages use
## A colour arrives as its plain name, such as “white”, and a piece as “white-red”. Put them
## beside a word that this form suits. A face arrives as a key.

solve-face =
    { $face ->
        [top] top
        [right] right
        [front] front
        [bottom] bottom
        [left] left
       *[back] back
    }
solve-other-face =
    { $other ->
        [top] top
        [right] right
        [front] front
        [bottom] bottom
        [left] left
       *[back] back
    }
# $colour is that of the face’s centre, or “none” on a cube without one.
solve-coloured-face =
    { $colour ->
        [none] { solve-face }
       *[other] { solve-face }, { $colour }
    }
# Where a corner or an edge is. Other messages get this as $place, $places, $here or $there.
solve-place =
    { $place ->
        [UF] the top front
        [UB] the top back
        [UR] the top right
        [UL] the top left
        [DF] the bottom front
        [DB] the bottom back
        [DR] the bottom right
        [DL] the bottom left
        [FR] the front right
        [FL] the front left
        [BR] the back right
        [BL] the back left
        [UFR] the top front right
        [UFL] the top front left
        [UBR] the top back right
        [UBL] the top back left
        [DFR] the bottom front right
        [DFL] the bottom front left
        [DBR] the bottom back right
       *[DBL] the bottom back left
    }

## Entering a cube

solve-start-heading = Solve your own cube
solve-your-cube = Your cube
solve-scan = Scan it
solve-tap-in = Tap it in
solve-random = Random
solve-paints = Paints
solve-blank = blank
solve-erase = erase
# Under a colour, in very little room: how many more stickers should get it.
solve-paint-left = { $count } left
solve-paint-over = { $count } over
solve-paint-label = { $colour }, { $count }
solve-paint-title = Paint { $colour } (key { $key })
solve-eraser-title = Paint blank (key { $key })
solve-done-painting = Done painting
solve-paste = Paste a scramble, facelets or a link
solve-read-facelets = Read as the facelets of a { $size }.
solve-read-scramble =
    { $count ->
        [one] Read as a scramble of { $count } move on a { $size }.
       *[other] Read as a scramble of { $count } moves on a { $size }.
    }
solve-read-link-step =
    { $count ->
        [one] Read as the { $size } after { $count } move of this link.
       *[other] Read as the { $size } after { $count } moves of this link.
    }
solve-read-link-end = Read as the { $size } at the end of this link.
solve-error-at = Line { $line }, column { $column }: { $error }.
solve-facelets-error = Facelets: { $error }.
solve-file-unreadable = Solve cannot read this file. It takes photos of a cube, or text with a scramble, facelets or a link.
solve-cube-from-before = The text below cannot be read, so this is the cube from before.
solve-stickers-to-paint =
    { $count ->
        [one] { $count } sticker to paint
       *[other] { $count } stickers to paint
    }
solve-paint-advice = Pick a colour and paint the net, or go one face at a time, with larger stickers and a cube that shows how to turn yours.
solve-one-face-at-a-time = One face at a time

## A cube’s name in the Library

solve-title-scramble = { $size } to solve: { $moves }
solve-title-facelets = { $size } to solve: { $facelets }…
solve-title-unfinished =
    { $count ->
        [one] { $size } with { $count } sticker to enter
       *[other] { $size } with { $count } stickers to enter
    }

## A few words on the picture of the cube

solve-caption-example = An example
solve-caption-paint = Paint the net
solve-caption-impossible = Impossible cube
solve-caption-as-entered = As entered
solve-caption-next = Next
solve-solved = Solved

## One face at a time

solve-source = Enter by
solve-source-camera = Camera
solve-source-photos = Photos
solve-source-taps = Tap
solve-size = Cube size
solve-close-guide = Show the whole cube
solve-face-heading = Face { $number } of 6: the { solve-face }
solve-show-front =
    { $viewer ->
        [you] Hold the cube with { $top } on top and { $front } facing you.
       *[camera] Hold the cube with { $top } on top and { $front } facing the camera.
    }
solve-show-any-side =
    { $viewer ->
        [you] Hold the cube with any side facing you. That is its front.
       *[camera] Hold the cube with any side facing the camera. That is its front.
    }
solve-show-next-side = Turn the whole cube to the left, so that its right side comes to the front.
solve-show-top =
    { $viewer ->
        [you] Turn it left once more, back to the start, then tip the top towards you.
       *[camera] Turn it left once more, back to the start, then tip the top towards the camera.
    }
solve-show-bottom =
    { $viewer ->
        [you] Tip it back up, and on again, so that the bottom faces you.
       *[camera] Tip it back up, and on again, so that the bottom faces the camera.
    }
solve-centre-is = The centre is { $colour }.
solve-show-again = Show me again
solve-stickers = Stickers
solve-sticker = Row { $row }, column { $column }: { $colour }
solve-sticker-doubtful = Row { $row }, column { $column }: { $colour }, doubtful
solve-tap-colour = Tap the colour of the outlined sticker.
solve-check-marked = Check the stickers marked “?”. Tap the right colour for any that is wrong, then go on.
solve-next-face = Next face
solve-finish = Finish
solve-all-faces-entered = All six faces are entered.

## The camera and photos

solve-camera-picture = The camera’s picture
solve-fill-grid = Fill the grid with one face.
solve-hold-still = Hold still…
solve-capture = Capture
solve-camera-sees-taken = This is the { solve-face } face, which is done. Turn the cube.
solve-camera-sees-like = This looks like the { solve-face } face. If it is another, press Capture.
solve-privacy = No picture is stored or leaves this device.
solve-photo-advice = Take or choose a photo of this face, square on and upright.
solve-choose-photo = Choose a photo
solve-next-photo = Next photo
solve-photo-picture = Your photo. The arrow keys move the grid.
solve-grid-size = Grid size
solve-drag-grid = Drag the grid onto the face, and size it to fit.
solve-use-face = Use this face
solve-photo-shows-taken = This is the { solve-face } face, which is done. Choose the next photo, or move the grid.
solve-photo-shows-like = This looks like the { solve-face } face. Use it only if it is another.
solve-deciding = Working out the colours
solve-faces-scanned = { $count } of 6 faces scanned
solve-colours-guessed = The colours are only guessed until all six are taken.
solve-go-on-scanning = Go on scanning
solve-doubts =
    { $count ->
        [one] The scan is unsure of { $count } sticker, ringed on the net.
       *[other] The scan is unsure of { $count } stickers, ringed on the net.
    }
solve-check-doubts = Check them
solve-accept-doubts = They are right

## When a scan cannot go on

solve-camera-missing = No camera was found. You can tap the colours in, or use photos.
solve-camera-insecure = The browser gives no camera to this site, as it is not served over HTTPS. You can tap the colours in, or use photos.
solve-camera-refused = Permission to use the camera was refused. Allow it in the browser’s settings for this site, or tap the colours in.
solve-camera-busy = The camera has stopped, or another app is using it. Try again, or tap the colours in.
solve-not-a-photo = This browser cannot read that file as a picture. JPEG and PNG always work.
solve-colours-indistinct = Six different colours could not be told apart. Start again in brighter, even light, or tap the colours in.
solve-colours-undecided = The colours could not be worked out. Press Finish to try again.
solve-face-repeated = The same side was taken for the { solve-face } and the { solve-other-face }. Take the { solve-other-face } again, or go back if the { solve-face } was the wrong one.
solve-use-taps = Tap the colours in
solve-use-photos = Use photos

## Impossible cubes

solve-impossible-heading = This cube cannot be solved
solve-colour-has = { $colour } has { $count }
solve-wrong-sticker-counts = Each colour needs { $wanted } stickers, but { $counts }.
solve-wrong-centre-counts = Each colour needs 4 centre pieces of each kind, but { $counts } of one kind.
solve-wrong-centres = The middle centres are not arranged as on a real cube: with { $top } on top and { $front } in front, { $right } is on the right, { $left } on the left, { $bottom } below and { $back } behind.
solve-no-such-piece =
    { $kind ->
        [corner] The { $piece } corner at { $place } does not exist.
       *[edge] The { $piece } edge at { $place } does not exist.
    }
solve-mirrored-corner = The { $piece } corner at { $place } has its colours in mirror order.
solve-duplicate-piece =
    { $kind ->
        [corner] The same { $piece } corner occurs twice, at { $here } and { $there }.
       *[edge] The same { $piece } edge occurs twice, at { $here } and { $there }.
    }
solve-duplicate-wing = The same { $piece } edge occurs twice, at { $here } and { $there }; one of the two may be flipped.
solve-twisted-corner = A corner is twisted in its place, which no moves can undo.
solve-flipped-edge = An edge is flipped in its place, which no moves can undo.
solve-swapped-pair = Two edges or two corners are swapped, which no moves can undo.
solve-advice-marked = Rings on the net mark the stickers to check.
solve-advice-unmarked = It could be any of them, so none is marked. Compare the net with your cube; if they agree, the cube was put together wrongly.
solve-check-faces = Check each face

## Slips in entering a cube

solve-slip-heading = This looks like a slip in entering it
solve-slip-exchanged = The { solve-face } and { solve-other-face } faces seem to have changed places.
solve-slip-upside-down = The { solve-coloured-face } face seems to have been entered upside down.
solve-slip-on-its-side = The { solve-coloured-face } face seems to have been entered on its side.
solve-slip-sticker = The { $was } sticker in row { $row }, column { $column } of the { solve-face } face may be { $is }.
solve-slip-scheme = Its colours may be arranged another way round, with { $top } opposite { $bottom }, { $front } opposite { $back } and { $right } opposite { $left }.
solve-repair = Repair
solve-advice-one-repair = If the net matches your cube as it is, the cube was put together wrongly.
solve-advice-repairs = Each of these gives a real cube. Choose the one that matches yours.

## The search

solve-progress = Progress
solve-starting = Starting…
solve-searching = Searching…
solve-trying-shortcut = Looking for a short way…
solve-building-tables = Building tables…
solve-reducing = Solving the centres and pairing the edges…
solve-finishing-as-three = Finishing as a 3×3…
solve-gathering-centres = Gathering the centres…
solve-checking = Checking…
solve-stopped = Stopped
solve-solve = Solve
solve-refused-impossible = No moves can solve this cube.
solve-refused-unverified = The solver’s answer failed its check. Please report this cube.

## The solution

solve-solution = Solution
solve-solution-heading = { $count }-move solution
solve-already-solved = Already solved
solve-needs-no-moves = This cube needs no moves.
solve-moves = Moves
solve-method = Method
solve-method-shortest = Shortest
solve-method-beginner = Beginner’s
solve-method-cfop = CFOP
solve-first-colour = Colour to start with
solve-colour-first = { $colour } first
solve-copy-solution = Copy solution
solve-solution-copied = Solution copied.
solve-open-in-replay = Open in Replay
solve-find-algorithms = Find algorithms
solve-notation-and-facelets = Notation and facelets
solve-copy-facelets = Copy facelets
solve-facelets-copied = Facelets copied.
solve-back-to-move = Back to move { $step }
solve-back-to-left-solution = Back to move { $step } of the solution you left
solve-goes-on-from = This goes on from your cube as it is after move { $step } of the solution you left.
solve-start-over = Start over

## Following it

solve-follow = Follow it
solve-close-follow = Show the whole solution
solve-move-of = Move { $number } of { $total }
solve-follow-done = Done
solve-well-done = Solved. Well done!
solve-course-offer = Next time, you can do it by yourself.
solve-to-course = Learn to solve it
solve-autoplay = Autoplay
solve-pace = Pace
solve-pace-choice = { $seconds } s a turn
solve-lost = I am lost
solve-lost-title = Lost your place?
solve-lost-advice = If your cube no longer matches the picture, enter it as it is now. You get a new solution from there.
solve-scan-again = Scan it again
solve-tap-in-again = Tap it in again

## A turn in words, for someone who knows no notation

# Ends each of the messages below. Directions are as seen from the front.
solve-turn-how =
    { $how ->
        [up] up, away from you
        [down] down, towards you
        [left] to the left
        [right] to the right
        [clockwise] clockwise
        [anticlockwise] anticlockwise
        [top-goes-right] so that its top goes right
        [top-goes-left] so that its top goes left
        [x2] upside down, so that the back comes to the front
        [y2] round, keeping the same side on top
        [z2] upside down, keeping the same side in front
       *[twice] twice
    }
solve-turn-face = Turn the { solve-coloured-face } side { solve-turn-how }
solve-turn-cube = Turn the whole cube { solve-turn-how }
solve-turn-middle = Turn the middle layer, between { solve-face } and { solve-other-face }, { solve-turn-how }
solve-turn-layer = Turn only layer { $first } from the { solve-coloured-face } side { solve-turn-how }
solve-turn-layers = Turn only layers { $first } to { $last } from the { solve-coloured-face } side { solve-turn-how }
solve-turn-wide =
    { $count ->
        [2] Turn two layers on the { solve-coloured-face } side { solve-turn-how }
        [3] Turn three layers on the { solve-coloured-face } side { solve-turn-how }
        [4] Turn four layers on the { solve-coloured-face } side { solve-turn-how }
        [5] Turn five layers on the { solve-coloured-face } side { solve-turn-how }
       *[6] Turn six layers on the { solve-coloured-face } side { solve-turn-how }
    }
# $turn is in notation, and $words is one of the messages above.
solve-turn-announced = { $turn }. { $words }.
solve-turn-explained = { $turn }: { $words }.
# How to hold the cube before the turn, after it, or all along.
solve-hold-centres =
    { $when ->
        [before] First hold { $top } on top and { $front } facing you.
        [after] Then hold { $top } on top and { $front } facing you.
       *[throughout] Hold { $top } on top and { $front } facing you.
    }
solve-hold-corner =
    { $when ->
        [before] First hold it so that the top front right corner has { $top } on top and { $front } facing you.
        [after] Then hold it so that the top front right corner has { $top } on top and { $front } facing you.
       *[throughout] Hold it so that the top front right corner has { $top } on top and { $front } facing you.
    }

## The notation

solve-notation = Notation
solve-notation-title = How turns are written
solve-press-a-turn = Press a turn to see it.
# HTML.
solve-notation-help =
    <div class="help"><dl>
    <dt><code>R L U D F B</code></dt><dd>Right, left, up (top), down (bottom), front, back. Turn that side a quarter, clockwise as if you were facing it.</dd>
    <dt><code>R'</code> and <code>R2</code></dt><dd>The other way, and twice.</dd>
    <dt><code>Rw 3Rw 2R</code></dt><dd>Two layers together, three together, and the second alone.</dd>
    <dt><code>x y z</code></dt><dd>The whole cube, the way of R, U and F.</dd>
    </dl></div>

## A smart cube

solve-take-smart-cube = Use my smart cube
solve-caption-smart-cube = Your smart cube. Hold it still for a solution.
solve-smart-slip = That was a wrong turn. This takes it back.
solve-smart-follows = This moves on as you turn your cube.
