## Sets

algs-set-beginner = 초급 해법
algs-set-two-look-oll = 2룩 OLL
algs-set-two-look-pll = 2룩 PLL

## Cases of the two-look sets. Other cases keep the names that cubers use everywhere

algs-case-line = 일자
algs-case-l-shape = ㄴ자
algs-case-dot = 점
algs-case-adjacent-swap = 인접 교환
algs-case-diagonal-swap = 대각 교환
algs-case-headlights = 헤드라이트
algs-case-no-headlights = 헤드라이트 없음
# A case that has no name, by its place in a list.
algs-case-numbered = { $number }번

## Groups of the two-look sets

algs-group-edges = 엣지
algs-group-corners = 코너

## Groups of OLL, by the shape on top

algs-group-dots = 점
algs-group-squares = 사각형
algs-group-small-lightning = 작은 번개
algs-group-big-lightning = 큰 번개
algs-group-fish = 물고기
algs-group-knight-moves = 나이트 모양
algs-group-cross = 십자
algs-group-corners-oriented = 코너 완성
algs-group-awkward = 어색한 모양
algs-group-p-shapes = P 모양
algs-group-t-shapes = T 모양
algs-group-c-shapes = C 모양
algs-group-w-shapes = W 모양
algs-group-l-shapes = L 모양
algs-group-lines = 일자

## Groups of PLL

algs-group-corners-only = 코너만 이동
algs-group-edges-only = 엣지만 이동
algs-group-adjacent-swap = 인접 코너 교환
algs-group-diagonal-swap = 대각 코너 교환
algs-group-g-permutations = G 퍼뮤테이션

## Groups of F2L, by how the corner and the edge lie

algs-group-basic-inserts = 기본 삽입
algs-group-split-same = 분리, 윗면 색이 같음
algs-group-split-different = 분리, 윗면 색이 다름
algs-group-joined-wrongly = 잘못 붙은 페어
algs-group-cross-colour-on-top = 크로스 색이 윗면
algs-group-corner-in-slot = 코너가 슬롯 안
algs-group-edge-in-slot = 엣지가 슬롯 안
algs-group-both-in-slot = 둘 다 슬롯 안

## Why moves are not an algorithm for a case. Each follows a colon, so it has no capital or full stop

algs-other-case = 이 수순은 다른 케이스({ $name })를 풉니다
algs-disturbs = 이 수순은 이미 맞춘 조각을 흐트러뜨립니다
algs-unsolved = 이 수순으로는 케이스가 풀리지 않습니다
algs-too-long = 공식은 최대 { $most }회전입니다

## Why a list cannot be read. The causes are written in the same way

algs-list-error = { $line }행 { $column }열: { $cause }.
algs-no-effect = 이 수순은 큐브를 바꾸지 않습니다
algs-no-moves = 이 셀에는 회전이 없습니다
algs-semicolon = 커뮤테이터라면 쉼표를, 셋업이라면 콜론을 쓰세요
algs-too-many = 세트에는 공식 { $algorithms }개, 텍스트 { $kilobytes } KB까지 담을 수 있습니다
algs-which-column = 수순이 든 열이 여러 개인데, 어느 열이 공식인지 알려 주는 머리글이 없습니다
algs-out-of-column = 이 수순은 공식 열에 있지 않습니다
algs-unlabelled = 표의 이 셀은 위나 옆에 문자가 없습니다
