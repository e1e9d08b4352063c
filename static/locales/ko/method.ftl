## The cube course. It always has the usual colours, with white at the bottom and yellow on top.

method-title = 큐브 맞추기 배우기
method-about = 아무것도 몰라도 3×3 큐브를 한 층씩 맞출 수 있습니다. 모든 단계를 화면에서나 내 큐브로 직접 해 보세요.
method-chapter-cube = 큐브 알아보기
method-chapter-layers = 처음 두 층
method-chapter-last-layer = 마지막 층
method-chapter-together = 처음부터 끝까지

## The pieces

method-pieces-title = 조각
method-pieces-centres = 센터는 색이 하나입니다. 여섯 센터는 서로 자리를 바꾸지 않으므로 그 면의 색을 알려 줍니다. 흰색의 반대쪽은 노란색입니다.
method-pieces-edges = 엣지는 색이 둘이고, 두 색은 항상 함께 움직입니다. 엣지는 열두 개이며, 제자리는 같은 색 두 센터의 사이입니다.
method-pieces-corners = 코너는 색이 셋이고, 모두 여덟 개입니다. 큐브는 스티커 하나하나가 아니라 조각 전체를 제자리로 옮겨서 맞춥니다.
method-pieces-name = 동그라미로 표시한 조각은 무엇인가요?
method-pieces-restore = 조각은 한 층씩 함께 움직입니다. 모든 엣지와 코너가 센터와 맞도록 맨 위층을 옆으로 끌어 보세요.
method-centre = 센터
method-edge = 엣지
method-corner = 코너
method-named-rightly =
    { $kind ->
        [centre] 맞습니다. 색이 하나이므로 센터입니다.
        [edge] 맞습니다. 색이 둘이므로 엣지입니다.
       *[corner] 맞습니다. 색이 셋이므로 코너입니다.
    }
method-named-wrongly =
    { $kind ->
        [centre] 아닙니다. 표시된 스티커를 세어 보세요. 하나뿐입니다.
        [edge] 아닙니다. 표시된 스티커를 세어 보세요. 두 개입니다.
       *[corner] 아닙니다. 표시된 스티커를 세어 보세요. 세 개입니다.
    }
method-look-around = 큐브 바깥을 끌면 여러 방향에서 볼 수 있습니다. 떠 있는 스티커는 보이지 않는 면을 보여 줍니다.

## The turns

method-turns-title = 돌리는 법
method-turns-letter = 면마다 글자가 있습니다. R은 오른쪽 면을, 그 면을 바라볼 때의 시계 방향으로 90도 돌리는 것입니다. 층을 끌거나 R을 눌러 보세요.
method-turns-prime = 작은 표시(프라임)가 붙으면 반대 방향입니다. R'은 오른쪽 면을 시계 반대 방향으로 돌리므로 R을 되돌립니다.
method-turns-top = U는 윗면, F는 나를 향한 앞면입니다. 왼쪽부터 차례로 두 회전을 해 보세요.
method-turns-others = L은 왼쪽, D는 아래, B는 뒤입니다. 시계 방향은 항상 그 면을 바라볼 때가 기준이므로, L은 R과 반대쪽으로 돕니다.
method-turns-half = 2가 붙으면 180도입니다. 어느 방향으로든 90도씩 두 번 돌리세요.
method-turns-whole = 소문자 y는 큐브 전체를 U와 같은 방향으로 돌려 잡는 것입니다. 조각은 그대로이고, 다른 면이 앞면이 됩니다.
method-turns-right-hand = 외워서 쓰는 회전 묶음을 공식이라고 합니다. 이것은 오른손 트위스트입니다. 글자만 보고 해 보세요.
method-turns-left-hand = 왼손 트위스트는 그 좌우 대칭입니다. 이 두 공식으로 1층의 코너를 넣게 됩니다.

## The stages

