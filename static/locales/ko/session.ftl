## The daily session

session-daily = 오늘의 연습
session-about-first = 몇 분 동안 퍼즐을 풀어 보세요. 풀수록 내 수준에 맞는 퍼즐이 나오고, 틀린 것은 잊어버리기 직전에 다시 나옵니다.
session-about = 복습할 카드, 내 게임의 새 실수, 내 수준에 맞는 퍼즐을 섞어서 냅니다.
session-weak-motifs = 약한 유형이 더 자주 나옵니다: { $motifs }.
session-new-mistakes = 새 실수
session-length = 연습 시간
session-minutes = { $minutes }분
session-start = 시작
session-invitation = 내 실수에서 가장 많이 배웁니다. lichess나 chess.com 이름을 입력하면 내 실수도 연습에 나옵니다.
session-fetch-games = 내 게임 가져오기

## A session that was left

session-daily-paused = 오늘의 연습이 일시 정지되어 있습니다
session-unfinished = 끝내지 않은 연습이 있습니다
session-time-left = 남은 시간
session-share = { $count }개 중 { $right }개
session-resume = 이어서 하기
session-finish = 마치기

## During a session

session-preparing = 연습 준비 중
session-pause = 연습 일시 정지
session-time-spent = 지난 시간
session-minutes-left = { $minutes }분 남음
session-paused = 일시 정지, { $minutes }분 남음
session-last-exercise = 마지막 문제
session-solution = 정답
session-wrong = { $played } 수는 정답이 아닙니다.
session-misses = { $played } 수는 더 강한 수를 놓칩니다.
session-as-in-game = 실전에서 둔 수입니다.
session-not-the-puzzles = { $played } 수도 좋지만, 이 퍼즐의 정답은 다른 수입니다.
session-in-the-game = 실전: { $reason }

## A new line, which is shown before it is asked

session-new-line = 새 라인입니다.
session-copy-move = 새 라인입니다. 화살표대로 두세요: { $played }.
session-not-the-line = 다른 수입니다.
session-line-shown = 라인은 여기까지입니다. 이제 외워서 두어 보세요.
session-make-move = 두기
session-ask-at-once = 바로 풀기
session-play-it = 외워서 두기

## The summary

session-daily-over = 오늘의 연습을 마쳤습니다
session-time = 시간
session-went-well = 잘한 점
session-to-practise = 더 연습할 점
session-topic-mistakes = 내 게임의 실수
session-topic-puzzles = 퍼즐
session-no-puzzles = 퍼즐을 불러오지 못해 이번 연습에는 퍼즐이 없었습니다. 연결을 확인하고 다시 시작하세요.
session-practise = 퍼즐: { $motif }
session-more = { $minutes }분 더

## The puzzle rating

session-my-level = 내 수준
session-rating = 내 퍼즐 레이팅
session-rating-provisional = 내 퍼즐 레이팅 (임시)
session-puzzles-tried = 시도한 레이팅 퍼즐
session-library-tries = 퍼즐 결과 { $count }개
