## The form

find-form = 탐색
find-kind = 탐색 종류
find-kind-few-pieces = 적은 조각
find-kind-keep-stickers = 스티커 유지
find-kind-solve-case = 케이스 풀기
find-few-pieces-about = 적은 수의 조각만 움직이는 모든 방법을 짧은 것부터 한 번씩 보여 줍니다.
find-most-moves = 최대 회전 수
find-most-results = 최대 결과 수
find-most-pieces = 최대 조각 수
find-keep-face = 윗면 유지
find-keep-going = 더 긴 수순을 무작위로 계속 탐색
find-fold-top = 윗면 회전만 다른 결과는 하나로 묶기
find-mask = 유지할 스티커: 고르거나 전개도에 칠하세요
find-mask-own = 직접 지정
find-move-set = 사용할 회전
find-move-set-all = 모든 층
find-move-set-outer = 바깥 면
find-move-set-rows-columns = 행과 열, 윗면 고정
find-move-set-typed = 직접 입력
find-generators = 회전 목록
find-search = 탐색
find-use-length = { $count }회전으로 변경

## Stickers that are kept, or that count

find-preset-cross = 크로스
find-preset-first-face = 첫 면
find-preset-first-layer = 1층
find-preset-first-two-layers = 1·2층
find-preset-all-but-last-layer = 마지막 층 외 전부
find-preset-corners = 모든 코너
find-preset-edges = 모든 엣지
find-preset-centres = 센터
find-preset-cross-and-pair = 크로스와 페어 하나
find-preset-first-block = 첫 블록
find-preset-last-layer-oriented = OLL까지
find-counts = 맞출 범위
find-counts-everything = 전체
find-counts-painted = 직접 고른 스티커
find-counts-paint-hint = 맞춰진 큐브를 기준으로, 무시할 스티커를 칠하세요.

## A case

find-given = 케이스 입력 방식
find-given-algorithm = 공식
find-given-setup = 셋업
find-given-cycle = 사이클
find-given-paint = 칠하기
find-algorithm-field = 케이스를 푸는 공식
find-setup-field = 케이스를 만드는 수순
find-setup-placeholder = 스크램블 또는 셋업
find-cycle-field = 순환할 스티커의 이름 또는 Speffz 문자
find-cycle-placeholder = UFR UBL RDF 또는 C A P
find-auf = 윗면 회전 자유 (AUF)
find-paint-colour = { $colour } 칠하기
find-paint-clear = 맞춰진 큐브로 되돌리기

## Examples

find-examples = 예제
find-example-three-pieces = 윗면을 건드리지 않는 세 조각
find-example-u-permutation = R과 U만 쓰는 U 퍼뮤테이션
find-example-edge-tricks = M과 U만 쓰는 엣지 공식
find-example-last-layer = 마지막 층 공식
find-example-commutators = 4×4 커뮤테이터
find-example-t-permutation = 짧은 T 퍼뮤테이션 전부
find-example-sune = Sune의 다른 공식
find-example-corner-cycle = 블라인드 코너 사이클
find-example-cross = 스크램블의 최단 크로스

## What a search will take

find-needs-memory = 코어마다 약 { $memory }의 메모리가 필요합니다.
find-megabytes = { $count } MB
find-gigabytes = { $count } GB
find-takes-a-moment = 전체 탐색이 금방 끝납니다.
find-takes-seconds = 전체 탐색에 약 { $count }초 걸립니다.
find-takes-minutes = 전체 탐색에 약 { $count }분 걸립니다.
find-takes-hours = 전체 탐색에 약 { $count }시간 걸립니다.
find-takes-days = 전체 탐색에 약 { $count }일 걸립니다.
find-takes-years = 전체 탐색에 몇 년이 걸립니다.

## Why a search cannot start

