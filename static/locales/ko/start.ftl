## The large choices

start-choices = 무엇을 할까요?
start-replay = 큐브 수순 재생
start-replay-about = 어떤 수순이든 한 회전씩 보기
start-board = 체스 보드
start-board-about = 대국, 연구, 복기
start-learn-cube = 큐브 배우기
start-learn-cube-about = 처음부터 첫 완성까지.
start-learn-chess = 체스 배우기
start-learn-chess-about = 행마법부터 첫 대국까지.
start-solve = 내 큐브 맞추기
start-solve-about = 스캔하고 따라 돌리기
start-timer = 기록 재기
start-timer-about = 스크램블과 평균 기록
start-algorithms = 공식 익히기
start-algorithms-about = F2L, OLL, PLL, 나만의 공식
start-chess-train = 체스 연습
start-chess-train-about = 퍼즐, 오프닝, 내가 한 실수

## The place to paste

start-paste = 무엇이든 붙여넣기
start-paste-hint = 수순, 기보, 링크, 기록…
start-open = 열기
start-pick = 파일 선택

## What is due

start-due = 오늘 복습
start-due-chess = 체스 카드 { $count }개

## The last work

start-recent = 최근 작업
start-recent-none = 작업한 수순, 큐브, 게임은 이 브라우저에 보관되고 여기에 표시됩니다.
start-untitled = 제목 없음
start-library = 모든 작업
