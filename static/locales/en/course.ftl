## The chess course. The learner always plays White, and needs no notation but the names of squares.

course-title = Learn to play chess
course-about = Start from nothing: how the pieces move, how a game is won, and the first tricks. Every lesson takes a minute or two on the board.
course-chapter-pieces = The pieces
course-chapter-rules = The rules
course-chapter-material = Winning and keeping pieces
course-chapter-tactics = Tactics
course-chapter-mates = Basic mates
course-chapter-game = Starting a game

## The pieces

course-board-title = The board
course-board-about = Every game starts like this, with a light square in your right corner and each queen on her own colour. White moves first, and then the players take turns.
course-board-names = The columns, called files, have the letters a to h. The rows, called ranks, have the numbers 1 to 8. So the ringed square is e4.
course-find-e4 = Tap the square e4.
course-find-a1 = Tap the square a1.
course-find-g6 = Tap the square g6.
course-other-square = That is { $square }. Look for the letter { $file } along the bottom, and go up to { $rank }.
course-visit-one = Move it to the ringed square.
course-visit = Visit every ringed square, in any order.
course-rook-title = The rook
course-rook-about = The rook moves in straight lines, as far as it likes: up, down, left or right. Tap a dot, or drag the rook, to try it.
course-rook-round = It cannot jump over a piece. Go round your pawns to the ringed squares.
course-bishop-title = The bishop
course-bishop-about = The bishop moves along diagonals, as far as it likes. So it stays on squares of one colour for the whole game. Try it.
course-bishop-round = It cannot jump either. Find a way round your pawn.
course-queen-title = The queen
course-queen-about = The queen is the strongest piece. She moves like a rook or like a bishop: straight or diagonally, as far as she likes. Try it.
course-knight-title = The knight
course-knight-about = The knight moves in an L: two squares one way, and then one to the side. It always lands on the other colour. Try it.
course-knight-jump = Only the knight can jump over other pieces. Visit both ringed squares.
course-pawn-title = The pawn
course-pawn-about = A pawn moves one square forward, and never back. On its first move it may go two. Take it to the ringed square.
course-pawn-captures = A piece straight ahead blocks a pawn. It captures only one square diagonally forward. Capture both ringed pawns.
course-pawn-both = Capture both black pawns. Think before your first step!
course-king-title = The king
course-king-about = The king moves one square in any direction. He is slow, but the whole game is about him: whoever traps the other king wins. Try it.
course-king-safe = A king may never step where he could be captured. Find a safe way to the ringed square.
course-capturing-title = Capturing
course-capturing-about = To capture, move onto an enemy piece, which then leaves the board. You never capture your own. Take the black pawn.
course-capture-all = Capture all the black pieces. Here they do not move.
course-other-piece = In this task only the marked piece moves.
course-pawn-stuck = A pawn cannot go back, so it can no longer reach what is ringed.

## The rules

course-check-title = Check
course-check-about = When a piece attacks the king, that is check. A king is never captured: his side must get him out of check at once.
course-give-check = Give check to the black king.
course-out-of-check-title = Getting out of check
course-out-of-check-flee = You are in check. There are three ways out, and the first is to move your king to a safe square.
course-out-of-check-block = The second is to block: put something between the attacker and your king.
course-out-of-check-capture = The third is to capture the attacker. A knight’s check can never be blocked.
course-checkmate-title = Checkmate
course-checkmate-about = A check with no way out is checkmate, or mate, and wins the game. This king cannot move to safety, and nothing can block or take the rook.
course-checkmate-protected = A king cannot take a piece that is protected. Give mate with the queen.
course-mate-in-one = Give mate in one move.
course-mate-in-two = Give mate in two moves.
course-stalemate-title = Stalemate
course-stalemate-about = Black is to move and is not in check, but has no legal move. That is stalemate. The game is a draw, however far ahead White is.
course-stalemate-give = Just this once, give stalemate: take every move from the black king, without a check.
course-stalemate-avoid = Now win instead. Give mate in one move, and beware of stalemate.
course-castling-title = Castling
course-castling-about = Castling takes your king to safety. He moves two squares towards a rook, which hops over him. Neither may have moved before, and nothing may stand between them.
course-castling-short = Castle: move your king two squares to the right. The rook follows by itself.
course-castling-long = It works to the left as well, and the king again moves two squares. Castle.
course-castling-attacked = You may not castle out of check, into check, or across an attacked square. Castle on the side where it is allowed.
course-en-passant-title = En passant
course-en-passant-about = Black’s pawn has just moved two squares, and landed beside yours. You may capture it as if it had moved only one. This is en passant, or “in passing”.
course-en-passant-take = Black has just moved two squares. Capture en passant.
course-en-passant-which = It is allowed only on the very next move. Capture the pawn that has just moved.
course-promotion-title = Promotion
course-promotion-about = A pawn that reaches the far side becomes a queen, rook, bishop or knight. Nearly always you choose a queen, even a second one. Promote your pawn.
course-promotion-mate = The new piece attacks at once. Give mate in one move.
course-promotion-knight = Now and then another piece is better than a queen. Give mate in one move.

