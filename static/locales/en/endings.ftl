## The board’s analysis

endings-making-tables = Solving… { $percent }%
endings-exact-mate = Exact: mate in { $moves }
endings-exact-win = Exact: a win
endings-exact-draw = Exact: a draw
endings-exact-fifty-moves = Exact: a draw by fifty moves

## The tab

endings-about = Learn to win what is won, and to hold what is drawn, against the best defence.
endings-lead = Play each ending out against the best defence. With up to four pieces, a move that spoils it is named at once.
endings-choose = Choose an ending
endings-kind = Ending
endings-begin = Play: { $name }
endings-unknown = There is no ending called “{ $id }”. Choose one from the list.
endings-goal-win = Win
endings-goal-hold = Hold
endings-known = Known
endings-tried = { $done } of { $count } tried

## Playing one out

endings-the-idea = The idea:
endings-take-back = Take back
endings-start-again = Start again
endings-to-start = Back to the start
endings-undo = Undo your last move
endings-working = Working this ending out…
endings-failed = The ending could not be worked out.
endings-ask-win =
    { $side ->
        [white] White to move and win.
       *[black] Black to move and win.
    }
endings-ask-hold =
    { $side ->
        [white] White to move. Hold the draw for { $count } moves.
       *[black] Black to move. Hold the draw for { $count } moves.
    }
endings-play-on = Play on for the win.
endings-still-won = You are still winning.
endings-mate-in = With the best play, it is mate in { $moves }.
endings-still-drawn = It is still a draw.
endings-hold-on =
    { $count ->
        [one] Hold on for one more move.
       *[other] Hold on for { $count } more moves.
    }
endings-doubt-win = The engine no longer sees a win. Take back, or play on.
endings-doubt-hold = The engine thinks that you are losing. Take back, or play on.
endings-engine-sees-no-win = The engine sees no win for the other side.
endings-won = You have won.
endings-held = You have held the draw.
endings-spoils-win = { $played } throws the win away.
endings-spoils-draw = { $played } throws the draw away.
endings-win-gone = After { $played }, the win is gone.
endings-draw-gone = After { $played }, the draw is gone.
endings-better-win = { $better } keeps the win.
endings-better-draw = { $better } keeps the draw.
endings-end-checkmate = That is checkmate.
endings-end-stalemate = That is stalemate.
endings-end-no-material = Too little is left to give mate.
endings-end-fifty-moves = Fifty moves have passed without a capture or a pawn move.
endings-end-repetition = The position has come up three times.
endings-end-basic-mate = Only a basic mate remains.
endings-end-level = You are no longer behind.
endings-end-held = You have lasted { $count } moves.
endings-end-too-slow = Mate would now come too late for the fifty-move rule.
endings-end-drawn = It is a draw with the best play.
endings-end-lost = It is lost against the best play.
endings-allows-draw = { $reply } now draws.
endings-allows-loss = { $reply } now wins for the other side.

## The endings, by their ids

endings-group =
    { $id ->
        [mates] Basic mates
        [king-and-pawn] Pawns against the king
        [pawns] Pawns on both sides
        [minor-pieces] Bishops and knights
        [queen] Queen against pawn
        [rook] Rook against less
        [rooks] Rook and pawn against rook
       *[hardest] The hardest wins
    }
endings-name =
    { $id ->
        [ladder-mate] The ladder mate
        [queen-and-rook] Queen and rook
        [stalemate-trap] Mind the stalemate
        [queen-mate] Mate with the queen
        [waiting-move] The waiting move
        [rook-mate] Mate with the rook
        [outrun] Outrun the king
        [square] The rule of the square
        [sixth-rank] King on the sixth rank
        [straight-back] Straight back
        [opposition] The opposition
        [opposition-in-defence] The opposition in defence
        [spare-move] The spare pawn move
        [rook-pawn] The rook’s pawn
        [shut-in] Shut the king in
        [knight-pawn] The knight’s pawn
        [underpromotion] Less than a queen
        [key-squares] Key squares
        [connected-pawns] Connected pawns
        [split-pawns] Split pawns
        [pawn-race] The race
        [lost-pawn] Losing the pawn safely
        [trebuchet] The trébuchet
        [breakthrough] The breakthrough
        [outside-pawn] The outside passed pawn
        [shouldering] Shouldering
        [triangulation] Triangulation
        [distant-opposition] The distant opposition
        [reti] Réti’s study
        [wrong-bishop] The wrong bishop
        [knight-against-pawn] Knight against pawn
        [stamma] Stamma’s mate
        [two-bishops] Mate with two bishops
        [queen-against-pawn] Queen against pawn
        [rook-pawn-against-queen] Rook’s pawn against queen
        [bishop-pawn-against-queen] Bishop’s pawn against queen
        [king-in-time] The king is near enough
        [cut-off] Cutting the king off
        [rook-against-pawn] Rook against pawn
        [stray-knight] The stray knight
        [knight-against-rook] Knight against rook
        [knight-promotion] Saved by a knight
        [safe-corner] The safe corner
        [wrong-corner] The wrong corner
        [saavedra] Saavedra’s position
        [skewer] The skewer
        [back-rank] The back-rank defence
        [philidor] Philidor’s defence
        [lucena] Lucena’s position
        [long-side] Checks from the side
        [vancura] Vančura’s defence
        [philidor-queen] Philidor’s zugzwang
        [knight-path] Out of the safe corner
        [bishop-and-knight] Mate with bishop and knight
       *[queen-against-rook] Queen against rook
    }
