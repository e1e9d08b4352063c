## The page and its tabs

training-tabs = 연습할 내용
training-tab-today = 오늘
training-tab-mistakes = 실수
training-tab-repertoire = 레퍼토리
training-tab-puzzles = 퍼즐
training-tab-endings = 엔드게임
training-progress-not-whole = 학습 기록 일부를 읽지 못해 빠진 카드가 있을 수 있습니다.
training-repeat-due = { $count }개 복습
training-in-bin = 보관함의 휴지통에 있는 항목입니다. 휴지통은 { $days }일 동안 보관합니다.
training-percent = { $value }%
training-position-count = 포지션 { $count }개
training-first-listed = 처음 { $count }개만 표시합니다.

## Today

training-next-due =
    { $days ->
        [1] 다음 복습은 내일입니다.
       *[other] 다음 복습은 { $days }일 뒤입니다.
    }
training-due-today = 오늘 복습할 카드 { $count }개
training-due-list = 오늘 복습할 카드
training-train-due = 복습 시작
training-kind-mistake = 실수
training-kind-puzzle = 퍼즐
training-forget = 복습 일정에서 빼기
training-about-mistakes = 내 게임에서 실수한 장면으로 돌아가 더 좋은 수를 찾아보세요.
training-about-repertoire = 매번 달라지는 응수를 상대로 내 오프닝을 한 라인씩 끝까지 두어 보세요.
training-about-puzzles = 기본 퍼즐이나 가져온 퍼즐에서 기물을 따거나 메이트를 만들어 보세요.
training-go-to-mistakes = 내 게임 복기
training-go-to-repertoire = 오프닝 선택
training-go-to-puzzles = 퍼즐 선택
training-due = 복습 예정
training-learning = 학습 중
training-known = 익힘
training-train-new-mistakes = 새 실수 { $count }개 연습
training-progress = 학습 현황
training-streak = 연속 학습
training-day-count = { $count }일
training-recent-cards = 2주간 푼 카드
training-right-at-once = 한 번에 정답
training-legend-right = 정답
training-legend-missed = 오답
training-known-note = 복습 간격이 { $days }일이 되면 익힌 카드로 칩니다.
training-chart = 지난 2주 동안 푼 카드와 다음 주에 복습할 카드
training-chart-day = 정답 { $right }개, 오답 { $missed }개, 복습 예정 { $due }개
training-chart-start = 2주 전
training-chart-end = 1주 뒤

## Choosing games, a repertoire or puzzles

training-add-repertoire = 레퍼토리 추가
training-import-puzzles = 퍼즐 가져오기
training-your-side = 내 진영
training-i-play-white = 백으로 두기
training-i-play-black = 흑으로 두기
training-open-file = 파일 열기
training-use-file = “{ $name }” 파일 사용
training-from-library = 보관함에서 선택
training-paste-puzzles = 또는 퍼즐 붙여넣기
training-paste-pgn = 또는 PGN 붙여넣기
training-use-text = 이 텍스트 사용
training-still-reading = 다른 자료를 읽는 중입니다. 끝날 때까지 기다리거나 중지한 뒤 다시 시도하세요.
training-side-from-games =
    { $side ->
        [white] 게임에서 아래쪽이 백이므로 백의 레퍼토리로 추가했습니다.
       *[black] 게임에서 아래쪽이 흑이므로 흑의 레퍼토리로 추가했습니다.
    }

## Mistakes

training-loading-games = 내 게임 불러오는 중
training-you-are = 내 이름
training-player = { $name } ({ $count }판)
training-both-sides = 모든 게임의 양쪽 모두
training-review-games = { $count }판 복기
training-reviewing = 복기 중
training-reviewed = { $count }판 중 { $done }판 복기함
training-reviewed-without-new = { $count }판 중 { $done }판 복기함, 새 실수 없음
training-review-finished = 복기가 끝났습니다.
training-colour = 진영
training-games = 게임
training-score = 득점률
training-accuracy = 정확도
training-openings = 자주 둔 오프닝
training-opening-as =
    { $side ->
        [white] { $name } (백)
       *[black] { $name } (흑)
    }
training-no-opening-as =
    { $side ->
        [white] 이름 없는 오프닝 (백)
       *[black] 이름 없는 오프닝 (흑)
    }
