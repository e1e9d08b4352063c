## Letters

# The letters that players of this language write for the king, queen, rook, bishop, knight and
# pawn, in that order and without spaces. They must be letters that typed moves may use: see
# docs/chess-notation.md.
chess-piece-letters = KQRBNP
chess-letters = Letters
chess-letters-title = Piece letters
# Name the language, unless its letters are the English ones; then English is not offered beside it.
chess-letters-language = Letters: { $example }
chess-letters-figurines = Figurines: { $example }
chess-letters-english = English: { $example }
chess-letters-about = Moves are shown, typed and printed this way. Files, links and copied moves always have the standard letters.
chess-r-is-king-as-typed = R is the king in the piece letters that you last typed, and T the rook.
chess-r-is-king-as-shown = R could be the king or the rook here. K is always the king, and T the rook.

## Pieces, as bare names within lists and spoken moves

chess-role-pawn = pawn
chess-role-knight = knight
chess-role-bishop = bishop
chess-role-rook = rook
chess-role-queen = queen
chess-role-king = king
chess-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] white pawn
                [knight] white knight
                [bishop] white bishop
                [rook] white rook
                [queen] white queen
               *[king] white king
            }
       *[black]
            { $role ->
                [pawn] black pawn
                [knight] black knight
                [bishop] black bishop
                [rook] black rook
                [queen] black queen
               *[king] black king
            }
    }

## Why a move is refused. Each is a clause that follows a colon, with no full stop.

chess-illegal-pass-in-check = a side in check cannot pass
chess-illegal-after-stalemate = the game has ended in stalemate
chess-illegal-after-checkmate = the game has ended in checkmate
chess-illegal-bad-promotion = a pawn promotes to a queen, rook, bishop or knight
chess-illegal-early-promotion = only a pawn that reaches the last rank promotes
chess-illegal-king-leap = a king moves one square at a time; castling is O-O or O-O-O
chess-illegal-same-square = the piece stands there already
chess-illegal-still-in-check = the king would still be in check
chess-illegal-nothing-to-capture = a pawn moves diagonally only to capture
chess-illegal-en-passant-into-check = taking en passant would leave the king in check
chess-illegal-en-passant-too-late = en passant is allowed only straight after the double step
chess-illegal-king-moved = the king has moved
chess-illegal-rook-gone = the rook has moved or been taken
chess-illegal-rook-moved = the rook has moved
chess-illegal-king-or-rook-moved = the king or the rook has moved
chess-illegal-castling-in-check = the king cannot castle out of check
chess-illegal-empty = there is no piece on { $square }
chess-illegal-turn =
    { $side ->
        [white] it is White's move
       *[black] it is Black's move
    }
chess-illegal-no-such-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] White has no such pawn
                [knight] White has no such knight
                [bishop] White has no such bishop
                [rook] White has no such rook
                [queen] White has no such queen
               *[king] White has no such king
            }
       *[black]
            { $role ->
                [pawn] Black has no such pawn
                [knight] Black has no such knight
                [bishop] Black has no such bishop
                [rook] Black has no such rook
                [queen] Black has no such queen
               *[king] Black has no such king
            }
    }
chess-illegal-none-reaches =
    { $role ->
        [pawn] no pawn can reach { $square }
        [knight] no knight can reach { $square }
        [bishop] no bishop can reach { $square }
        [rook] no rook can reach { $square }
        [queen] no queen can reach { $square }
       *[king] no king can reach { $square }
    }
chess-illegal-none-captures =
    { $role ->
        [pawn] no pawn can make that capture
        [knight] no knight can make that capture
        [bishop] no bishop can make that capture
        [rook] no rook can make that capture
        [queen] no queen can make that capture
       *[king] no king can make that capture
    }
chess-illegal-shape =
    { $role ->
        [pawn] a pawn moves one square forward, or two from its first square
        [knight] a knight moves in an L shape
        [bishop] a bishop moves along diagonals
        [rook] a rook moves along ranks and files
        [queen] a queen moves in straight lines
       *[king] a king moves one square at a time
    }
chess-illegal-occupied =
    { $role ->
        [pawn] its own pawn stands on { $square }
        [knight] its own knight stands on { $square }
        [bishop] its own bishop stands on { $square }
        [rook] its own rook stands on { $square }
        [queen] its own queen stands on { $square }
       *[king] its own king stands on { $square }
    }
