## The list of lessons

learn-begin = 시작: { $title }
learn-next = 다음: { $title }
learn-progress = 진행률
learn-count = 레슨 { $total }개 중 { $done }개 완료
learn-lesson-done = 완료
learn-finished = 코스를 모두 마쳤습니다. 이제 이렇게 이어 가세요.
learn-afterwards = 코스를 마친 뒤
learn-no-such-lesson = 링크에 적힌 레슨이 이 코스에 없습니다.
learn-progress-unreadable = 완료한 레슨 기록 일부를 읽지 못해, 완료하지 않은 것으로 보일 수 있습니다.

## In a lesson

learn-all-lessons = 모든 레슨
learn-step = { $total }단계 중 { $number }단계
learn-previous = 이전 단계
learn-again = 이 단계 다시 시작
learn-next-lesson = 다음 레슨
learn-finish = 마치기
learn-well-done = 잘했습니다!