training-phase-opening = 오프닝
training-phase-middlegame = 미들게임
training-phase-endgame = 엔드게임
training-game-accuracy = 정확도 { $accuracy }
training-blunder-count = 블런더 { $count }개
training-retry = { $count }개 다시 풀기
training-repertoire-ended = { $played } 직전에 레퍼토리가 끝났습니다
training-you-left = { $expected } 대신 { $played } 수를 두어 레퍼토리를 벗어났습니다
training-opponent-left = 상대가 { $played } 수로 내 레퍼토리를 벗어났습니다

## Repertoires

training-repertoire-invitation = 내 오프닝을 익히세요
training-try-example = 예제로 해 보기
training-about-example = 예제입니다. 수를 고쳐 내 것으로 만들지 않으면, 처음 추가하는 레퍼토리로 대체됩니다.
training-your-repertoires = 내 레퍼토리
training-add = 추가
training-edit = 편집
training-repertoire-for =
    { $side ->
        [white] { $name } (백)
       *[black] { $name } (흑)
    }
training-remove-repertoire = 이 레퍼토리 연습 그만두기
training-removed-repertoire = { $name } 연습
training-repertoire-replaced = 이전 “{ $name }” 파일을 대신합니다. 이전 파일은 보관함에 남습니다.
training-positions = 포지션
training-new = 새 카드
training-loading-repertoire = 레퍼토리 불러오는 중
training-drill-due = { $count }개 복습
training-see-departures = 내 게임이 벗어난 지점 보기
training-slip-count = 변화수 { $count }개에 오류가 있어 그 앞까지만 연습합니다.
training-slips = 변화수의 오류
training-slip = { $game }번 게임, { $error }.
training-slip-in-comment = { $game }번 게임 { $played } 수의 코멘트에 읽지 못한 부분이 있습니다: “{ $text }”
training-drill-section = 반복 연습
training-starting-position = 시작 포지션
training-every-start = 모든 시작 포지션
training-usual-start = 기본 시작 포지션
training-other-start = 포지션 { $number } ({ $at }수째)
training-branch = 갈래: 수를 골라 범위를 좁히세요
training-branch-start = 처음
training-depth = 깊이
training-whole-depth = 모든 라인의 끝까지
training-first-moves = 처음 { $count }수
training-drill-everything = 전체 연습
training-drill-branch = 이 갈래 연습

## The example repertoire

training-example-name = 예제: 이탈리안 게임
training-example-e4 = 중앙을 차지하고 퀸과 비숍의 길을 엽니다.
training-example-alapin = 폰으로 되잡을 수 있도록 d4 전진을 준비합니다.
training-example-advance = 공간을 넓힙니다.
training-example-chain = 폰 사슬의 뿌리를 지킵니다.
training-example-knight = 전개하면서 e5 폰을 공격합니다.
training-example-bishop = 킹만 지키고 있는 f7 칸을 노립니다.
training-example-d3 = e4 폰을 지킵니다.
training-example-c3 = d4 전진을 준비합니다.

## Puzzles

