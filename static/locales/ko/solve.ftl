## Names that other messages use
## A colour arrives as its plain name, such as “white”, and a piece as “white-red”. Put them
## beside a word that this form suits. A face arrives as a key.

solve-face =
    { $face ->
        [top] 윗면
        [right] 오른쪽 면
        [front] 앞면
        [bottom] 아랫면
        [left] 왼쪽 면
       *[back] 뒷면
    }
solve-other-face =
    { $other ->
        [top] 윗면
        [right] 오른쪽 면
        [front] 앞면
        [bottom] 아랫면
        [left] 왼쪽 면
       *[back] 뒷면
    }
solve-coloured-face =
    { $colour ->
        [none] { solve-face }
       *[other] { solve-face }({ $colour })
    }
solve-place =
    { $place ->
        [UF] 위 앞
        [UB] 위 뒤
        [UR] 위 오른쪽
        [UL] 위 왼쪽
        [DF] 아래 앞
        [DB] 아래 뒤
        [DR] 아래 오른쪽
        [DL] 아래 왼쪽
        [FR] 앞 오른쪽
        [FL] 앞 왼쪽
        [BR] 뒤 오른쪽
        [BL] 뒤 왼쪽
        [UFR] 위 앞 오른쪽
        [UFL] 위 앞 왼쪽
        [UBR] 위 뒤 오른쪽
        [UBL] 위 뒤 왼쪽
        [DFR] 아래 앞 오른쪽
        [DFL] 아래 앞 왼쪽
        [DBR] 아래 뒤 오른쪽
       *[DBL] 아래 뒤 왼쪽
    }

## Entering a cube

solve-start-heading = 내 큐브 맞추기
solve-your-cube = 내 큐브
solve-scan = 스캔
solve-tap-in = 직접 입력
solve-random = 무작위
solve-paints = 색
solve-blank = 빈칸
solve-erase = 지우개
solve-paint-left = { $count } 남음
solve-paint-over = { $count } 초과
solve-paint-label = { $colour }, { $count }
solve-paint-title = { $colour } 칠하기({ $key } 키)
solve-eraser-title = 색 지우기({ $key } 키)
solve-done-painting = 칠하기 완료
solve-paste = 스크램블, 스티커 문자열 또는 링크 붙여넣기
solve-read-facelets = { $size } 큐브의 스티커 문자열로 읽었습니다.
solve-read-scramble = { $size } 큐브의 { $count }회전 스크램블로 읽었습니다.
solve-read-link-step = 이 링크에서 { $count }회전 뒤의 { $size } 큐브로 읽었습니다.
solve-read-link-end = 이 링크의 수순을 끝까지 돌린 { $size } 큐브로 읽었습니다.
solve-error-at = { $line }행 { $column }열: { $error }.
solve-facelets-error = 스티커 문자열: { $error }.
solve-file-unreadable = 풀이 페이지에서 읽을 수 없는 파일입니다. 큐브 사진이나 스크램블, 스티커 문자열, 링크가 담긴 텍스트를 넣어 주세요.
solve-cube-from-before = 아래 텍스트를 읽을 수 없어 이전 큐브를 보여 줍니다.
solve-stickers-to-paint = 칠할 스티커 { $count }개
solve-paint-advice = 색을 골라 전개도를 칠하세요. 한 면씩 입력하면 스티커가 크게 보이고, 큐브를 어떻게 돌릴지도 보여 줍니다.
solve-one-face-at-a-time = 한 면씩 입력

## A cube’s name in the Library

solve-title-scramble = 맞출 { $size }: { $moves }
solve-title-facelets = 맞출 { $size }: { $facelets }…
solve-title-unfinished = 입력할 스티커가 { $count }개 남은 { $size }

## A few words on the picture of the cube

solve-caption-example = 예시
solve-caption-paint = 전개도를 칠하세요
solve-caption-impossible = 불가능한 큐브
solve-caption-as-entered = 입력한 상태
solve-caption-next = 다음
solve-solved = 완성