chess-illegal-blocked =
    { $role ->
        [pawn] the pawn on { $square } is in the way
        [knight] the knight on { $square } is in the way
        [bishop] the bishop on { $square } is in the way
        [rook] the rook on { $square } is in the way
        [queen] the queen on { $square } is in the way
       *[king] the king on { $square } is in the way
    }
chess-illegal-pinned =
    { $role ->
        [pawn] the pawn is pinned to its king
        [knight] the knight is pinned to its king
        [bishop] the bishop is pinned to its king
        [rook] the rook is pinned to its king
        [queen] the queen is pinned to its king
       *[king] the king is pinned to its king
    }
chess-illegal-king-attacked = the king would be in check on { $square }
chess-illegal-crosses-attack = the king would cross an attacked square, { $square }
chess-move-unreadable = this cannot be read as a move
chess-move-ambiguous = this could mean { $moves }
chess-move-needs-promotion = the pawn must promote; name the piece, as in { $example }

## Why a game is left as it was. Clauses, as above.

chess-edit-illegal-move = this move is not legal here
chess-edit-no-such-node = that move is no longer in the game
chess-edit-tag-name = a tag's name starts with a letter, and has only letters, digits and underscores
chess-edit-derived-tag = this tag follows from the starting position
chess-limit-file-bytes = the file is over the limit of { $most } MB
chess-limit-game-bytes = the game is over the limit of { $most } MB
chess-limit-plies = the game is over the limit of { $most } plies
chess-limit-nodes = the game is over the limit of { $most } nodes (moves in all its variations)
chess-limit-depth = the game is over the limit of { $most } nested variations
chess-limit-tags = the game is over the limit of { $most } tags

## Why a position is impossible. Clauses, as above.

chess-setup-no-king =
    { $side ->
        [white] White has no king
       *[black] Black has no king
    }
chess-setup-several-kings =
    { $side ->
        [white] White has more than one king
       *[black] Black has more than one king
    }
chess-setup-too-many-pawns =
    { $side ->
        [white] White has more than eight pawns
       *[black] Black has more than eight pawns
    }
chess-setup-too-many-pieces =
    { $side ->
        [white] White has more than sixteen pieces
       *[black] Black has more than sixteen pieces
    }
chess-setup-pawn-on-back-rank = there is a pawn on { $square }, but pawns never stand on the first or last rank
chess-setup-kings-touch = the kings stand next to each other
chess-setup-waiting-in-check =
    { $side ->
        [white] White is in check, but it is Black's move
       *[black] Black is in check, but it is White's move
    }
chess-setup-impossible-check = no single move could have given these checks at once
chess-setup-castling = castling with a rook on { $square } needs that rook and its king on their home squares
chess-setup-en-passant = en passant on { $square } is impossible: no pawn can just have passed that square

## How a game stands by the rules

chess-status-checkmate = Checkmate
chess-status-stalemate = Draw by stalemate
chess-status-insufficient-material = Draw by insufficient material
chess-status-seventy-five-moves = Draw by the seventy-five-move rule
chess-status-fivefold = Draw by fivefold repetition
chess-status-fifty-moves = Draw by the fifty-move rule
chess-status-threefold = Draw by threefold repetition
chess-status-ongoing = In play

## Copying and printing

chess-copied-pgn = PGN copied.
chess-copied-fen = FEN copied.
chess-copied-moves = Moves copied.
chess-copied-board = Board copied.
chess-untitled-game = Chess game
chess-print-round = round { $round }
chess-print-ratings = rated { $white } and { $black }
chess-print-annotator = notes by { $name }
chess-print-result = { $score } ({ $verdict })
chess-diagram-after = After { $played }
chess-diagram-in-variation = Variation, after { $played }
chess-diagram-to-move =
    { $side ->
        [white] White to move
       *[black] Black to move
    }

## Annotation glyphs