find-bad-link = 링크의 “{ $name }” 값을 읽을 수 없어 예제를 표시합니다.
find-bad-generators = 회전 목록의 { $column }번째 글자: { $cause }.
find-bad-moves = 수순을 읽을 수 없습니다: { $cause }.
find-bad-facelets = 색을 읽을 수 없습니다: { $cause }.
find-no-case = 탐색할 케이스를 입력하거나 붙여넣으세요.
find-mend-case = 위의 케이스를 고친 뒤 탐색하세요.
find-bad-length = 길이는 1회전부터 { $most }회전까지입니다.
find-bad-pieces = 최대 조각 수는 1부터 { $most }까지입니다.
find-no-moves = R U처럼 탐색에 쓸 회전을 하나 이상 입력하세요.
find-other-size = 스티커와 회전이 모두 { $size } 큐브용이어야 합니다.
find-nothing-kept = 유지할 스티커를 하나 이상 고르세요.
find-everything-kept = 바뀌어도 되는 스티커를 남겨 두세요.
find-too-large = 이 탐색에는 { $needed }의 메모리가 필요해 한도({ $limit })를 넘습니다.
find-far-too-large = 이 탐색에는 { $needed } 이상의 메모리가 필요해 한도({ $limit })를 넘습니다.
find-longest-that-fits = 가능한 최대 길이는 { $count }회전입니다.
find-nothing-fits = 이 메모리로는 어떤 탐색도 할 수 없습니다.
find-out-of-memory = 이 기기에는 탐색에 필요한 { $memory }의 여유 메모리가 없습니다.
find-could-not-start = 탐색을 시작하지 못했습니다. 페이지를 새로 고친 뒤 다시 시도하세요.

## Why a cycle cannot be read

find-cycle-too-short = 사이클에는 UFR UBL RDF나 C A P처럼 조각이 둘 이상 필요합니다.
find-cycle-no-such-piece = { $size } 큐브에는 “{ $name }” 조각이 없습니다.
find-cycle-other-kind = “{ $name }” 조각은 앞의 조각과 종류가 다릅니다.
find-cycle-repeated = “{ $name }” 조각이 두 번 나옵니다.

## Why a case is not searched

find-nothing-counts = 맞출 스티커를 하나 이상 고르세요.
find-already-solved = 이미 맞춰진 케이스입니다.
find-solved-by-auf = 윗면만 돌리면 맞춰지는 케이스입니다.
find-needs-other-hold = 이 회전들로는 큐브를 다른 방향으로 잡아야만 케이스를 풀 수 있습니다.
# $place is a position on the cube, such as UFR.
find-piece-stranded =
    { $kind ->
        [corner] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 코너 조각을 제자리로 보낼 수 없습니다.
        [edge] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 엣지 조각을 제자리로 보낼 수 없습니다.
        [wing] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 윙 조각을 제자리로 보낼 수 없습니다.
       *[centre] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 센터 조각을 제자리로 보낼 수 없습니다.
    }
find-piece-turned =
    { $kind ->
        [corner] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 코너 조각이 항상 비틀린 채로 들어갑니다.
        [edge] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 엣지 조각이 항상 뒤집힌 채로 들어갑니다.
        [wing] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 윙 조각이 항상 뒤집힌 채로 들어갑니다.
       *[centre] 이 회전들로는 케이스를 풀 수 없습니다. { $place }의 센터 조각이 항상 뒤집힌 채로 들어갑니다.
    }
find-pieces-out-of-order =
    { $kind ->
        [corner] 이 회전들로는 케이스를 풀 수 없습니다. 코너 조각들을 올바른 순서로 놓을 수 없습니다.
        [edge] 이 회전들로는 케이스를 풀 수 없습니다. 엣지 조각들을 올바른 순서로 놓을 수 없습니다.
        [wing] 이 회전들로는 케이스를 풀 수 없습니다. 윙 조각들을 올바른 순서로 놓을 수 없습니다.
       *[centre] 이 회전들로는 케이스를 풀 수 없습니다. 센터 조각들을 올바른 순서로 놓을 수 없습니다.
    }