## One face at a time

solve-source = 입력 방법
solve-source-camera = 카메라
solve-source-photos = 사진
solve-source-taps = 직접
solve-size = 큐브 크기
solve-close-guide = 큐브 전체 보기
solve-face-heading = { solve-face } ({ $number }/6)
solve-show-front =
    { $viewer ->
        [you] { $top } 센터가 위로, { $front } 센터가 몸 쪽을 향하게 잡으세요.
       *[camera] { $top } 센터가 위로, { $front } 센터가 카메라를 향하게 잡으세요.
    }
solve-show-any-side =
    { $viewer ->
        [you] 아무 면이나 몸 쪽을 향하게 잡으세요. 그 면이 앞면입니다.
       *[camera] 아무 면이나 카메라를 향하게 잡으세요. 그 면이 앞면입니다.
    }
solve-show-next-side = 오른쪽 면이 앞으로 오도록 큐브 전체를 왼쪽으로 돌리세요.
solve-show-top =
    { $viewer ->
        [you] 왼쪽으로 한 번 더 돌려 처음으로 돌아온 뒤, 윗면이 몸 쪽을 향하게 눕히세요.
       *[camera] 왼쪽으로 한 번 더 돌려 처음으로 돌아온 뒤, 윗면이 카메라를 향하게 눕히세요.
    }
solve-show-bottom =
    { $viewer ->
        [you] 다시 세운 뒤 같은 방향으로 한 번 더 넘겨, 아랫면이 몸 쪽을 향하게 하세요.
       *[camera] 다시 세운 뒤 같은 방향으로 한 번 더 넘겨, 아랫면이 카메라를 향하게 하세요.
    }
solve-centre-is = 센터는 { $colour }입니다.
solve-show-again = 다시 보기
solve-stickers = 스티커
solve-sticker = { $row }행 { $column }열: { $colour }
solve-sticker-doubtful = { $row }행 { $column }열: { $colour }, 불확실
solve-tap-colour = 테두리가 있는 스티커의 색을 누르세요.
solve-check-marked = “?” 표시가 있는 스티커를 확인하세요. 틀린 것은 맞는 색을 눌러 고친 뒤 계속하세요.
solve-next-face = 다음 면
solve-finish = 마치기
solve-all-faces-entered = 여섯 면을 모두 입력했습니다.

## The camera and photos

solve-camera-picture = 카메라 화면
solve-fill-grid = 한 면이 격자에 꽉 차게 비추세요.
solve-hold-still = 그대로 들고 계세요…
solve-capture = 촬영
solve-camera-sees-taken = 이미 입력한 { solve-face }입니다. 큐브를 돌리세요.
solve-camera-sees-like = { solve-face }처럼 보입니다. 다른 면이라면 촬영을 누르세요.
solve-privacy = 사진은 저장되지 않으며 이 기기 밖으로 나가지 않습니다.
solve-photo-advice = 이 면을 정면에서 똑바로 찍거나, 그렇게 찍은 사진을 고르세요.
solve-choose-photo = 사진 선택
solve-next-photo = 다음 사진
solve-photo-picture = 내 사진. 방향키로 격자를 옮깁니다.
solve-grid-size = 격자 크기
solve-drag-grid = 격자를 면 위로 끌어 놓고 크기를 맞추세요.
solve-use-face = 이 면 사용
solve-photo-shows-taken = 이미 입력한 { solve-face }입니다. 다음 사진을 고르거나 격자를 옮기세요.
solve-photo-shows-like = { solve-face }처럼 보입니다. 다른 면일 때만 사용하세요.
solve-deciding = 색을 판별하는 중
solve-faces-scanned = 6면 중 { $count }면 스캔함
solve-colours-guessed = 여섯 면을 모두 찍기 전까지 색은 추정일 뿐입니다.
solve-go-on-scanning = 이어서 스캔
solve-doubts = 스티커 { $count }개의 색이 확실하지 않아 전개도에 동그라미로 표시했습니다.
solve-check-doubts = 확인하기
solve-accept-doubts = 모두 맞음

