reasons-cause-mate = Checkmate
reasons-cause-back-rank = Back-rank mate
reasons-cause-hanging = Hanging piece
reasons-cause-fork = Fork
reasons-cause-pin = Pin
reasons-cause-skewer = Skewer
reasons-cause-discovery = Discovered attack
reasons-cause-trapped = Trapped piece
reasons-cause-promotion = Promotion
reasons-cause-exchange = Unequal exchange
reasons-cause-material = Material
reasons-cause-stalemate = Stalemate
reasons-cause-perpetual = Perpetual check
reasons-cause-king = King safety
reasons-cause-passed-pawn = Passed pawn
reasons-cause-pawn-ending = Pawn ending
reasons-cause-structure = Pawn structure
reasons-cause-activity = Piece activity
reasons-cause-queen-trade = Queen trade

# Pieces as the objects of a sentence.
reasons-piece =
    { $role ->
        [king] the king
        [queen] the queen
        [rook] the rook
        [bishop] the bishop
        [knight] the knight
       *[pawn] the pawn
    }
reasons-piece-on =
    { $role ->
        [rook] the rook on { $square }
        [bishop] the bishop on { $square }
        [knight] the knight on { $square }
       *[pawn] the pawn on { $square }
    }
reasons-pieces =
    { $role ->
        [queen]
            { $count ->
                [one] the queen
                [2] two queens
               *[other] { $count } queens
            }
        [rook]
            { $count ->
                [one] a rook
                [2] two rooks
               *[other] { $count } rooks
            }
        [bishop]
            { $count ->
                [one] a bishop
                [2] two bishops
               *[other] { $count } bishops
            }
        [knight]
            { $count ->
                [one] a knight
                [2] two knights
               *[other] { $count } knights
            }
       *[pawn]
            { $count ->
                [one] a pawn
                [2] two pawns
               *[other] { $count } pawns
            }
    }
reasons-trade = { $won } for { $given }
reasons-some-material = material
reasons-costs = That costs { $gain }.
reasons-gains = That gains { $gain }.

# $played is the move that is judged, and may be either side's. $voice says how it stands to the point:
# it allows it, ignores the threat of it, misses it or achieves it. $moves is one move or a short
# line that makes the point: the reply, the better move, or the judged move itself.
reasons-mate-in-one =
    { $voice ->
        [allows] { $played } allows mate in one with { $moves }.
        [ignores] { $played } ignores the threat of mate in one with { $moves }.
        [misses] { $played } misses mate in one with { $moves }.
       *[achieves] { $played } is checkmate.
    }
reasons-mate =
    { $voice ->
        [allows] { $played } allows mate in { $count }, starting with { $moves }.
        [misses] { $played } misses mate in { $count }, starting with { $moves }.
       *[achieves] { $played } leads to mate in { $count }.
    }
reasons-forced-mate =
    { $voice ->
        [allows] { $played } allows a forced mate, starting with { $moves }.
        [misses] { $played } misses a forced mate, starting with { $moves }.
       *[achieves] { $played } leads to a forced mate.
    }
reasons-back-rank-in-one =
    { $voice ->
        [allows] { $played } allows a back-rank mate with { $moves }.
        [ignores] { $played } ignores the threat of a back-rank mate with { $moves }.
        [misses] { $played } misses a back-rank mate with { $moves }.
       *[achieves] { $played } is a back-rank mate.
    }
reasons-back-rank =
    { $voice ->
        [allows] { $played } allows a back-rank mate in { $count }, starting with { $moves }.
        [misses] { $played } misses a back-rank mate in { $count }, starting with { $moves }.
       *[achieves] { $played } leads to a back-rank mate in { $count }.
    }
reasons-hanging =
    { $voice ->
        [allows] { $played } leaves { $piece } to be taken by { $moves }.
        [ignores] { $played } ignores the threat to { $piece }: { $moves } takes it.
        [misses] { $played } misses { $moves }, which wins { $piece }.
       *[achieves] { $moves } wins { $piece }.
    }
reasons-put-in-reach = { $played } hangs { $piece }: { $moves } takes it.
reasons-unguarded = { $played } leaves { $piece } without enough cover: { $moves } takes it.
reasons-fork =
    { $voice ->
        [allows] { $played } allows { $moves }, which forks { $piece } and { $other }.
        [ignores] { $played } ignores the threat of { $moves }, which forks { $piece } and { $other }.
        [misses] { $played } misses { $moves }, which forks { $piece } and { $other }.
       *[achieves] { $moves } forks { $piece } and { $other }.
    }
reasons-pin =
    { $voice ->
        [allows] { $played } allows { $moves }, which pins { $piece } to { $other }.
        [misses] { $played } misses { $moves }, which pins { $piece } to { $other }.
       *[achieves] { $moves } pins { $piece } to { $other }.
    }
reasons-uses-pin =
    { $voice ->
        [allows] { $played } allows { $moves }, which uses the pin of { $piece } to { $other }.
        [misses] { $played } misses { $moves }, which uses the pin of { $piece } to { $other }.
       *[achieves] { $moves } uses the pin of { $piece } to { $other }.
    }
reasons-skewer =
    { $voice ->
        [allows] { $played } allows { $moves }, which skewers { $piece } and { $other }.
        [ignores] { $played } ignores the threat of { $moves }, which skewers { $piece } and { $other }.
        [misses] { $played } misses { $moves }, which skewers { $piece } and { $other }.
       *[achieves] { $moves } skewers { $piece } and { $other }.
    }
reasons-discovered-check =
    { $voice ->
        [allows] { $played } allows { $moves }, which gives a discovered check.
        [ignores] { $played } ignores the threat of { $moves }, which gives a discovered check.
        [misses] { $played } misses { $moves }, which gives a discovered check.
       *[achieves] { $moves } gives a discovered check.
    }