find-some-piece-turned =
    { $kind ->
        [corner] 이 회전들로는 케이스를 풀 수 없습니다. 항상 비틀린 코너 조각이 남습니다.
        [edge] 이 회전들로는 케이스를 풀 수 없습니다. 항상 뒤집힌 엣지 조각이 남습니다.
        [wing] 이 회전들로는 케이스를 풀 수 없습니다. 항상 뒤집힌 윙 조각이 남습니다.
       *[centre] 이 회전들로는 케이스를 풀 수 없습니다. 항상 뒤집힌 센터 조각이 남습니다.
    }
find-kinds-conflict = 이 회전들로는 케이스를 풀 수 없습니다. 조각 종류별로는 맞출 수 있지만 모두 함께 맞출 수는 없습니다.

## How a search stands

find-invitation = 찾을 것을 고른 뒤 탐색을 누르세요.
find-results = 결과
find-progress = 탐색 진행률
find-result-count = { $size } 결과 { $count }개
find-solution-count = { $size } 해법 { $count }개
find-ended = { $results }. { $standing }
find-searching = 탐색 중입니다.
find-sampling = 더 긴 수순을 무작위로 시도하는 중입니다.
find-not-searched = 탐색하지 않았습니다.
find-stopped-after = { $seconds }초 후 중지했습니다.
find-reached-limit = 최대 결과 수에 도달했습니다.
find-finished-at-once = 바로 끝났습니다.
find-finished-in = { $seconds }초 만에 끝났습니다.
find-complete-up-to = { $count }회전까지 모두 찾았습니다.
find-earlier-results-kept = 이전 결과는 보관함에 있습니다.
find-back-to-earlier-results = 돌아가기

## When nothing is listed

find-advice-wait = 결과를 찾는 대로 여기에 표시합니다.
find-advice-refused = 케이스, 맞출 범위 또는 회전을 바꾼 뒤 다시 탐색하세요.
find-advice-stopped = 탐색을 중지할 때까지 찾은 결과가 없습니다.
find-advice-case = 그만큼 짧은 해법은 없습니다. 회전 수를 늘리거나 다른 회전을 허용하세요.
find-advice-mask = 그런 수순은 없습니다. 회전 수를 늘리거나 유지할 스티커를 줄이세요.
find-advice-kept-face = 그런 수순은 없습니다. 회전 수나 조각 수를 늘리거나 윗면 유지를 끄세요.
find-advice-pieces = 그런 수순은 없습니다. 회전 수나 조각 수를 늘리세요.
find-advice-filter = 필터에 맞는 결과가 없습니다.

## A result

find-moves = { $count }회전
find-moves-or-fewer = { $count }회전 이하
find-face-turns = { $count }회전 (HTM)
find-quarter-turns = { $count }회전 (QTM)
find-slice-turns = { $count }회전 (STM)
find-effort = 난이도 { $effort }
# $face is where the face that was on top has gone.
find-changed-hold =
    { $face ->
        [R] 끝나면 { $colour } 면이 위로 오고, 유지한 면은 오른쪽으로 갑니다
        [F] 끝나면 { $colour } 면이 위로 오고, 유지한 면은 앞으로 갑니다
        [D] 끝나면 { $colour } 면이 위로 오고, 유지한 면은 아래로 갑니다
        [L] 끝나면 { $colour } 면이 위로 오고, 유지한 면은 왼쪽으로 갑니다
       *[B] 끝나면 { $colour } 면이 위로 오고, 유지한 면은 뒤로 갑니다
    }
find-commutator-in-moves = 이 회전들로 찾은 가장 짧은 커뮤테이터
find-commutator-in-any-layers = 모든 층에서 찾은 가장 짧은 커뮤테이터
find-crosses = 색깔별 최단 크로스
find-cross-of-colour = { $colour } 크로스
find-solved-in-other-hold = 이 회전들로는 큐브의 방향을 되돌릴 수 없어, 맞춰지기는 하지만 다른 방향으로 놓입니다.
find-copied = 수순을 복사했습니다.
find-keep = 보관함에 저장
find-open-in-replay = 재생에서 열기