method-daisy-title = 데이지 꽃
method-daisy-about = 노란색을 위로 잡으세요. 먼저 흰색 엣지 네 개를 흰색이 위를 보게 노란색 센터 둘레에 꽃잎처럼 모읍니다. 옆 색은 아직 맞지 않아도 되고, 회색 조각은 신경 쓰지 않아도 됩니다.
method-daisy-try = 이제 직접 해 보세요. 마지막 꽃잎을 올리세요.
method-daisy-stage = 데이지 꽃을 모두 만드세요. 이미 아랫면 제자리에 있는 흰색 엣지는 그대로 두어도 됩니다.
method-cross-title = 흰색 크로스
method-cross-about = 다음으로 꽃잎을 하나씩 흰색 센터로 내립니다. 그러면 아랫면에 흰색 크로스가 생기고, 그 엣지들은 네 옆면의 센터와도 맞습니다.
method-cross-try = 이제 직접 해 보세요. 크로스를 완성하세요.
method-cross-stage = 꽃잎 네 개를 모두 내려 크로스를 만드세요.
method-corners-title = 흰색 코너
method-corners-about = 흰색 코너 네 개를 넣으면 1층이 완성됩니다. 맨 위층에서 하나를 찾으세요. 제자리는 나머지 두 색의 센터 사이, 맨 아래층입니다.
method-corners-try = 이제 직접 해 보세요. 마지막 흰색 코너를 넣으세요.
method-corners-stage = 흰색 코너를 모두 넣으세요.
method-middle-title = 가운데 층
method-middle-about = 가운데 층은 노란색이 없는 엣지 네 개로 이루어집니다. 엣지는 맨 위층에서 오른쪽이나 왼쪽으로 내려갑니다. 공식은 흰색 코너를 꺼냈다가 엣지와 함께 다시 넣습니다.
method-middle-try = 이제 직접 해 보세요. 가운데 층의 마지막 엣지를 넣으세요.
method-middle-stage = 가운데 층의 엣지를 모두 넣으세요.
method-top-cross-title = 노란색 크로스
method-top-cross-about = 이제 윗면에 노란색 크로스를 만듭니다. 엣지만 보세요. 공식 하나로 점은 ㄴ자로, ㄴ자는 일자로, 일자는 크로스로 바뀝니다.
method-top-cross-try = 이제 직접 해 보세요. 노란색 크로스를 만드세요.
method-top-cross-stage = 세 가지 경우 중 무엇이든 나올 수 있습니다. 노란색 크로스를 만드세요.
method-top-face-title = 노란색 면
method-top-face-about = 다음으로 윗면 전체를 노란색으로 만듭니다. 노란색이 위를 보는 코너를 세고, 그 경우에 맞게 큐브를 잡은 뒤 물고기 공식을 쓰세요. 그리고 다시 세어 보세요.
method-top-face-try = 이제 직접 해 보세요. 윗면 전체를 노란색으로 만드세요.
method-top-face-stage = 세 가지 경우 중 무엇이든 나올 수 있습니다. 윗면 전체를 노란색으로 만드세요.
method-top-corners-title = 마지막 코너
method-top-corners-about = 이제 노란색 코너를 제자리로 보냅니다. 옆면을 둘러보며 헤드라이트를 찾으세요. 한 옆면에서 위쪽 두 코너의 색이 같은 것을 말합니다.
method-top-corners-try = 이제 직접 해 보세요. 노란색 코너를 제자리로 보내세요.
method-top-corners-stage = 어떤 경우든 나올 수 있습니다. 노란색 코너를 제자리로 보내세요.
method-top-edges-title = 마지막 엣지
method-top-edges-about = 노란색 엣지만 남았습니다. 공식 하나만 더 배우면 됩니다. 코너는 이미 맞았으므로, 여기서는 윗면이 아니라 큐브 전체를 돌려서 위치를 잡으세요.
method-top-edges-try = 이제 직접 해 보세요. 큐브를 완성하세요.
method-top-edges-stage = 두 경우 중 무엇이든 나올 수 있습니다. 큐브를 완성하세요.
method-whole-title = 전체 맞추기
method-whole-helped = 데이지 꽃부터 시작해 이 큐브를 끝까지 맞추세요. 힌트는 얼마든지 써도 됩니다.
method-whole-alone = 이제 혼자 힘으로 맞춰 보세요. 실수를 알려 주지 않으며, 힌트를 쓰지 않아야 인정됩니다.
method-summary-title = 한 장으로 보는 해법
method-summary-about = 필요 없어질 때까지 큐브 옆에 두고 보세요. 그다음에는 기록을 재고, 2룩 공식을 배워 더 빨라질 수 있습니다.
method-sheet-key = 흰색을 아래로 잡으세요. R은 오른쪽, L은 왼쪽, U는 위, D는 아래, F는 앞, B는 뒤입니다. 글자는 시계 방향 90도, '는 반대 방향, 2는 180도입니다.
method-print = 인쇄
method-onward-timer = 기록 재기
method-onward-drill = 이 공식 연습하기
method-onward-oll = 2룩 OLL: 노란색 면을 더 빠르게
method-onward-pll = 2룩 PLL: 마무리를 더 빠르게

