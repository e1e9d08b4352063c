## Help. The texts are HTML, and each line of one must start with a tag.

help-each-move = See each move on a cube
help-keys-title = Keys
help-keys =
    <dl>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>Previous and next move</dd>
    <dt><kbd>Home</kbd> <kbd>End</kbd></dt><dd>Start and end</dd>
    <dt><kbd>Space</kbd></dt><dd>Play or pause</dd>
    <dt><kbd>1</kbd>–<kbd>7</kbd></dt><dd>Pick a paint in Solve</dd>
    <dt><kbd>f</kbd></dt><dd>Flip the chess board</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>Other chess moves from the same position</dd>
    <dt><kbd>Ctrl</kbd> <kbd>Z</kbd></dt><dd>Undo; with <kbd>Shift</kbd>, redo</dd>
    <dt><kbd>?</kbd></dt><dd>This help</dd>
    </dl>
help-start-title = Pasting and dropping
help-start =
    <p>Paste or drop anything on any page: cube moves, a cube's colours, a link, chess games, a position, times, puzzles or a backup. Cubemate sees what it is and opens the right page, and Back returns to where you were.</p>
help-replay-title = Cube moves
help-replay =
    <p>Paste a sequence from anywhere, or a link to Twizzle or alg.cubing.net.</p>
    <dl>
    <dt><code>R U' F2</code></dt><dd>A face: clockwise, back, half a turn</dd>
    <dt><code>Rw r 3Rw 2R</code></dt><dd>Two layers, the same, three, the second alone</dd>
    <dt><code>M E S x y z</code></dt><dd>Middle layers and rotations</dd>
    <dt><code>(R U)3</code></dt><dd>A repeated group</dd>
    <dt><code>[A, B] [A: B]</code></dt><dd><code>A B A' B'</code> and <code>A B A'</code></dd>
    <dt><code>D:1 L:1 GR</code></dt><dd>Grid commands: column 1 down, row 1 left, whole cube right</dd>
    <dt><code>49 17 64</code></dt><dd>The same as numeric codes</dd>
    </dl>
    <p>A ring marks a sticker that is out of place.</p>
    <p>A timed solve plays at its real pace, and is split into stages. Open one from the Timer or Play, or paste a record such as <code>R@0 U'@152</code> and its scramble. Recognition is the time spent looking before a stage’s moves.</p>
help-play =
    <p>Scramble the cube on screen, and solve it against the clock. Drag a layer to turn it, use the keyboard or a smart cube, or type moves. Every attempt is kept, and opens in Replay at its real pace.</p>
help-timer =
    <p>Hold <kbd>Space</kbd> or the time until it turns green, and let go to start. Any key or touch stops it, and <kbd>Esc</kbd> gives up. Click a time or an average to open it.</p>
    <p>An ao5 is the average of five solves without the best and the worst, and a DNF is a solve that was not finished. Paste a scramble to use it, or drop another timer's file to import it.</p>
    <p>A connected smart cube ticks off the scramble as you make it. Your first turn starts the time, the solved cube stops it, and Replay plays the solve back.</p>
    <p>The bulb beside your figures says where you have the most time to win, from recorded moves or timed phases. Its link opens your stages, slowest cases, progress and bests.</p>
help-solve =
    <p>Scan your cube with the camera, paint its colours on the net, or paste its scramble. If the colours cannot be those of a real cube, the page says which stickers to check.</p>
    <p>Then follow the solution one turn at a time, or have it explained stage by stage in a method that you can learn.</p>
    <p>The answer gets shorter for some seconds, until you start on it. On a 3×3, Prove the shortest finds the fewest face turns that are possible.</p>
help-find =
    <p>Solve a case lists every algorithm for one case. A turn in round brackets only lines up the top (AUF) and is not counted. Effort estimates finger work, in flicks of the top.</p>
    <dl>
    <dt><code>UFR UBL RDF</code></dt><dd>A cycle of stickers, each named by its own face first</dd>
    <dt><code>C A P</code></dt><dd>The same in Speffz letters; small letters are edges</dd>
    <dt><code>8 moves, no S</code></dt><dd>A filter: lengths, moves, or effects such as <code>3 corners</code></dd>
    </dl>
help-train-title = Cube training
help-train =
    <p>Tick the cases to practise. Drill times them on your cube, and brings the slow and the failed ones back most often. Quiz asks you to name them, and needs no cube. The plus makes a set from your own list of algorithms.</p>
help-chess-title = The chess board
help-chess =
    <p>Click or drag a piece, or type a move under the board. Paste or drop a PGN, a FEN or a list of moves. The right button draws arrows and circles. On the board, the arrow keys and <kbd>Enter</kbd> pick up and put down.</p>
    <p>New game starts a game against a friend or the computer, with a clock if you like. Hide moves lets you guess the next move. Annotate adds comments, Review finds the mistakes, and Share copies, saves and prints.</p>
    <p>The computer is chosen by its rating, and the suggested one follows your results. Its coach asks before you lose a piece.</p>
    <p>On a marked move, a card says why, with lines to step through. Key moments lets you try again where the game was decided: <kbd>H</kbd> gives a hint, <kbd>S</kbd> shows the move and <kbd>Space</kbd> goes on.</p>
    <p>Games lists a collection. Its search takes a player, an opening such as <code>najdorf</code> or <code>B90-B99</code>, a rating such as <code>2400+</code>, or <code>faulty</code> for the games that could not be read to their end. <kbd>Alt</kbd> with <kbd>↑</kbd> or <kbd>↓</kbd> moves a game in the list. The names of openings are lichess's (CC0).</p>
help-chess-train-title = Chess training
help-chess-train =
    <p>Train turns the mistakes in your games, your repertoires and puzzles into cards. What you miss stays due until you get it right, and what you know comes back after ever longer waits. In an exercise, <kbd>H</kbd> gives a hint, <kbd>S</kbd> shows the move, and <kbd>Space</kbd> goes on or tries again.</p>
    <p>Under Mistakes, fetch your games by name or add a file. They join My games, each once, and are reviewed on this device. Weaknesses then shows what costs you most, and Train this practises it.</p>
    <p>Today starts a session of 5, 10 or 20 minutes, which waits for you if you leave. After an answer, <kbd>←</kbd> and <kbd>→</kbd> step through the moves that show why. Your first try at each rated puzzle moves your puzzle rating, which chooses the next.</p>
    <p>Under Puzzles, Import also takes the puzzle database of lichess as you downloaded it, and lets you choose a part by rating and theme.</p>
    <p>Under Endings, play one out to a win or a draw. With up to four pieces, a move that spoils it is named at once.</p>
help-cube-learn-title = The cube course
help-cube-learn =
    <p>Turn the cube by dragging a layer, with the buttons, or with the key of a turn’s letter; <kbd>Shift</kbd> turns the other way. Hint, or <kbd>H</kbd>, shows the piece, then the rule, then the turns. On my cube sets a task up on a real cube, or connects a smart one.</p>
help-chess-learn-title = The chess course
help-chess-learn =
    <p>You play White. Any right move is accepted, and a wrong one is answered, so that you see why it fails. <kbd>H</kbd> gives a hint, and <kbd>Space</kbd> goes on.</p>
help-library-title = Your work
help-library =
    <p>Everything is saved in this browser as you go, and no server gets it. The Library lists it, keeps earlier versions, and keeps what you delete in a bin for at least 30 days. It exports all to one file as a backup, or keeps a copy in a folder, through which your devices can hold the same work.</p>
    <p>Only when you fetch games does anything leave this device: the name or link that you gave goes to lichess or chess.com, and a lichess token, if you entered one, to lichess alone.</p>
