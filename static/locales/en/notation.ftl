## Notations

notation-choice = Notation
notation-standard = Standard
notation-grid = Grid
notation-codes = Codes

## Why moves cannot be read. Each follows a place and a colon, so it has no capital or full stop.

notation-unknown-move = “{ $text }” is not a move
notation-unknown-word = “{ $text }” is not a move; if it is a label or a remark, put // before it
notation-look-alike-cyrillic = “{ $found }” is a Cyrillic letter that only looks like { $latin }; retype it
notation-look-alike-greek = “{ $found }” is a Greek letter that only looks like { $latin }; retype it
notation-look-alike-cherokee = “{ $found }” is a Cherokee letter that only looks like { $latin }; retype it
notation-other-puzzle = “{ $text }” is notation for another puzzle
notation-unclosed = this bracket is never closed
notation-unopened = this bracket closes nothing
notation-mismatched = this bracket does not match the “{ $bracket }” before it
notation-third-part = a commutator has two parts, and this starts a third
notation-stray-colon = a conjugate needs square brackets, as in [F: R U]; if this is a label, put // before it
notation-stray-slash = a slash belongs inside square brackets, as in [U/R D R']; a remark starts with //
notation-unclosed-quote = this quote is never closed
notation-unquoted-item = every item of this list needs its quotes
notation-second-scramble = this is a second scramble; give one solve at a time, or put // before it
notation-link-among-moves = a link is read only by itself; to keep it as a remark, put // before it
notation-unclosed-comment = this comment is never closed with */
notation-stray-prime = this prime has no move right before it
notation-two-primes = two primes could mean a half turn or none; write 2 or one prime
notation-stray-number = this number has no move right before or after it
notation-huge-number = this number is too large
notation-layer-zero = layers count from 1
notation-no-such-layer = a { $size } cube has no layer { $layer }
notation-bad-range = a range of layers needs both ends, the lower first, as in 2-3Rw
notation-numbered-slice = only the faces U, R, F, D, L and B take a layer number
notation-no-middle = a 2×2 cube has no middle layer
notation-wrong-length =
    { $claimed ->
        [one] this note says { $claimed } move, but the sequence has { $actual }
       *[other] this note says { $claimed } moves, but the sequence has { $actual }
    }
notation-unknown-command = “{ $text }” is not a grid command; those are R:n, L:n, U:n, D:n, GR, GL, GU and GD
notation-grid-in-standard = notations are mixed: this is a grid command, but the text began in standard notation
notation-code-in-standard = notations are mixed: the number { $code } is a code, but the text began in standard notation
notation-mixed =
    { $found ->
        [standard] { $expected ->
            [grid] notations are mixed: “{ $text }” is a standard move, not a grid command as the text began with
           *[codes] notations are mixed: “{ $text }” is a standard move, not a numeric code as the text began with
        }
        [grid] { $expected ->
            [standard] notations are mixed: “{ $text }” is a grid command, not a standard move as the text began with
           *[codes] notations are mixed: “{ $text }” is a grid command, not a numeric code as the text began with
        }
       *[codes] { $expected ->
            [standard] notations are mixed: “{ $text }” is a numeric code, not a standard move as the text began with
           *[grid] notations are mixed: “{ $text }” is a numeric code, not a grid command as the text began with
        }
    }
notation-not-a-code = “{ $text }” is not a move code, which is a number such as 49
notation-missing-row = the row number is missing after the colon
notation-missing-column = the column number is missing after the colon
notation-no-such-row = a { $size } cube has no row { $line }; they count from 0
notation-no-such-column = a { $size } cube has no column { $line }; they count from 0
notation-unknown-code = { $code } is not a move code; whole-cube turns are 64, 80, 96 and 112, and the rest lower
notation-too-long = the text is over the limit of 1 MB
notation-too-deep = brackets are nested past the limit of 100
notation-too-many-moves = this takes the sequence past the limit of 1,000,000 moves
notation-link-puzzle = this link is for “{ $text }”, not a cube from 2×2 to 7×7
notation-link-site = only links to alg.cubing.net, Twizzle, CubeDB, alg.garron.us and Cubemate can be read
notation-link-empty = this link holds no moves
notation-after-link = this follows the link; paste the link by itself

## Why facelets cannot be read, likewise

notation-not-a-face = “{ $found }” is not one of the faces U, R, F, D, L and B
notation-not-a-colour = “{ $found }” is not one of the colours w, y, r, o, g and b
notation-facelet-count = a cube has 24, 54, 96, 150, 216 or 294 facelets, and this has { $count }

## Readings that were a judgement

notation-read-wide = Read “{ $text }” as a wide turn of two layers.
notation-read-inner = Read “{ $text }” as one inner layer.
notation-read-even-middle = Read “{ $text }” as all the inner layers, as this cube has no middle one.
notation-read-wide-rotation = Read “{ $text }” as a rotation, as it turns every layer.
notation-read-digits = Read “{ $text }” as one move: digits belong to the move before them.
notation-read-rotation-not-repeat = Read “{ $text }” as a rotation; to repeat a group, write (R U)2.
notation-read-rotation = Read “{ $text }” as a rotation.
notation-read-old-rotation = Read “{ $text }” as a rotation, in the older WCA notation.
notation-read-plain-brackets = Read “[…]” as a plain group, as it has no comma or colon.
notation-read-chained-conjugate = Read “[A: B, C]” as [A: [B, C]].
notation-read-comma = Read “,” as a space; a commutator needs square brackets.
notation-read-word = Read “{ $text }” as one move a letter; put // before a remark.
notation-read-numbering = Read “{ $text }” as numbering, not a move.
notation-read-length = Read “{ $text }” as a length note, not a move.
notation-read-repeat = Read “{ $text }” as a repeat of the group before it, not a rotation.
notation-read-line-repeat = Read “{ $text }” as a repeat of the line so far, not a rotation.
notation-read-bare-conjugate = Read “{ $text }” as a setup, which is undone at the end of its line.
notation-read-slash = Read “[A/B]” as A B A2 B' A.
notation-read-wide-pair = Read “{ $text }” as one wide turn, in the older notation.
notation-read-old-slice = Read “{ $text }” as two opposite faces turned together: Rs is R L'.
notation-read-list = Read “['…', '…']” as a list of moves, not a commutator.
notation-read-scramble = Read “{ $text }” as the start of the scramble, which comes first.
notation-read-label = Read “{ $text }” as a label, not as moves.
notation-read-time = Read “{ $text }” as a time, not a move.
