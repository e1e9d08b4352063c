## Sets

algs-set-beginner = A strati
algs-set-two-look-oll = OLL 2-look
algs-set-two-look-pll = PLL 2-look

## Cases of the two-look sets. Other cases keep the names that cubers use everywhere

algs-case-line = Linea
algs-case-l-shape = Forma a L
algs-case-dot = Punto
algs-case-adjacent-swap = Scambio adiacente
algs-case-diagonal-swap = Scambio diagonale
algs-case-headlights = Fari
algs-case-no-headlights = Senza fari
# A case that has no name, by its place in a list.
algs-case-numbered = N. { $number }

## Groups of the two-look sets

algs-group-edges = Spigoli
algs-group-corners = Angoli

## Groups of OLL, by the shape on top

algs-group-dots = Punti
algs-group-squares = Quadrati
algs-group-small-lightning = Fulmini piccoli
algs-group-big-lightning = Fulmini grandi
algs-group-fish = Pesci
algs-group-knight-moves = Mosse del cavallo
algs-group-cross = Croce
algs-group-corners-oriented = Angoli orientati
algs-group-awkward = Forme irregolari
algs-group-p-shapes = Forme a P
algs-group-t-shapes = Forme a T
algs-group-c-shapes = Forme a C
algs-group-w-shapes = Forme a W
algs-group-l-shapes = Forme a L
algs-group-lines = Linee

## Groups of PLL

algs-group-corners-only = Solo angoli
algs-group-edges-only = Solo spigoli
algs-group-adjacent-swap = Scambio di angoli adiacenti
algs-group-diagonal-swap = Scambio di angoli in diagonale
algs-group-g-permutations = Permutazioni G

## Groups of F2L, by how the corner and the edge lie

algs-group-basic-inserts = Inserimenti di base
algs-group-split-same = Separati, stesso colore sopra
algs-group-split-different = Separati, colori diversi sopra
algs-group-joined-wrongly = Uniti nel modo sbagliato
algs-group-cross-colour-on-top = Colore della croce sopra
algs-group-corner-in-slot = Angolo nello slot
algs-group-edge-in-slot = Spigolo nello slot
algs-group-both-in-slot = Entrambi nello slot

## Why moves are not an algorithm for a case. Each follows a colon, so it has no capital or full stop

algs-other-case = queste mosse risolvono un altro caso: { $name }
algs-disturbs = queste mosse spostano pezzi che erano già a posto
algs-unsolved = queste mosse non risolvono il caso
algs-too-long = un algoritmo ha al massimo { $most } mosse

## Why a list cannot be read. The causes are written in the same way

algs-list-error = Riga { $line }, colonna { $column }: { $cause }.
algs-no-effect = queste mosse lasciano il cubo risolto
algs-no-moves = questa cella non contiene mosse
algs-semicolon = scrivi qui una virgola per un commutatore, o i due punti per un setup
algs-too-many = un set contiene al massimo { $algorithms } algoritmi e { $kilobytes } KB di testo
algs-which-column = più colonne contengono mosse, e nessuna intestazione dice quale sia l’algoritmo
algs-out-of-column = queste mosse non sono nella colonna degli algoritmi
algs-unlabelled = questa cella della griglia non ha una lettera sopra o di fianco