## Winning and keeping pieces

course-worth-title = What pieces are worth
course-worth-about = Count a pawn as 1 point, a knight or a bishop as 3, a rook as 5 and the queen as 9. With more points, it is easier to give mate.
course-worth-most = Make the capture that wins the most points.
course-worth-trade = Giving a piece is fine if you get more for it. Make a good trade.
course-hanging-title = Hanging pieces
course-hanging-about = A piece is hanging when it is attacked and nothing protects it, like this knight. Before every move, look whether you can take something for free.
course-hanging-take = Take the hanging piece.
course-hanging-which = You can capture two pieces, but one of them is protected. Take the other.
course-safety-title = Keeping pieces safe
course-safety-about = After each of Black’s moves, ask what it attacks. Here a pawn attacks your knight. Move it to a square where it cannot be taken.
course-safety-save = One of your pieces is attacked. Make a move that loses nothing.

## Tactics

course-fork-title = The fork
course-fork-about = A fork attacks two pieces at once. Black can save only one: here the king must move, and the knight then takes the rook.
course-fork-knight = Fork with your knight, and then take the rook.
course-fork-pawn = Even a pawn can fork. Win a knight in two moves.
course-fork-queen = Find a check that attacks something else too, and then take that.
course-pin-title = The pin
course-pin-about = This knight is pinned. It may not move, because its king would then be in check from the bishop.
course-pin-queen = Pin the queen to her king, and then take her.
course-pin-attack = A pinned piece cannot run. Attack the knight with something cheap, and then take it.
course-skewer-title = The skewer
course-skewer-about = A skewer is a pin the other way round. The king is in front and must step aside, and the piece behind him falls.
course-skewer-queen = Skewer the king, and then take the queen.
course-skewer-rook = It works on a diagonal too. Win the rook in two moves.
course-discovered-attack-title = The discovered attack
course-discovered-attack-about = When one piece steps out of another’s way, both can attack at once. Here the bishop attacks the queen, while the rook behind it gives check.
course-discovered-attack-knight = Move your knight so that the rook gives check, and then take the queen.
course-discovered-attack-bishop = Move your bishop away with check, and then take the queen.

## Basic mates

course-back-rank-title = The back-rank mate
course-back-rank-about = A king behind his own pawns has no way out, so a check along the last rank can be mate. Give mate in one move.
course-back-rank-two = One rook guards the last rank, but you have two. Give mate in two moves.
course-back-rank-defend = Now Black threatens the same. Give your king a way out, or guard your first rank.
course-ladder-title = The ladder mate
course-ladder-about = Two rooks take turns. One keeps the king from coming back, and the other checks on the next rank, until he runs out of board.
course-queen-mate-title = Mate with the queen
course-queen-mate-about = A queen cannot give mate alone. Drive the king to the edge, bring your own king near, and put the queen right in front of him, protected.
course-queen-mate-careful = The queen is near enough, so bring your king. Give mate in two moves.
course-rook-mate-title = Mate with a rook
course-rook-mate-about = A rook gives mate at the edge when the two kings face each other. Your king guards the three ringed squares, and the rook does the rest.
course-rook-mate-wait = Make the black king step in front of yours. Give mate in two moves.

