## The large choices

start-choices = 무엇을 할까요?
start-replay = 큐브 수순 재생
start-replay-about = 수순을 한 회전씩 살펴봅니다.
start-board = 체스 보드
start-board-about = 게임을 두고, 연구하고, 복기합니다.
start-solve = 내 큐브 맞추기
start-solve-about = 스캔한 뒤 따라 돌립니다.
start-timer = 기록 재기
start-timer-about = 스크램블과 평균을 제공합니다.
start-algorithms = 공식 익히기
start-algorithms-about = F2L, OLL, PLL과 나만의 공식.
start-chess-train = 체스 연습
start-chess-train-about = 퍼즐, 오프닝과 내 실수.

## The place to paste

start-paste = 무엇이든 붙여 넣기
start-paste-hint = 수순, 기보, 링크, 기록…
start-open = 열기
start-pick = 파일 선택

## What is due

start-due = 오늘 복습
start-due-chess = 체스 카드 { $count }개

## The last work

start-recent = 최근 작업
start-recent-none = 작업한 내용은 이 브라우저에 보관되고 여기에 표시됩니다.
start-untitled = 제목 없음
start-library = 모든 작업
