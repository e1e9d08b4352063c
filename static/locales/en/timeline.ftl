## The buttons and the slider that step through a sequence or a game

timeline-label = Timeline
timeline-first = Go to start
timeline-previous = Previous move
timeline-play = Play
timeline-pause = Pause
timeline-next = Next move
timeline-last = Go to end
timeline-slider = Move
timeline-position = { $step } / { $len }
timeline-tempo = Tempo