## The cases. They also stand on the summary, which must fit one printed page.

method-case-petal-middle = 가운데 층에 있을 때: 윗면을 돌려 빈자리를 그 위에 두고, 90도 돌려 엣지를 올리세요.
method-case-petal-bottom = 맨 아래층에서 흰색이 아래를 볼 때: 윗면을 돌려 빈자리를 그 위에 두고, 180도 돌리세요.
method-case-petal-bottom-flipped = 맨 아래층에서 흰색이 옆을 볼 때: 빈자리 아래에서 가운데 층으로 돌린 뒤, 거기서 올리세요.
method-case-petal-top-flipped = 맨 위층에서 흰색이 옆을 볼 때: 가운데 층으로 내린 뒤, 거기서 빈자리로 올리세요.
method-case-petal-down = 꽃잎의 옆 색이 같은 색 센터와 만날 때까지 윗면을 돌리세요. 그 면을 180도 돌리면 내려갑니다.
method-case-corner-right = 제자리 위, 앞 오른쪽에서 흰색이 오른쪽을 볼 때: 오른손 트위스트를 하세요.
method-case-corner-left = 제자리 위, 앞 왼쪽에서 흰색이 왼쪽을 볼 때: 왼손 트위스트를 하세요.
method-case-corner-up = 제자리 위, 앞 오른쪽에서 흰색이 위를 볼 때: 오른손 트위스트를 세 번 하세요.
method-case-corner-stuck = 맨 아래층에 잘못 들어 있을 때: 앞 오른쪽에 두세요. 오른손 트위스트를 하면 위로 나옵니다.
method-case-edge-right = 엣지를 앞면 센터와 맞추세요. 위쪽 색이 오른쪽 면의 색이면 오른쪽 엣지 공식을 쓰세요.
method-case-edge-left = 엣지를 앞면 센터와 맞추세요. 위쪽 색이 왼쪽 면의 색이면 왼쪽 엣지 공식을 쓰세요.
method-case-edge-stuck = 가운데 층에 잘못 들어 있을 때: 앞 오른쪽에 두세요. 오른쪽 엣지 공식을 쓰면 위로 나옵니다.
method-case-line = 일자: 가로로 두세요. 공식을 쓰면 크로스가 됩니다.
method-case-hook = ㄴ자: 뒤와 왼쪽에 두세요. 공식을 쓰면 일자가 됩니다.
method-case-dot = 점만 있을 때: 아무 방향에서나 시작하세요. 공식을 쓰면 ㄴ자가 됩니다.
method-case-one-corner-up = 노란색이 위를 보는 코너가 하나일 때: 그 코너를 앞 왼쪽에 두세요. 물고기 공식을 두 번 써야 할 수도 있습니다.
method-case-no-corner-up = 노란색이 위를 보는 코너가 없을 때: 앞 왼쪽 코너의 노란색이 왼쪽을 볼 때까지 윗면을 돌리세요.
method-case-two-corners-up = 노란색이 위를 보는 코너가 둘일 때: 앞 왼쪽 코너의 노란색이 나를 볼 때까지 윗면을 돌리세요.
method-case-headlights = 헤드라이트가 한 면에 있을 때: 그 면을 뒤에 두고 코너 순환 공식을 쓰세요.
method-case-no-headlights = 헤드라이트가 없을 때: 아무 방향에서나 코너 순환 공식을 쓰면 생깁니다.
method-case-align = 모든 면에 헤드라이트가 있을 때: 아래 색과 맞을 때까지 윗면을 돌리세요.
method-case-one-side = 한 옆면이 완성되었을 때: 그 면을 뒤에 두세요. 엣지 순환 공식을 두 번 써야 할 수도 있습니다.
method-case-no-side = 완성된 옆면이 없을 때: 아무 방향에서나 엣지 순환 공식을 쓰면 하나가 완성됩니다.

