## The buttons and the slider that step through a sequence or a game

timeline-label = Linea temporale
timeline-first = Vai all’inizio
timeline-previous = Mossa precedente
timeline-play = Riproduci
timeline-pause = Pausa
timeline-next = Mossa successiva
timeline-last = Vai alla fine
timeline-slider = Mossa
timeline-position = { $step } / { $len }
timeline-tempo = Velocità
