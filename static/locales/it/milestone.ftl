## Controllare un cubo grande strada facendo

milestone-label = Fase
milestone-stage-centres = Centri
milestone-stage-edges = Spigoli
milestone-stage-as-three = Come un 3×3
milestone-after-move = Dopo la mossa { $number }
milestone-check-now = Ora controlla il cubo
milestone-any = Il cubo appare così.
milestone-first-axis = Due centri opposti mostrano in tutto solo due colori.
milestone-sorted-centres = Ogni centro mostra solo due colori opposti.
milestone-centres = Ogni centro è di un solo colore.
milestone-inner-edges = I pezzi centrali di ogni spigolo combaciano.
milestone-edges = Ogni centro e ogni spigolo è completo, come su un 3×3.
milestone-solved = Il cubo è risolto, ruotando solo le facce esterne.