## Hints and slips. $piece is such as “white-red”, and $turn, $made and $wanted are turns such as R'.

method-look-at =
    { $kind ->
        [edge] 동그라미로 표시한 { $piece } 엣지를 보세요.
       *[corner] 동그라미로 표시한 { $piece } 코너를 보세요.
    }
method-look-on-top =
    { $kind ->
        [edge] 맨 위층의 엣지 네 개를 보세요. 어떤 경우인가요?
       *[corner] 맨 위층의 코너 네 개를 보세요. 어떤 경우인가요?
    }
method-go-on = ‘{ $algorithm }’의 시작 위치가 알맞습니다. 계속하세요.
method-make-turn = 돌리기
method-way-back = 되돌리는 법
method-slip-in-algorithm = 방금 돌린 것은 { $made }입니다. ‘{ $algorithm }’의 다음 회전은 { $wanted }입니다.
method-slip-turn = 방금 돌린 것은 { $made }입니다. 돌려야 하는 것은 { $wanted }입니다.
method-slip-not-lined-up = ‘{ $algorithm }’의 시작이지만, 큐브가 그 공식을 쓸 위치에 있지 않습니다.
method-slip-wrong-side = { $turn } 회전은 꽃잎을 다른 색 면으로 내립니다. 먼저 같은 색 센터와 맞추세요.
method-slip-petal = { $turn } 회전은 이미 맞춘 흰색 엣지를 밀어냅니다. 먼저 윗면을 돌려 그 면에 빈자리를 두세요.
method-slip-cross = { $turn } 회전은 흰색 엣지를 데이지 꽃이나 크로스에서 밀어냅니다.
method-slip-breaks = { $turn } 회전은 맞춰 둔 부분을 망가뜨리며, 이 단계 공식의 시작도 아닙니다.
method-shown = 이렇게 하면 됩니다.
method-compare = 내 큐브에서도 색이 칠해진 조각들이 이렇게 보여야 합니다.
method-solved-alone = 혼자 힘으로 맞췄습니다. 이제 큐브를 맞출 수 있습니다!
method-solved-with-hints = 도움을 받아 맞췄습니다. 이 레슨을 완료하려면 단계를 다시 시작해 힌트 없이 맞추세요.

## On a real cube

method-where = 해 볼 곳
method-on-screen = 화면에서
method-on-own-cube = 내 큐브로
method-set-up = 이 단계를 마친 큐브를 아래와 같이 돌리면 같은 경우가 됩니다.
method-set-up-daisy = 데이지 꽃에서 아래와 같이 돌리면 같은 경우가 됩니다. 옆 색은 다를 수 있습니다.
method-set-up-whole = 큐브를 마음대로 섞으세요. 맞춰진 큐브를 아래와 같이 돌리면 화면의 큐브와 같아집니다.
method-set-up-smart = 먼저 아래와 같이 돌려서 준비하세요.
method-not-that-far = 내 큐브는 아직 거기까지 못 갔습니다
method-past-this = 내 큐브는 이 단계를 이미 마쳤습니다
method-as-it-is = 큐브를 지금 상태 그대로 쓰세요. 아래에서 해당하는 경우를 찾아, 단계가 끝날 때까지 반복하세요.
method-scan = 스캔해서 한 회전씩 안내받기
method-done-by-hand = 다 했습니다