## When a scan cannot go on

solve-camera-missing = 카메라를 찾지 못했습니다. 색을 직접 입력하거나 사진을 사용할 수 있습니다.
solve-camera-insecure = 이 사이트는 HTTPS가 아니어서 브라우저가 카메라를 허용하지 않습니다. 색을 직접 입력하거나 사진을 사용할 수 있습니다.
solve-camera-refused = 카메라 권한이 거부되었습니다. 브라우저의 사이트 설정에서 허용하거나 색을 직접 입력하세요.
solve-camera-busy = 카메라가 멈췄거나 다른 앱에서 사용 중입니다. 다시 시도하거나 색을 직접 입력하세요.
solve-not-a-photo = 이 브라우저에서는 그 파일을 사진으로 읽을 수 없습니다. JPEG와 PNG는 항상 읽을 수 있습니다.
solve-colours-indistinct = 여섯 가지 색을 구별하지 못했습니다. 더 밝고 고른 조명에서 다시 시작하거나 색을 직접 입력하세요.
solve-colours-undecided = 색을 판별하지 못했습니다. 마치기를 눌러 다시 시도하세요.
solve-face-repeated = { solve-face }과 { solve-other-face }에 같은 면이 찍혔습니다. { solve-other-face }을 다시 찍으세요. { solve-face }이 잘못되었다면 뒤로 가세요.
solve-use-taps = 색 직접 입력
solve-use-photos = 사진 사용

## Impossible cubes

solve-impossible-heading = 맞출 수 없는 큐브입니다
solve-colour-has = { $colour } { $count }개
solve-wrong-sticker-counts = 색마다 스티커가 { $wanted }개여야 하는데, 지금은 { $counts }입니다.
solve-wrong-centre-counts = 색마다 센터 조각이 종류별로 4개여야 하는데, 한 종류가 { $counts }입니다.
solve-wrong-centres = 가운데 센터의 배치가 실제 큐브와 다릅니다. 위가 { $top }, 앞이 { $front }일 때 오른쪽은 { $right }, 왼쪽은 { $left }, 아래는 { $bottom }, 뒤는 { $back }입니다.
solve-no-such-piece =
    { $kind ->
        [corner] { $place }에 있는 { $piece } 코너는 존재하지 않는 조각입니다.
       *[edge] { $place }에 있는 { $piece } 엣지는 존재하지 않는 조각입니다.
    }
solve-mirrored-corner = { $place }에 있는 { $piece } 코너는 색 순서가 거울상입니다.
solve-duplicate-piece =
    { $kind ->
        [corner] 같은 { $piece } 코너가 { $here }에도 있고 { $there }에도 있습니다.
       *[edge] 같은 { $piece } 엣지가 { $here }에도 있고 { $there }에도 있습니다.
    }
solve-duplicate-wing = 같은 { $piece } 엣지가 { $here }에도 있고 { $there }에도 있습니다. 둘 중 하나가 뒤집혔을 수 있습니다.
solve-twisted-corner = 코너 하나가 제자리에서 돌아가 있어, 어떻게 돌려도 맞출 수 없습니다.
solve-flipped-edge = 엣지 하나가 제자리에서 뒤집혀 있어, 어떻게 돌려도 맞출 수 없습니다.
solve-swapped-pair = 엣지 두 개 또는 코너 두 개가 서로 바뀌어 있어, 어떻게 돌려도 맞출 수 없습니다.
solve-advice-marked = 확인할 스티커를 전개도에 동그라미로 표시했습니다.
solve-advice-unmarked = 어느 조각인지 알 수 없어 표시하지 않았습니다. 전개도와 큐브를 비교해 보세요. 서로 같다면 큐브가 잘못 조립된 것입니다.
solve-check-faces = 한 면씩 확인

## Slips in entering a cube