training-shipped-set = Cubemate 기본 퍼즐
training-deleted-set = 삭제된 퍼즐
training-pasted-set = 붙여넣은 퍼즐
training-about-shipped = Cubemate 엔진끼리 둔 게임에서 뽑은 퍼즐입니다. 레이팅은 lichess 기준에 맞춘 추정치입니다.
training-loading-puzzles = 퍼즐 불러오는 중
training-set-unread = 이 퍼즐을 읽지 못했습니다.
training-set = 세트
training-rating = 레이팅
training-any-rating = 모든 레이팅
training-rating-under = { $rating } 미만
training-rating-over = { $rating } 이상
training-theme-field = 테마
training-any-theme = 모든 테마
training-solve = 풀기
training-puzzle-count = 퍼즐 { $count }개
training-theme =
    { $theme ->
        [advancedPawn] 전진한 폰
        [advantage] 우세
        [anastasiaMate] 아나스타시아 메이트
        [arabianMate] 아라비안 메이트
        [attackingF2F7] f2·f7 공격
        [attraction] 유인
        [backRankMate] 백랭크 메이트
        [bishopEndgame] 비숍 엔드게임
        [bodenMate] 보든 메이트
        [capturingDefender] 수비 기물 제거
        [castling] 캐슬링
        [clearance] 길 비우기
        [crushing] 압도적 우세
        [defensiveMove] 방어 수
        [deflection] 디플렉션
        [discoveredAttack] 디스커버드 어택
        [discoveredCheck] 디스커버드 체크
        [doubleBishopMate] 더블 비숍 메이트
        [doubleCheck] 더블 체크
        [dovetailMate] 도브테일 메이트
        [enPassant] 앙파상
        [endgame] 엔드게임
        [equality] 균형 회복
        [exposedKing] 노출된 킹
        [fork] 포크
        [hangingPiece] 보호받지 않는 기물
        [hookMate] 훅 메이트
        [interference] 차단
        [intermezzo] 사잇수
        [killBoxMate] 킬 박스 메이트
        [kingsideAttack] 킹사이드 공격
        [knightEndgame] 나이트 엔드게임
        [long] 긴 퍼즐
        [master] 마스터의 게임
        [masterVsMaster] 마스터 간 게임
        [mate] 체크메이트
        [middlegame] 미들게임
        [oneMove] 한 수 퍼즐
        [opening] 오프닝
        [pawnEndgame] 폰 엔드게임
        [pin] 핀
        [promotion] 프로모션
        [queenEndgame] 퀸 엔드게임
        [queenRookEndgame] 퀸과 룩 엔드게임
        [queensideAttack] 퀸사이드 공격
        [quietMove] 조용한 수
        [rookEndgame] 룩 엔드게임
        [sacrifice] 희생
        [short] 짧은 퍼즐
        [skewer] 스큐어
        [smotheredMate] 스모더드 메이트
        [superGM] 슈퍼 GM의 게임
        [trappedPiece] 갇힌 기물
        [underPromotion] 언더프로모션
        [veryLong] 아주 긴 퍼즐
        [vukovicMate] 부코비치 메이트
        [winsExchange] 익스체인지 이득
        [winsMaterial] 기물 이득
        [xRayAttack] 엑스레이 공격
        [zugzwang] 추크츠방
       *[other] { $name }
    }
training-theme-mate-in = { $moves }수 메이트

## Importing puzzles

training-reading-puzzles = 퍼즐 읽는 중
training-no-puzzle-read = 읽을 수 있는 퍼즐이 없습니다.
training-no-puzzle = 퍼즐이 들어 있지 않습니다.
training-not-text = 텍스트 파일이 아닙니다. 압축 파일이라면 먼저 압축을 푸세요.
training-file-unread = 파일을 읽지 못했습니다. 다시 선택하세요.
training-imported = 퍼즐 { $count }개를 가져왔습니다.
training-already-imported = 이 퍼즐은 이미 “{ $name }” 세트에 있습니다.
training-unread-count = 퍼즐 { $count }개를 읽지 못했습니다
training-unread-list = 파일의 오류
training-dismiss = 닫기
training-line-no-fen-tag = { $line }행: 이 게임에는 FEN 태그가 없어 퍼즐이 아닙니다.
training-line-bad-rating = { $line }행: 레이팅이 100에서 4,999 사이의 숫자가 아닙니다: “{ $text }”
training-line-bad-position = { $line }행: 포지션을 읽을 수 없습니다: { $cause }.
training-line-bad-moves = { $line }행: { $cause }.
training-line-unreadable = { $line }행: 이 퍼즐은 읽을 수 없습니다.
training-line-illegal-move = { $line }행: 그 포지션에서 둘 수 없는 수입니다: “{ $text }”
training-line-not-a-move = { $line }행: 수가 아닙니다: “{ $text }”
training-line-pass = { $line }행: 해답에 차례를 넘기는 수가 있습니다.
training-line-no-solution = { $line }행: 포지션에 해답이 없습니다.
training-line-no-operation = { $line }행: 레코드에 해답(bm 또는 pv)이 없습니다.
training-line-only-mistakes = { $line }행: 수가 실수로 표시되어 있고, 더 좋은 수는 적혀 있지 않습니다.
training-line-no-position = { $line }행: 이 행에 포지션이 없습니다.
training-line-extra-cells = { $line }행: 머리글보다 칸이 많습니다. 수순은 한 칸에 넣으세요.
training-line-wrong-mover = { $line }행: 열 제목이 Solution이 아니면 수순은 상대의 수로 시작해 푸는 쪽의 수로 끝나야 합니다.