# What a glyph says, by its number in PGN. The last also serves 220 and 221.
chess-glyph =
    { $code ->
        [1] Good move
        [2] Mistake
        [3] Brilliant move
        [4] Blunder
        [5] Interesting move
        [6] Dubious move
        [7] Only move
        [8] Only reasonable move
        [9] The worst move
        [10] Equal position
        [11] Equal and quiet position
        [12] Equal and active position
        [13] Unclear position
        [14] White is slightly better
        [15] Black is slightly better
        [16] White is better
        [17] Black is better
        [18] White is winning
        [19] Black is winning
        [20] White has a crushing advantage
        [21] Black has a crushing advantage
        [22] White is in zugzwang
        [23] Black is in zugzwang
        [24] White has a little more space
        [25] Black has a little more space
        [26] White has more space
        [27] Black has more space
        [28] White has far more space
        [29] Black has far more space
        [30] White leads slightly in development
        [31] Black leads slightly in development
        [32] White leads in development
        [33] Black leads in development
        [34] White leads decisively in development
        [35] Black leads decisively in development
        [36] White has the initiative
        [37] Black has the initiative
        [38] White has a lasting initiative
        [39] Black has a lasting initiative
        [40] White has an attack
        [41] Black has an attack
        [42] White has too little for the material
        [43] Black has too little for the material
        [44] White has compensation
        [45] Black has compensation
        [46] White has more than enough compensation
        [47] Black has more than enough compensation
        [48] White has slightly more control of the centre
        [49] Black has slightly more control of the centre
        [50] White has more control of the centre
        [51] Black has more control of the centre
        [52] White dominates the centre
        [53] Black dominates the centre
        [54] White has slightly more control of the kingside
        [55] Black has slightly more control of the kingside
        [56] White has more control of the kingside
        [57] Black has more control of the kingside
        [58] White dominates the kingside
        [59] Black dominates the kingside
        [60] White has slightly more control of the queenside
        [61] Black has slightly more control of the queenside
        [62] White has more control of the queenside
        [63] Black has more control of the queenside
        [64] White dominates the queenside
        [65] Black dominates the queenside
        [66] White has a weak back rank
        [67] Black has a weak back rank
        [68] White has a well guarded back rank
        [69] Black has a well guarded back rank
        [70] White has a poorly protected king
        [71] Black has a poorly protected king
        [72] White has a well protected king
        [73] Black has a well protected king
        [74] White has a poorly placed king
        [75] Black has a poorly placed king
        [76] White has a well placed king
        [77] Black has a well placed king
        [78] White has a very weak pawn structure
        [79] Black has a very weak pawn structure
        [80] White has a weak pawn structure
        [81] Black has a weak pawn structure
        [82] White has a strong pawn structure
        [83] Black has a strong pawn structure
        [84] White has a very strong pawn structure
        [85] Black has a very strong pawn structure
        [86] White has a poorly placed knight
        [87] Black has a poorly placed knight
        [88] White has a well placed knight
        [89] Black has a well placed knight
        [90] White has a poorly placed bishop
        [91] Black has a poorly placed bishop
        [92] White has a well placed bishop
        [93] Black has a well placed bishop
        [94] White has a poorly placed rook
        [95] Black has a poorly placed rook
        [96] White has a well placed rook
        [97] Black has a well placed rook
        [98] White has a poorly placed queen
        [99] Black has a poorly placed queen
        [100] White has a well placed queen
        [101] Black has a well placed queen
        [102] White has poorly coordinated pieces
        [103] Black has poorly coordinated pieces
        [104] White has well coordinated pieces
        [105] Black has well coordinated pieces
        [106] White has played the opening very poorly
        [107] Black has played the opening very poorly
        [108] White has played the opening poorly
        [109] Black has played the opening poorly
        [110] White has played the opening well
        [111] Black has played the opening well
        [112] White has played the opening very well
        [113] Black has played the opening very well
        [114] White has played the middlegame very poorly
        [115] Black has played the middlegame very poorly
        [116] White has played the middlegame poorly
        [117] Black has played the middlegame poorly
        [118] White has played the middlegame well
        [119] Black has played the middlegame well
        [120] White has played the middlegame very well
        [121] Black has played the middlegame very well
        [122] White has played the ending very poorly
        [123] Black has played the ending very poorly
        [124] White has played the ending poorly
        [125] Black has played the ending poorly
        [126] White has played the ending well
        [127] Black has played the ending well
        [128] White has played the ending very well
        [129] Black has played the ending very well
        [130] White has slight counterplay
        [131] Black has slight counterplay
        [132] White has counterplay
        [133] Black has counterplay
        [134] White has decisive counterplay
        [135] Black has decisive counterplay
        [136] White is short of time
        [137] Black is short of time
        [138] White is in time trouble
        [139] Black is in time trouble
        [140] With the idea
        [141] Aimed against
        [142] Better is
        [143] Worse is
        [144] An equally good move
        [145] Editor’s remark
        [146] Novelty
       *[201] Diagram
    }