endings-idea =
    { $id ->
        [ladder-mate] One rook guards a rank while the other checks on the next. If the king attacks a rook, slide it to the far side.
        [queen-and-rook] Drive the king to the edge, one line at a time. The queen can protect the rook.
        [stalemate-trap] The king is caught on the edge. Leave it two squares, and bring your own king.
        [queen-mate] Shrink the king’s box until it is on the edge, but always leave it a move. Then bring your king to help.
        [waiting-move] The rook mates when the kings face each other. Wait on its file, and the king must step opposite yours.
        [rook-mate] Cut the king off with the rook and bring your own. Check when the kings face each other, and otherwise wait.
        [outrun] Picture a square from the pawn to the last rank. If the king cannot step into it, the pawn gets through.
        [square] Step into the square that reaches from the pawn to the last rank, and you catch the pawn.
        [sixth-rank] Step aside and push. The pawn should reach the seventh rank without giving check.
        [straight-back] Retreat on the pawn’s file. When the king comes up beside its pawn, face it.
        [opposition] Face the king with one square between, and it must give way. Keep your king ahead of the pawn.
        [opposition-in-defence] Face the king with one square between, so that it cannot advance.
        [spare-move] Black has the opposition. A small step of the pawn takes it back.
        [rook-pawn] Run for the corner in front of the pawn. Nothing can drive you out of it.
        [shut-in] Keep the king on the edge, where it blocks its own pawn.
        [knight-pawn] The corner is full of stalemates. Lead with the king, and take it to the edge’s side of the pawn.
        [underpromotion] A new queen would give stalemate. Another piece mates at once.
        [key-squares] You win if your king reaches b5, c5 or d5, two ranks ahead of the pawn. Head for the one farthest from the other king.
        [connected-pawns] If the king takes the rear pawn, the front one runs. Leave them, and bring your king.
        [split-pawns] When the king attacks one pawn, push the other. Meanwhile, bring your king.
        [pawn-race] Count the moves. Your new queen will guard the square on which the other pawn promotes.
        [lost-pawn] Your pawn will fall. Be ready to take the opposition just after it does.
        [trebuchet] Once each king attacks one pawn and guards the other, whoever must move loses. Attack from behind first.
        [breakthrough] Give up two pawns, starting in the middle, to clear the way for the third.
        [outside-pawn] Use the far pawn as bait. While the king takes it, yours crosses to the other wing.
        [shouldering] Several paths to the pawn are equally short. Take the one that keeps the other king away.
        [triangulation] Walk a triangle with your king, to reach this position with Black to move.
        [distant-opposition] Your own pawn is in the way of the near opposition. Face the king from three squares away instead.
        [reti] On the diagonal, your king chases one pawn and nears the other at once.
        [wrong-bishop] The bishop can never attack the corner in front of the pawn. Get there, and stay.
        [knight-against-pawn] Circle round the square in front of the pawn, with checks and forks. Giving the knight for the pawn draws.
        [stamma] Hold the king in the corner until its own pawn takes its last square.
        [two-bishops] Side by side, the bishops make a wall. Move it up with your king, and mate in a corner.
        [queen-against-pawn] Check until the king must stand in front of its pawn. Each time it does, bring your king a step nearer.
        [rook-pawn-against-queen] Keep threatening to promote. In the corner you are stalemated, so the other king has no time to come.
        [bishop-pawn-against-queen] Go to the corner instead of blocking your pawn. Taking it is then stalemate.
        [king-in-time] Here you can let the pawn promote, since your king arrives in time for mate.
        [cut-off] Bar the king along the fifth rank. If the pawn runs alone, the rook collects it.
        [rook-against-pawn] The rook cannot win alone. Hurry back with your king, and put the rook behind the pawn.
        [stray-knight] A knight far from its king is in danger. Look for a check that attacks it too.
        [knight-against-rook] Keep the knight close to your king, and both out of the corners.
        [knight-promotion] A new queen cannot stop the mate. Promote with check, and keep that piece close.
        [safe-corner] Go to the corner that your bishop cannot reach. Block a check there, and the pin is a stalemate.
        [wrong-corner] Chase the bishop out of your king’s shadow. Then attack it and threaten mate at once.
        [saavedra] Against a queen, the rook gives itself up for stalemate. Another piece threatens mate just as well.
        [skewer] Swing your rook to the other corner. If the pawn is taken, a check wins the rook.
        [back-rank] Against a knight’s pawn it is enough to wait. Keep your rook on the back rank.
        [philidor] Keep the king off the sixth rank with your rook. Once the pawn steps there, check from behind.
        [lucena] Check the king away and put your rook on the fourth rank. Your king then walks out, and the rook shields it.
        [long-side] Check from as far away as you can. The king has no shelter, and cannot leave its pawn.
        [vancura] Attack the pawn from the side, and check whenever the king guards it. If the pawn advances, get behind it.
        [philidor-queen] Reach this position with Black to move. The rook must leave its king, and checks then win it.
        [knight-path] Drive the king along the edge to a corner of your bishop’s colour. The knight’s path is a W: f7, e5, d7, c5, b7.
        [bishop-and-knight] Use all three pieces to push the king to the edge, and then to a corner of your bishop’s colour. You have fifty moves.
       *[queen-against-rook] Push the king to the edge, more with quiet moves than with checks. Fork the rook when it has to leave.
    }