## A session

training-card-mistake = { $game }의 { $played }
training-card-position = 레퍼토리 포지션
training-card-puzzle = 퍼즐 { $name }
training-cards-left = { $count }개 남음
training-session-score = { $count }개 중 { $right }개 정답
training-session-over = 모두 끝났습니다
training-no-puzzle-left = 이 조건에는 새 퍼즐이 더 없습니다
training-choose-other-puzzles = 다른 레이팅이나 테마, 세트를 선택하세요.
training-nothing-answered = 푼 카드가 없습니다.
training-session-result = { $count }개 중 { $right }개를 한 번에 맞혔습니다. 카드는 복습할 때가 되면 ‘오늘’에 다시 나옵니다.
training-end-session = 연습 끝내기
training-flip = 보드 뒤집기
training-notes = 메모
training-show-move = 정답 보기
training-skip = 건너뛰기
training-your-move = 내가 둘 수
training-type-a-move = 수 입력
training-open-in-game = 게임에서 열기
training-analyse = 분석
training-rated = 레이팅 { $rating }
training-rated-by-estimate = 레이팅 { $rating } (추정치)

## What a drill says

training-ask-mistake =
    { $side ->
        [white] 실전에서는 { $played } 수를 두었습니다. 백의 더 좋은 수를 찾으세요.
       *[black] 실전에서는 { $played } 수를 두었습니다. 흑의 더 좋은 수를 찾으세요.
    }
training-ask-puzzle =
    { $side ->
        [white] 백 차례입니다. 최선의 수를 찾으세요.
       *[black] 흑 차례입니다. 최선의 수를 찾으세요.
    }
training-ask-line =
    { $side ->
        [white] 백의 레퍼토리 수를 두세요.
       *[black] 흑의 레퍼토리 수를 두세요.
    }
training-ask-other-line =
    { $side ->
        [white] 이 라인은 또 다른 선택지인 { $played } 수에서 이어집니다. 백의 수를 계속 두세요.
       *[black] 이 라인은 또 다른 선택지인 { $played } 수에서 이어집니다. 흑의 수를 계속 두세요.
    }
training-reply =
    { $side ->
        [white] 백의 수: { $played }
       *[black] 흑의 수: { $played }
    }
training-move-the-piece =
    { $piece ->
        [white-king] { $square }에 있는 백 킹을 움직이세요.
        [white-queen] { $square }에 있는 백 퀸을 움직이세요.
        [white-rook] { $square }에 있는 백 룩을 움직이세요.
        [white-bishop] { $square }에 있는 백 비숍을 움직이세요.
        [white-knight] { $square }에 있는 백 나이트를 움직이세요.
        [white-pawn] { $square }에 있는 백 폰을 움직이세요.
        [black-king] { $square }에 있는 흑 킹을 움직이세요.
        [black-queen] { $square }에 있는 흑 퀸을 움직이세요.
        [black-rook] { $square }에 있는 흑 룩을 움직이세요.
        [black-bishop] { $square }에 있는 흑 비숍을 움직이세요.
        [black-knight] { $square }에 있는 흑 나이트를 움직이세요.
       *[black-pawn] { $square }에 있는 흑 폰을 움직이세요.
    }
training-judging = 둔 수를 살펴보는 중…
training-right = { $played }, 정답입니다.
training-shown = 정답은 { $played }입니다.
training-go-on = 계속 두세요.
training-line-ends = 이 라인은 여기서 끝납니다.
training-puzzle-solved = 퍼즐을 풀었습니다.
training-as-good = { $played }, 정답입니다. { $best }만큼 좋은 수입니다.
training-still-winning = { $played } 수로도 크게 앞서지만, 정답은 아닙니다.
training-not-in-repertoire = { $played } 수는 내 레퍼토리에 없습니다. 다른 수를 두어 보세요.
training-mistyped = 둘 수 없는 수입니다: { $cause }.
training-refused = { $refusal }.
training-no-verdict = 수를 판정하지 못했습니다. 다시 두세요.
