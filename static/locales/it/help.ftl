help-each-move = Guarda ogni mossa su un cubo
help-keys-title = Tasti
help-keys =
    <dl>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>Mossa precedente e successiva</dd>
    <dt><kbd>Home</kbd> <kbd>Fine</kbd></dt><dd>Inizio e fine</dd>
    <dt><kbd>Spazio</kbd></dt><dd>Riproduci o metti in pausa</dd>
    <dt><kbd>1</kbd>–<kbd>7</kbd></dt><dd>Scegli un colore in Risolvi</dd>
    <dt><kbd>f</kbd></dt><dd>Gira la scacchiera</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>Altre mosse dalla stessa posizione</dd>
    <dt><kbd>Ctrl</kbd> <kbd>Z</kbd></dt><dd>Annulla; con <kbd>Maiusc</kbd>, ripristina</dd>
    <dt><kbd>?</kbd></dt><dd>Questa guida</dd>
    </dl>
help-start-title = Incollare e trascinare
help-start =
    <p>Incolla o trascina qualsiasi cosa su qualsiasi pagina: mosse del cubo, i colori di un cubo, un link, partite di scacchi, una posizione, tempi, problemi o un backup. Cubemate capisce che cos’è e apre la pagina giusta; con Indietro torni dov’eri.</p>
help-replay-title = Le mosse del cubo
help-replay =
    <p>Incolla una sequenza presa ovunque, oppure un link a Twizzle o alg.cubing.net.</p>
    <dl>
    <dt><code>R U' F2</code></dt><dd>Una faccia: in senso orario, antiorario, mezzo giro</dd>
    <dt><code>Rw r 3Rw 2R</code></dt><dd>Due strati, lo stesso, tre, solo il secondo</dd>
    <dt><code>M E S x y z</code></dt><dd>Strati centrali e rotazioni</dd>
    <dt><code>(R U)3</code></dt><dd>Un gruppo ripetuto</dd>
    <dt><code>[A, B] [A: B]</code></dt><dd><code>A B A' B'</code> e <code>A B A'</code></dd>
    <dt><code>D:1 L:1 GR</code></dt><dd>Comandi a griglia: colonna 1 in giù, riga 1 a sinistra, tutto il cubo a destra</dd>
    <dt><code>49 17 64</code></dt><dd>Gli stessi, come codici numerici</dd>
    </dl>
    <p>Un anello indica un adesivo fuori posto.</p>
    <p>Una risoluzione cronometrata scorre al suo ritmo reale ed è divisa in fasi. Aprila dal Timer o da Gioca, oppure incolla una registrazione come <code>R@0 U'@152</code> e il suo scramble. Il riconoscimento è il tempo passato a guardare prima delle mosse di una fase.</p>
help-play =
    <p>Mescola il cubo sullo schermo e risolvilo a tempo. Trascina uno strato per girarlo, usa la tastiera o uno smart cube, oppure scrivi le mosse. Ogni tentativo viene conservato e si apre in Replay al suo ritmo reale.</p>
help-timer =
    <p>Tieni premuto <kbd>Spazio</kbd>, o il tempo, finché diventa verde, e rilascia per partire. Qualsiasi tasto o tocco lo ferma, ed <kbd>Esc</kbd> abbandona. Fai clic su un tempo o su una media per aprirli.</p>
    <p>Una ao5 è la media di cinque risoluzioni senza la migliore e la peggiore, e un DNF è una risoluzione non finita. Incolla uno scramble per usarlo, o trascina qui il file di un altro timer per importarlo.</p>
    <p>Con uno smart cube collegato, lo scramble viene spuntato mentre lo esegui. La prima mossa fa partire il tempo, il cubo risolto lo ferma e Replay ti fa rivedere la risoluzione.</p>
    <p>La lampadina accanto ai tuoi dati dice dove puoi guadagnare più tempo, in base alle mosse registrate o alle fasi cronometrate. Il suo link apre fasi, casi più lenti, progressi e record.</p>
help-solve =
    <p>Scansiona il cubo con la fotocamera, coloralo sullo sviluppo oppure incolla il suo scramble. Se i colori non possono essere quelli di un cubo vero, la pagina dice quali adesivi controllare.</p>
    <p>Poi segui la soluzione una mossa alla volta, oppure fattela spiegare fase per fase con un metodo che puoi imparare.</p>
    <p>La soluzione si accorcia per qualche secondo, finché non la inizi. Su un 3×3, Dimostra la più breve trova il minor numero possibile di mosse delle facce.</p>
help-find =
    <p>Risolvi un caso elenca tutti gli algoritmi per un caso. Una mossa tra parentesi tonde allinea soltanto la faccia superiore (AUF) e non viene contata. Lo sforzo stima il lavoro delle dita, in colpetti alla faccia superiore.</p>
    <dl>
    <dt><code>UFR UBL RDF</code></dt><dd>Un ciclo di adesivi, ciascuno con la propria faccia per prima</dd>
    <dt><code>C A P</code></dt><dd>Lo stesso in lettere Speffz; le minuscole sono spigoli</dd>
    <dt><code>8 mosse, senza S</code></dt><dd>Un filtro: lunghezze, mosse o effetti come <code>3 angoli</code></dd>
    </dl>
