## Why a game cannot be read. Each is a clause with no full stop; $text is the person’s own.

pgn-error = line { $line }, column { $column }: { $reason }
pgn-empty-link = this link holds no moves; download the game from that site as PGN, and open that
pgn-broken-tag = this tag cannot be read; a tag looks like [Name "value"]
pgn-unclosed-comment = this comment is never closed
pgn-unclosed-variation = this variation is never closed
pgn-stray-bracket = this bracket closes no variation
pgn-early-variation = a variation must follow the move that it replaces
pgn-unsupported-variant = the variant "{ $text }" is not supported; only chess and Chess960 are
pgn-misplaced = "{ $text }" cannot stand among the moves
pgn-not-a-move = { $number } "{ $text }" cannot be read as a move
pgn-not-latin = { $number } "{ $text }" cannot be read: { $letter } is not a Latin letter
pgn-illegal-move = { $number } { $text } is illegal: { $reason }
pgn-ambiguous-move = { $number } { $text } is ambiguous: { $reason }
pgn-incomplete-move = { $number } { $text } is incomplete: { $reason }
pgn-missing-move =
    { $side ->
        [white] { $number } { $text } is illegal: it is White's turn, so a move is missing before it
       *[black] { $number } { $text } is illegal: it is Black's turn, so a move is missing before it
    }
pgn-malformed-fen = the FEN is malformed: { $reason }
pgn-impossible-position = the position is impossible: { $reason }

## What is wrong with a FEN. Clauses, as above.

pgn-fen-empty = the FEN is empty
pgn-fen-turn = the side to move must be w or b
pgn-fen-castling = castling rights are written with KQkq, the rooks' files, or -
pgn-fen-en-passant = the en passant field must be a square, such as e3, or -
pgn-fen-counter = a move counter must be a whole number, 0 or more
pgn-fen-too-many-fields = a FEN has six fields at most
pgn-fen-ranks = a board has 8 ranks, but this one has { $count }
pgn-fen-rank-length = rank { $rank } needs 8 squares, but has { $squares }
pgn-fen-letter = "{ $letter }" is neither a piece nor a count of empty squares
pgn-fen-unreadable = the FEN cannot be read from character { $column } on

## What the reader assumed or left out. Whole sentences.

pgn-note-white-to-move-assumed = The FEN names no side to move, so White moves.
pgn-note-castling-dropped = A castling right was dropped: its king or rook is off its home square.
pgn-note-chess960-assumed = The position was read as Chess960.
pgn-note-operations-ignored = The EPD operations after the position were left out.
pgn-note-field-missing = An empty castling or en passant field was read as -.
pgn-note-en-passant-dropped = The en passant square was dropped: no pawn has just passed it.
pgn-note-semicolon-ignored = The semicolon after the FEN was left out.
pgn-note-only-first-game = Only the first of several games was read.
pgn-note-numbers-restart = The numbers start again from 1 on the next line, so a new game does.
pgn-note-heading = "{ $text }" is no part of a game, and was left out.
pgn-note-after-result = "{ $text }" follows the result, and was kept as a comment.
pgn-note-after-semicolon = "{ $text }" follows a semicolon, so it was read as a comment.
pgn-note-variation-moved = The variation "{ $text }" was placed where its move number says.
pgn-note-odd-number = Move { $expected } is numbered { $written }; check that none is missing.
pgn-note-two-results = The result is given as both { $first } and { $second }. The first was kept.
pgn-note-excess-material =
    { $side ->
        [white] White has more promoted pieces than missing pawns.
       *[black] Black has more promoted pieces than missing pawns.
    }
pgn-note-variation-abandoned = { $reason }. The rest of that variation was kept as a comment.
pgn-note-letters = The piece letters were read as { $languages }.

## The languages in pgn-note-letters

pgn-language-english = English
pgn-language-german = German
pgn-language-dutch = Dutch
pgn-language-french = French
pgn-language-spanish-or-italian = Spanish or Italian
pgn-language-russian = Russian

## A comment that keeps what the reader could not take in

pgn-unread = Could not be read: { $text }