## Sorting and exporting

find-sort = 정렬
find-sort-shortest = 짧은 순
find-sort-fewest-pieces = 조각이 적은 순
find-sort-newest = 최근에 찾은 순
find-sort-effort = 돌리기 쉬운 순
find-sort-face-turns = 면 회전이 적은 순 (HTM)
find-sort-quarter-turns = 90도 회전이 적은 순 (QTM)
find-sort-slice-turns = 층 회전이 적은 순 (STM)
find-export-text = 텍스트
find-shown = { $count }개 표시

## The filter

find-filter = 필터
# The examples here and in the placeholders must be readable with the filter’s words below.
find-filter-example = 코너 3개, 8회전, S 없이
find-filter-case-example = 14회전, F2 없이
find-filter-placeholder = 필터: 코너 3개, S 없이
find-filter-case-placeholder = 필터: 14회전, F2 없이
find-filter-unreadable = “{ $term }” 조건은 효과도, 길이도, { $size }의 회전도 아니어서 적용하지 않았습니다. “{ $example }”처럼 조건 사이에 쉼표를 넣으세요.
find-filter-case-unreadable = “{ $term }” 조건은 길이도, { $size }의 회전도 아니어서 적용하지 않았습니다. “{ $example }”처럼 조건 사이에 쉼표를 넣으세요.

## The words that the filter reads

# These are never shown. Each is a list of words that mean the same, with spaces between them.
# A word in Latin letters may be typed cut short, and one in another script needs no space around
# it. The order of words in a term is free, except that a number comes before “pairs” and “sets”.
# The English words are read in every language.

# From 1 to 12, with commas between the numbers.
find-word-numbers = 하나 한, 둘 두, 셋 세, 넷 네, 다섯, 여섯, 일곱, 여덟, 아홉, 열, 열하나 열한, 열둘 열두
find-word-cycles = 순환 사이클 싸이클
find-word-swaps = 교환 맞교환 스왑
find-word-twists = 비틀기 비틀림 비틀린 트위스트
find-word-flips = 뒤집기 뒤집힘 뒤집힌 플립
find-word-corners = 코너
find-word-edges = 엣지 에지
find-word-wings = 윙
find-word-centres = 센터
find-word-pairs = 쌍
find-word-sets = 묶음 세트 조
find-word-moves = 회전 회 수 턴
find-word-pieces = 조각
find-word-and = 및 그리고 와 과
# Before or after a term, these exclude the results that fit it.
find-word-without = 없이 없음 없는 제외 빼고 말고
# Words that are passed over, such as counters and particles.
find-word-ignored = 개 씩 의 을 를 짜리 이동

## Titles in the Library

find-title = { $size }, { $goal }, { $scope }
find-title-endless = { $size }, { $goal }, { $scope }, 더 긴 수순 포함
find-title-pieces = 조각 { $count }개
find-title-pieces-below-top = 윗면 아래 조각 { $count }개
find-title-keeping =
    { $preset ->
        [cross] 크로스 유지
        [first-face] 첫 면 유지
        [first-layer] 1층 유지
        [first-two-layers] 1·2층 유지
        [corners] 모든 코너 유지
        [edges] 모든 엣지 유지
        [centres] 센터 유지
       *[all-but-last-layer] 마지막 층 외 전부 유지
    }
find-title-keeping-stickers = 스티커 { $count }개 유지
find-title-painted-case = 직접 칠한 케이스
find-title-empty-case = 케이스
find-title-setup = { $text } 이후의 케이스
find-title-algorithm = { $text }의 케이스
find-title-cycle = { $text } 사이클
find-title-all-layers = { $count }회전 이하
find-title-outer-faces = 바깥 면 { $count }회전 이하
find-title-rows-columns = 행과 열 { $count }회전 이하
find-title-generators = { $generators }만 사용해 { $count }회전 이하
find-title-result = { $moves }: { $effect }
find-title-solution = 해법: { $moves }