help-train-title = Allenamento con il cubo
help-train =
    <p>Spunta i casi da allenare. L’esercitazione li cronometra sul tuo cubo e ripropone più spesso quelli lenti o sbagliati. Il quiz ti chiede di riconoscerli e non richiede un cubo. Il più crea un set dalla tua lista di algoritmi.</p>
help-chess-title = La scacchiera
help-chess =
    <p>Fai clic su un pezzo o trascinalo, oppure scrivi una mossa sotto la scacchiera. Incolla o trascina un PGN, un FEN o una lista di mosse. Il tasto destro disegna frecce e cerchi. Sulla scacchiera, le frecce e <kbd>Invio</kbd> prendono e posano i pezzi.</p>
    <p>Nuova partita ti fa giocare contro un amico o il computer, se vuoi con l’orologio. Nascondi mosse ti lascia indovinare la mossa successiva. Annota aggiunge commenti, Revisione trova gli errori e Condividi copia, salva e stampa.</p>
    <p>Il computer si sceglie per punteggio, e quello consigliato segue i tuoi risultati. L’allenatore ti avvisa prima che tu perda un pezzo.</p>
    <p>Su una mossa segnata, un riquadro spiega il perché, con le linee da scorrere. Momenti chiave ti fa riprovare dove si è decisa la partita: <kbd>H</kbd> dà un aiuto, <kbd>S</kbd> mostra la mossa e <kbd>Spazio</kbd> prosegue.</p>
    <p>Partite elenca una raccolta. Puoi cercare un giocatore, un’apertura come <code>najdorf</code> o <code>B90-B99</code>, un punteggio come <code>2400+</code>, oppure <code>difettosa</code> per le partite che non si leggono fino in fondo. <kbd>Alt</kbd> con <kbd>↑</kbd> o <kbd>↓</kbd> sposta una partita nella lista. I nomi delle aperture sono quelli di lichess (CC0).</p>
help-chess-train-title = Allenamento a scacchi
help-chess-train =
    <p>Allena trasforma in schede gli errori delle tue partite, i tuoi repertori e i problemi. Ciò che sbagli resta da ripassare finché non lo indovini, e ciò che sai torna a intervalli sempre più lunghi. In un esercizio, <kbd>H</kbd> dà un aiuto, <kbd>S</kbd> mostra la mossa e <kbd>Spazio</kbd> prosegue o fa riprovare.</p>
    <p>In Errori scarica le tue partite con il tuo nome o aggiungi un file. Entrano nelle tue partite, una volta sola, e vengono riviste su questo dispositivo. Punti deboli mostra poi che cosa ti costa di più, e Allenati te lo fa esercitare.</p>
    <p>Oggi avvia una sessione di 5, 10 o 20 minuti, che ti aspetta se te ne vai. Dopo una risposta, <kbd>←</kbd> e <kbd>→</kbd> scorrono le mosse che mostrano perché. Il primo tentativo su ogni problema con punteggio cambia il tuo punteggio, che sceglie il problema successivo.</p>
    <p>In Problemi, Importa accetta anche il database di problemi di lichess così come l’hai scaricato, e ti fa scegliere una parte per punteggio e tema.</p>
    <p>In Finali ne giochi uno fino alla vittoria o alla patta. Con al massimo quattro pezzi, una mossa che lo rovina viene segnalata subito.</p>
help-cube-learn-title = Il corso del cubo
help-cube-learn =
    <p>Gira il cubo trascinando uno strato, con i pulsanti o con il tasto della lettera della mossa; con <kbd>Maiusc</kbd> giri nel verso contrario. Aiuto, o <kbd>H</kbd>, mostra il pezzo, poi la regola, poi le mosse. «Sul mio cubo» prepara l’esercizio su un cubo vero, o ne collega uno smart.</p>
help-chess-learn-title = Il corso di scacchi
help-chess-learn =
    <p>Giochi con il Bianco. Ogni mossa giusta è accettata, e a una sbagliata il Nero risponde, così vedi perché non va. <kbd>H</kbd> dà un aiuto e <kbd>Spazio</kbd> va avanti.</p>
help-library-title = Il tuo lavoro
help-library =
    <p>Tutto viene salvato man mano in questo browser, e nessun server lo riceve. L’Archivio lo elenca, conserva le versioni precedenti e tiene nel cestino per almeno 30 giorni ciò che elimini. Esporta tutto in un unico file di backup, oppure ne tiene una copia in una cartella, grazie alla quale i tuoi dispositivi possono avere lo stesso lavoro.</p>
    <p>Qualcosa lascia questo dispositivo solo quando scarichi partite: il nome o il link che hai indicato va a lichess o a chess.com, e l’eventuale token di lichess va solo a lichess.</p>
