## Notations

notation-choice = 표기법
notation-standard = 표준
notation-grid = 격자
notation-codes = 코드

## Why moves cannot be read. Each follows a place and a colon, so it has no capital or full stop.

notation-unknown-move = “{ $text }” 부분은 회전 기호가 아닙니다
notation-unknown-word = “{ $text }” 부분은 회전 기호가 아닙니다. 이름표나 메모라면 앞에 // 기호를 넣으세요
notation-look-alike-cyrillic = “{ $found }” 글자는 { $latin }처럼 보이는 키릴 문자입니다. 다시 입력하세요
notation-look-alike-greek = “{ $found }” 글자는 { $latin }처럼 보이는 그리스 문자입니다. 다시 입력하세요
notation-look-alike-cherokee = “{ $found }” 글자는 { $latin }처럼 보이는 체로키 문자입니다. 다시 입력하세요
notation-other-puzzle = “{ $text }” 부분은 다른 퍼즐의 표기입니다
notation-unclosed = 이 괄호가 닫히지 않았습니다
notation-unopened = 이 괄호에 맞는 여는 괄호가 없습니다
notation-mismatched = 이 괄호는 앞의 “{ $bracket }” 괄호와 짝이 맞지 않습니다
notation-third-part = 커뮤테이터는 두 부분인데 여기서 세 번째 부분이 시작됩니다
notation-stray-colon = 컨주게이트는 [F: R U]처럼 대괄호가 필요합니다. 이름표라면 앞에 // 기호를 넣으세요
notation-stray-slash = 빗금은 [U/R D R']처럼 대괄호 안에 씁니다. 메모는 // 기호로 시작합니다
notation-unclosed-quote = 이 따옴표가 닫히지 않았습니다
notation-unquoted-item = 이 목록의 모든 항목에 따옴표가 필요합니다
notation-second-scramble = 두 번째 스크램블입니다. 솔빙을 하나씩 넣거나 앞에 // 기호를 넣으세요
notation-link-among-moves = 링크는 따로 넣어야 읽을 수 있습니다. 메모로 남기려면 앞에 // 기호를 넣으세요
notation-unclosed-comment = 이 주석이 */ 기호로 닫히지 않았습니다
notation-stray-prime = 이 프라임 바로 앞에 회전 기호가 없습니다
notation-two-primes = 프라임 두 개는 180도 회전일 수도, 회전 없음일 수도 있습니다. 2 또는 프라임 하나로 쓰세요
notation-stray-number = 이 숫자 바로 앞뒤에 회전 기호가 없습니다
notation-huge-number = 숫자가 너무 큽니다
notation-layer-zero = 층은 1부터 셉니다
notation-no-such-layer = { $size } 큐브에는 { $layer }번째 층이 없습니다
notation-bad-range = 층의 범위는 2-3Rw처럼 작은 수부터 양 끝을 모두 써야 합니다
notation-numbered-slice = 층 번호는 U, R, F, D, L, B 면에만 붙일 수 있습니다
notation-no-middle = 2×2 큐브에는 가운데 층이 없습니다
notation-wrong-length = 여기에는 { $claimed }회전이라고 적혀 있지만 수순은 { $actual }회전입니다
notation-unknown-command = “{ $text }” 부분은 격자 명령이 아닙니다. 격자 명령은 R:n, L:n, U:n, D:n, GR, GL, GU, GD입니다
notation-grid-in-standard = 표기법이 섞여 있습니다. 이것은 격자 명령인데 글은 표준 표기법으로 시작했습니다
notation-code-in-standard = 표기법이 섞여 있습니다. { $code }번은 코드인데 글은 표준 표기법으로 시작했습니다
notation-mixed =
    { $found ->
        [standard] { $expected ->
            [grid] 표기법이 섞여 있습니다. “{ $text }” 부분은 표준 회전 기호인데 글은 격자 명령으로 시작했습니다
           *[codes] 표기법이 섞여 있습니다. “{ $text }” 부분은 표준 회전 기호인데 글은 숫자 코드로 시작했습니다
        }
        [grid] { $expected ->
            [standard] 표기법이 섞여 있습니다. “{ $text }” 부분은 격자 명령인데 글은 표준 표기법으로 시작했습니다
           *[codes] 표기법이 섞여 있습니다. “{ $text }” 부분은 격자 명령인데 글은 숫자 코드로 시작했습니다
        }
       *[codes] { $expected ->
            [standard] 표기법이 섞여 있습니다. “{ $text }” 부분은 숫자 코드인데 글은 표준 표기법으로 시작했습니다
           *[grid] 표기법이 섞여 있습니다. “{ $text }” 부분은 숫자 코드인데 글은 격자 명령으로 시작했습니다
        }
    }
notation-not-a-code = “{ $text }” 부분은 회전 코드가 아닙니다. 코드는 49 같은 숫자입니다
notation-missing-row = 콜론 뒤에 행 번호가 없습니다
notation-missing-column = 콜론 뒤에 열 번호가 없습니다
notation-no-such-row = { $size } 큐브에는 { $line }번 행이 없습니다. 행은 0부터 셉니다
notation-no-such-column = { $size } 큐브에는 { $line }번 열이 없습니다. 열은 0부터 셉니다
notation-unknown-code = { $code }번은 회전 코드가 아닙니다. 큐브 회전은 64, 80, 96, 112이고 나머지는 그보다 작습니다
notation-too-long = 글이 한도인 1 MB를 넘습니다
notation-too-deep = 괄호가 한도인 100겹을 넘습니다
notation-too-many-moves = 여기서 수순이 한도인 1,000,000회전을 넘습니다
notation-link-puzzle = 이 링크는 2×2~7×7 큐브가 아닌 “{ $text }” 퍼즐의 링크입니다
notation-link-site = alg.cubing.net, Twizzle, CubeDB, alg.garron.us, Cubemate 링크만 읽을 수 있습니다
notation-link-empty = 이 링크에는 수순이 없습니다
notation-after-link = 링크 뒤에 다른 글이 있습니다. 링크만 붙여넣으세요

## Why facelets cannot be read, likewise

notation-not-a-face = “{ $found }” 글자는 U, R, F, D, L, B 면 중 하나가 아닙니다
notation-not-a-colour = “{ $found }” 글자는 w, y, r, o, g, b 색 중 하나가 아닙니다
notation-facelet-count = 큐브의 스티커는 24, 54, 96, 150, 216, 294개 중 하나인데 여기에는 { $count }개가 있습니다

## Readings that were a judgement

notation-read-wide = “{ $text }” 부분을 두 층 회전으로 읽었습니다.
notation-read-inner = “{ $text }” 부분을 안쪽 한 층으로 읽었습니다.
notation-read-even-middle = “{ $text }” 부분을 안쪽 층 전체로 읽었습니다. 이 큐브에는 가운데 층이 없기 때문입니다.
notation-read-wide-rotation = “{ $text }” 부분을 큐브 회전으로 읽었습니다. 모든 층을 돌리기 때문입니다.
notation-read-digits = “{ $text }” 부분을 회전 하나로 읽었습니다. 숫자는 앞의 회전에 붙습니다.
notation-read-rotation-not-repeat = “{ $text }” 부분을 큐브 회전으로 읽었습니다. 묶음을 반복하려면 (R U)2처럼 쓰세요.
notation-read-rotation = “{ $text }” 부분을 큐브 회전으로 읽었습니다.
notation-read-old-rotation = “{ $text }” 부분을 옛 WCA 표기법의 큐브 회전으로 읽었습니다.
notation-read-plain-brackets = “[…]” 부분을 단순한 묶음으로 읽었습니다. 쉼표나 콜론이 없기 때문입니다.
notation-read-chained-conjugate = “[A: B, C]” 부분을 [A: [B, C]] 형태로 읽었습니다.
notation-read-comma = “,” 부분을 공백으로 읽었습니다. 커뮤테이터에는 대괄호가 필요합니다.
notation-read-word = “{ $text }” 부분을 글자마다 회전 하나로 읽었습니다. 메모라면 앞에 // 기호를 넣으세요.
notation-read-numbering = “{ $text }” 부분을 회전이 아닌 번호로 읽었습니다.
notation-read-length = “{ $text }” 부분을 회전이 아닌 회전 수 표시로 읽었습니다.
notation-read-repeat = “{ $text }” 부분을 큐브 회전이 아닌 앞 묶음의 반복으로 읽었습니다.
notation-read-line-repeat = “{ $text }” 부분을 큐브 회전이 아닌 이 줄 앞부분의 반복으로 읽었습니다.
notation-read-bare-conjugate = “{ $text }” 부분을 줄 끝에서 되돌리는 셋업으로 읽었습니다.
notation-read-slash = “[A/B]” 부분을 A B A2 B' A 수순으로 읽었습니다.
notation-read-wide-pair = “{ $text }” 부분을 옛 표기법의 두 층 회전 하나로 읽었습니다.
notation-read-old-slice = “{ $text }” 부분을 마주 보는 두 면을 함께 돌리는 것으로 읽었습니다. Rs는 R L'입니다.
notation-read-list = “['…', '…']” 부분을 커뮤테이터가 아닌 회전 목록으로 읽었습니다.
notation-read-scramble = “{ $text }” 부분을 스크램블의 시작으로 읽었습니다. 스크램블이 먼저 적용됩니다.
notation-read-label = “{ $text }” 부분을 회전이 아닌 이름표로 읽었습니다.
notation-read-time = “{ $text }” 부분을 회전이 아닌 시간으로 읽었습니다.