solve-slip-heading = 입력 실수인 것 같습니다
solve-slip-exchanged = { solve-face }과 { solve-other-face }이 서로 바뀐 것 같습니다.
solve-slip-upside-down = { solve-coloured-face }을 거꾸로 입력한 것 같습니다.
solve-slip-on-its-side = { solve-coloured-face }을 옆으로 돌려 입력한 것 같습니다.
solve-slip-sticker = { solve-face } { $row }행 { $column }열의 { $was } 스티커는 { $is }일 수 있습니다.
solve-slip-scheme = 색 배치가 다른 큐브일 수 있습니다. { $top }의 반대편은 { $bottom }, { $front }의 반대편은 { $back }, { $right }의 반대편은 { $left }인 배치입니다.
solve-repair = 고치기
solve-advice-one-repair = 전개도가 실제 큐브와 같다면 큐브가 잘못 조립된 것입니다.
solve-advice-repairs = 어느 쪽으로 고쳐도 맞출 수 있는 큐브가 됩니다. 내 큐브와 같은 것을 고르세요.

## The search

solve-progress = 진행률
solve-starting = 시작하는 중…
solve-searching = 찾는 중…
solve-trying-shortcut = 짧은 해법을 찾는 중…
solve-building-tables = 테이블을 만드는 중…
solve-reducing = 센터를 맞추고 엣지를 짝짓는 중…
solve-finishing-as-three = 3×3처럼 마무리하는 중…
solve-gathering-centres = 센터를 모으는 중…
solve-checking = 검증하는 중…
solve-stopped = 중지됨
solve-solve = 풀기
solve-refused-impossible = 이 큐브는 어떻게 돌려도 맞출 수 없습니다.
solve-refused-unverified = 찾은 해법이 검증을 통과하지 못했습니다. 이 큐브를 제보해 주세요.

## The solution

solve-solution = 해법
solve-solution-heading = { $count }회전 해법
solve-already-solved = 이미 맞춰져 있습니다
solve-needs-no-moves = 이 큐브는 돌릴 필요가 없습니다.
solve-moves = 수순
solve-method = 풀이법
solve-method-shortest = 최단
solve-method-beginner = 초급
solve-method-cfop = CFOP
solve-first-colour = 먼저 맞출 색
solve-colour-first = { $colour }부터
solve-copy-solution = 해법 복사
solve-solution-copied = 해법을 복사했습니다.
solve-open-in-replay = 재생에서 열기
solve-find-algorithms = 공식 탐색
solve-notation-and-facelets = 표기법과 스티커 문자열
solve-copy-facelets = 스티커 문자열 복사
solve-facelets-copied = 스티커 문자열을 복사했습니다.
solve-back-to-move = { $step }번째 회전으로
solve-back-to-left-solution = 이전 해법의 { $step }번째 회전으로 돌아가기
solve-goes-on-from = 이전 해법을 { $step }번째 회전까지 돌린 큐브에서 이어집니다.
solve-start-over = 처음부터

## Following it

solve-follow = 따라 하기
solve-close-follow = 해법 전체 보기
solve-move-of = 회전 { $number } / { $total }
solve-follow-done = 완료
solve-well-done = 다 맞췄습니다. 잘하셨어요!
solve-course-offer = 다음에는 혼자서도 맞출 수 있습니다.
solve-to-course = 맞추는 법 배우기
solve-autoplay = 자동 재생
solve-pace = 빠르기
solve-pace-choice = 회전당 { $seconds }초
solve-lost = 놓쳤어요
solve-lost-title = 어디까지 했는지 놓쳤나요?
solve-lost-advice = 큐브가 그림과 달라졌다면 지금 상태 그대로 입력하세요. 거기서부터 새 해법을 찾아 드립니다.
solve-scan-again = 다시 스캔
solve-tap-in-again = 다시 직접 입력

## A turn in words, for someone who knows no notation

