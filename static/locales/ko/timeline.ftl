## The buttons and the slider that step through a sequence or a game

timeline-label = 타임라인
timeline-first = 처음으로
timeline-previous = 이전 수
timeline-play = 재생
timeline-pause = 일시 정지
timeline-next = 다음 수
timeline-last = 끝으로
timeline-slider = 현재 수
timeline-position = { $step } / { $len }
timeline-tempo = 속도