## Starting a game

course-opening-title = The first moves
course-opening-about = Start with three aims. Put a pawn in the centre, which is ringed. Bring out your knights and bishops. Then castle.
course-opening-centre = Put a pawn in the centre. It also opens the way for a bishop.
course-opening-develop = Bring out a knight or a bishop, towards the centre.
course-opening-more = Bring out another, and do not move the same piece twice.
course-opening-castle = The way is clear. Take your king to safety.
course-notation-title = Reading moves
course-notation-piece = A move is written as a piece’s letter and the square that it goes to. K is the king, Q the queen, R a rook, B a bishop and N a knight. Play Nf3.
course-notation-pawn = A pawn has no letter, so its move is only a square. Play d4.
course-notation-signs = An x is a capture, + is check, # is mate, and O-O is castling. Play Bxc6+.
course-early-traps-title = Early traps
course-early-traps-about = At the start, only the king protects the pawn on f7. Your queen and bishop both attack it. Give mate in one move.
course-early-traps-defend = Now Black tries the same against f2. Stop the mate, and lose nothing.
course-early-traps-queen = A queen that comes out early is easily lost. Punish Black for it.
course-onward-play-out = Play this ending out
course-onward-computer = Play your first game
course-onward-endings = Practise endings
course-onward-puzzles = Solve puzzles

## Hints, and what became of a move. $from, $to and $square are squares such as e4.

course-hint-square = The square { $to } is ringed.
course-hint-piece = Move the piece on { $from }.
course-hint-move = Move from { $from } to { $to }.
course-hint-promotion =
    { $role ->
        [knight] Move from { $from } to { $to }, and choose the knight.
        [bishop] Move from { $from } to { $to }, and choose the bishop.
        [rook] Move from { $from } to { $to }, and choose the rook.
       *[queen] Move from { $from } to { $to }, and choose the queen.
    }
course-right-mate = Checkmate. Well done!
course-right-stalemate = That is stalemate. In a real game it would be a draw.
course-go-on = Good so far. Now finish it.
course-reply =
    { $role ->
        [pawn] Black’s pawn goes to { $square }.
        [knight] Black’s knight goes to { $square }.
        [bishop] Black’s bishop goes to { $square }.
        [rook] Black’s rook goes to { $square }.
        [queen] Black’s queen goes to { $square }.
       *[king] Black’s king goes to { $square }.
    }
course-reply-takes =
    { $role ->
        [pawn] Black takes your pawn on { $square }.
        [knight] Black takes your knight on { $square }.
        [bishop] Black takes your bishop on { $square }.
        [rook] Black takes your rook on { $square }.
       *[queen] Black takes your queen on { $square }.
    }
course-fails-other-move = That is another move. Find the square first, and then the piece that can go there.
course-fails-no-check = Your move did not attack the king, so it was no check.
course-fails-no-stalemate = That is not stalemate.
course-fails-no-castling = That is not castling. Move the king two squares towards a rook.
course-fails-no-en-passant = The chance has now gone. Move your pawn diagonally, to the square that the black pawn passed.
course-fails-no-promotion = The pawn is still a pawn. Move it to the last rank.
course-fails-no-centre = That puts no pawn on d4 or e4, so Black can take the centre.
course-fails-no-development = That brings no new knight or bishop towards the centre. At home or on the edge, they do little.
course-fails-stalemates = Stalemate! Black is not in check and has no move, so the game is only a draw.
course-fails-mated = That is checkmate, and you have lost.
course-fails-will-be-mated = You can no longer stop checkmate.
course-fails-only-checks = So it was check, but not mate.
course-fails-no-mate = Your move was no check, so it was no mate.
course-fails-no-mate-next = Now you have no mate with your next move.
course-fails-loses = That costs you points.
course-fails-does-not-collect = Your first move was right. Now the task is to make the capture.
course-fails-wins-nothing = You have won nothing yet, and there is a stronger move.
course-fails-wins-less =
    { $points ->
        [one] That wins { $points } point, but you can win more.
       *[other] That wins { $points } points, but you can win more.
    }