solve-turn-how =
    { $how ->
        [up] 몸에서 멀어지게 올리세요
        [down] 몸 쪽으로 내리세요
        [left] 왼쪽으로 돌리세요
        [right] 오른쪽으로 돌리세요
        [clockwise] 시계 방향으로 돌리세요
        [anticlockwise] 반시계 방향으로 돌리세요
        [top-goes-right] 윗부분이 오른쪽으로 가게 돌리세요
        [top-goes-left] 윗부분이 왼쪽으로 가게 돌리세요
        [x2] 뒷면이 앞으로 오게 위아래로 뒤집으세요
        [y2] 윗면은 그대로 두고 반 바퀴 돌리세요
        [z2] 앞면은 그대로 두고 위아래로 뒤집으세요
       *[twice] 두 번 돌리세요
    }
solve-turn-face = { solve-coloured-face }을 { solve-turn-how }
solve-turn-cube = 큐브 전체를 { solve-turn-how }
solve-turn-middle = { solve-face }과 { solve-other-face } 사이의 가운데 층을 { solve-turn-how }
solve-turn-layer = { solve-coloured-face }에서 { $first }번째 층만 { solve-turn-how }
solve-turn-layers = { solve-coloured-face }에서 { $first }~{ $last }번째 층만 { solve-turn-how }
solve-turn-wide =
    { $count ->
        [2] { solve-coloured-face }부터 두 층을 함께 { solve-turn-how }
        [3] { solve-coloured-face }부터 세 층을 함께 { solve-turn-how }
        [4] { solve-coloured-face }부터 네 층을 함께 { solve-turn-how }
        [5] { solve-coloured-face }부터 다섯 층을 함께 { solve-turn-how }
       *[6] { solve-coloured-face }부터 여섯 층을 함께 { solve-turn-how }
    }
solve-turn-announced = { $turn }. { $words }.
solve-turn-explained = { $turn }: { $words }.
solve-hold-centres =
    { $when ->
        [before] 먼저 { $top } 센터가 위, { $front } 센터가 앞에 오게 잡으세요.
        [after] 돌린 뒤에는 { $top } 센터가 위, { $front } 센터가 앞에 오게 잡으세요.
       *[throughout] { $top } 센터가 위, { $front } 센터가 앞에 오게 잡으세요.
    }
solve-hold-corner =
    { $when ->
        [before] 먼저 위 앞 오른쪽 코너의 { $top } 스티커가 위, { $front } 스티커가 앞에 오게 잡으세요.
        [after] 돌린 뒤에는 위 앞 오른쪽 코너의 { $top } 스티커가 위, { $front } 스티커가 앞에 오게 잡으세요.
       *[throughout] 위 앞 오른쪽 코너의 { $top } 스티커가 위, { $front } 스티커가 앞에 오게 잡으세요.
    }

## The notation

solve-notation = 표기법
solve-notation-title = 회전을 적는 방법
solve-press-a-turn = 회전 기호를 누르면 움직임을 보여 줍니다.
solve-notation-help =
    <div class="help"><dl>
    <dt><code>R L U D F B</code></dt><dd>차례로 오른쪽, 왼쪽, 위, 아래, 앞, 뒤의 영어 첫 글자입니다. 그 면을 마주 본다고 생각하고 시계 방향으로 90° 돌립니다.</dd>
    <dt><code>R'</code>, <code>R2</code></dt><dd>각각 반대 방향으로 돌리기, 두 번 돌리기입니다.</dd>
    <dt><code>Rw 3Rw 2R</code></dt><dd>각각 두 층을 함께, 세 층을 함께, 두 번째 층만 돌립니다.</dd>
    <dt><code>x y z</code></dt><dd>큐브 전체를 각각 R, U, F와 같은 방향으로 돌립니다.</dd>
    </dl></div>

solve-take-smart-cube = 스마트 큐브 상태 사용
solve-caption-smart-cube = 스마트 큐브입니다. 잠시 멈추면 해법을 찾습니다.
solve-smart-slip = 잘못 돌렸습니다. 이렇게 돌리면 되돌아갑니다.
solve-smart-follows = 큐브를 돌리면 저절로 넘어갑니다.