reasons-discovery =
    { $voice ->
        [allows] { $played } allows { $moves }, which uncovers an attack on { $piece }.
        [ignores] { $played } ignores the threat of { $moves }, which uncovers an attack on { $piece }.
        [misses] { $played } misses { $moves }, which uncovers an attack on { $piece }.
       *[achieves] { $moves } uncovers an attack on { $piece }.
    }
reasons-trapped =
    { $voice ->
        [allows] { $played } allows { $moves }, which traps { $piece }.
        [ignores] { $played } ignores the threat of { $moves }, which traps { $piece }.
        [misses] { $played } misses { $moves }, which traps { $piece }.
       *[achieves] { $moves } traps { $piece }.
    }
reasons-promotion =
    { $voice ->
        [allows] { $played } allows { $moves }, which gets a pawn promoted.
        [misses] { $played } misses { $moves }, which gets a pawn promoted.
       *[achieves] { $moves } gets a pawn promoted.
    }
reasons-miscount = { $played } loses { $gain } in the exchange on { $square }.
reasons-recapture =
    { $voice ->
        [misses] { $played } misses { $moves }, which takes back on { $square }.
       *[achieves] { $moves } takes back on { $square }.
    }
reasons-material =
    { $voice ->
        [allows] { $played } allows { $moves }, which wins { $gain }.
        [misses] { $played } misses { $moves }, which wins { $gain }.
       *[achieves] { $moves } wins { $gain }.
    }
reasons-stalemate =
    { $voice ->
        [allows] { $played } leads to stalemate.
        [misses] { $played } misses { $moves }, which saves the game by stalemate.
       *[achieves] { $moves } saves the game by stalemate.
    }
reasons-perpetual =
    { $voice ->
        [allows] { $played } allows { $moves }, which draws by perpetual check.
        [misses] { $played } misses { $moves }, which draws by perpetual check.
       *[achieves] { $moves } draws by perpetual check.
    }
reasons-stops-mate = { $played } stops the threat of mate.
reasons-saves =
    { $voice ->
        [misses] { $played } misses { $moves }, which meets the threat to { $piece }.
       *[achieves] { $moves } meets the threat to { $piece }.
    }
reasons-attacks =
    { $voice ->
        [allows] { $played } allows { $moves }, which attacks { $piece }.
        [misses] { $played } misses { $moves }, which attacks { $piece }.
       *[achieves] { $moves } attacks { $piece }.
    }
reasons-threatens-mate =
    { $voice ->
        [allows] { $played } allows { $moves }, which threatens mate.
        [misses] { $played } misses { $moves }, which threatens mate.
       *[achieves] { $moves } threatens mate.
    }
reasons-king-attack =
    { $voice ->
        [allows] { $played } allows { $moves }, which starts an attack on the king.
        [misses] { $played } misses { $moves }, which starts an attack on the king.
       *[achieves] { $moves } starts an attack on the king.
    }
reasons-shelter =
    { $voice ->
        [allows] { $played } leaves the king with fewer pawns to shelter it.
        [misses] { $played } misses { $moves }, which breaks up the king's shelter.
       *[achieves] { $moves } breaks up the king's shelter.
    }
reasons-castling-lost =
    { $voice ->
        [allows] { $played } costs the right to castle.
        [misses] { $played } misses { $moves }, which stops the other king from castling.
       *[achieves] { $moves } stops the other king from castling.
    }
reasons-castles =
    { $voice ->
        [misses] { $played } misses { $moves }, which brings the king to safety.
       *[achieves] { $moves } brings the king to safety.
    }
reasons-new-passed-pawn =
    { $voice ->
        [allows] { $played } gives the opponent a passed pawn on { $square }.
        [misses] { $played } misses { $moves }, which leads to a passed pawn on { $square }.
       *[achieves] { $moves } leads to a passed pawn on { $square }.
    }
reasons-passed-pawn-runs =
    { $voice ->
        [allows] { $played } lets the passed pawn on { $square } run.
        [misses] { $played } misses { $moves }, which gets the passed pawn on { $square } running.
       *[achieves] { $moves } gets the passed pawn on { $square } running.
    }
reasons-pawn-ending =
    { $voice ->
        [allows] { $played } leads to a lost pawn ending.
        [misses] { $played } misses { $moves }, which leads to a won pawn ending.
       *[achieves] { $moves } leads to a won pawn ending.
    }
reasons-doubled-pawns =
    { $voice ->
        [allows] { $played } leads to doubled, isolated pawns on the { $file }-file.
        [misses] { $played } misses { $moves }, which leaves the opponent doubled, isolated pawns on the { $file }-file.
       *[achieves] { $moves } leaves the opponent doubled, isolated pawns on the { $file }-file.
    }
reasons-outpost =
    { $voice ->
        [allows] { $played } allows { $moves }, which puts a knight on { $square }, where no pawn can chase it.
        [misses] { $played } misses { $moves }, which puts a knight on { $square }, where no pawn can chase it.
       *[achieves] { $moves } puts a knight on { $square }, where no pawn can chase it.
    }
reasons-seventh-rank =
    { $voice ->
        [allows] { $played } allows { $moves }, which brings a rook to the seventh rank.
        [misses] { $played } misses { $moves }, which brings a rook to the seventh rank.
       *[achieves] { $moves } brings a rook to the seventh rank.
    }
reasons-queen-trade =
    { $voice ->
        [allows] { $played } allows { $moves }, which trades the queens while ahead in material.
        [misses] { $played } misses { $moves }, which trades the queens while ahead in material.
       *[achieves] { $moves } trades the queens while ahead in material.
    }
