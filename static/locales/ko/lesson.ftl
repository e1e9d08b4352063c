## The stages, and the parts of them

lesson-label = 설명
lesson-stages = 단계
lesson-stage-cross = 크로스
lesson-stage-first-layer = 1층
lesson-stage-second-layer = 2층
lesson-stage-last-layer = 마지막 층
lesson-stage-f2l = F2L
lesson-stage-oll = OLL
lesson-stage-pll = PLL
lesson-stage-shortcut = 거의 다 맞춤
lesson-title = { $stage }: { $part }
lesson-case-title = { $name } ({ $nickname })
lesson-perm = { $name } 펌
lesson-part-hold = 큐브 잡기
lesson-part-daisy = 데이지
lesson-part-petal-down = 꽃잎 내리기
lesson-part-corner = 코너 넣기
lesson-part-edge-left = 엣지를 왼쪽으로
lesson-part-edge-right = 엣지를 오른쪽으로
lesson-part-free-piece = 조각 빼내기
lesson-part-top-cross = 윗면 크로스
lesson-part-top-face = 윗면
lesson-part-corners = 코너
lesson-part-edges = 엣지
lesson-part-align-top = 위층 맞추기

## The beginner’s algorithms, which the explanations call by these names

lesson-algorithm-right-hand = 오른손 트위스트
lesson-algorithm-left-hand = 왼손 트위스트
lesson-algorithm-edge-right = 오른쪽 엣지 공식
lesson-algorithm-edge-left = 왼쪽 엣지 공식
lesson-algorithm-top-cross = 윗면 크로스 공식
lesson-algorithm-fish = 물고기 공식
lesson-algorithm-corner-cycle = 코너 순환 공식
lesson-algorithm-edge-cycle = 엣지 순환 공식

## What to look for, and why
## $bottom is the colour that is solved first, $top its opposite, and $piece is such as “white-red”.
## Colours arrive as their plain names, so put them beside a word that this form suits.

lesson-hold = { $bottom } 면을 아래에서 맞출 수 있게 큐브 전체를 돌리세요. 그러면 다 맞춘 부분이 방해되지 않습니다.
lesson-petal = { $piece } 엣지를 찾아 { $bottom } 스티커가 위를 보게 윗면으로 올리세요. 네 개를 모으면 { $top } 센터를 둘러싼 데이지 꽃이 되는데, 크로스보다 만들기 쉽습니다.
lesson-petal-down = 꽃잎의 { $side } 스티커가 { $side } 센터와 만날 때까지 위층을 돌리고, 그 면을 앞에 두세요. 앞면을 반 바퀴 돌리면 꽃잎이 크로스 자리로 내려갑니다.
lesson-corner-left = { $piece } 코너를 제자리 바로 위로 옮겨 앞쪽에 두세요. 그러면 { $bottom } 스티커가 왼쪽을 보므로 왼손 트위스트로 넣습니다.
lesson-corner-right = { $piece } 코너를 제자리 바로 위로 옮겨 앞쪽에 두세요. 그러면 { $bottom } 스티커가 오른쪽을 보므로 오른손 트위스트로 넣습니다.
lesson-corner-up = { $piece } 코너를 제자리 바로 위로 옮겨 앞쪽에 두세요. 그러면 { $bottom } 스티커가 위를 보므로 오른손 트위스트를 세 번 합니다.
lesson-lift-corner = 위층에는 { $bottom } 코너가 없지만, { $piece } 코너가 1층에 잘못 들어가 있습니다. 앞 오른쪽에 두고 오른손 트위스트를 하면 빠져나옵니다.
lesson-edge-left = { $piece } 엣지에는 { $top } 스티커가 없으므로 2층에 들어갈 조각입니다. 옆 색이 같은 센터에 맞추고 그 면을 앞에 두세요. 위쪽 색이 왼쪽 센터와 같으므로 왼쪽으로 넣습니다.
lesson-edge-right = { $piece } 엣지에는 { $top } 스티커가 없으므로 2층에 들어갈 조각입니다. 옆 색이 같은 센터에 맞추고 그 면을 앞에 두세요. 위쪽 색이 오른쪽 센터와 같으므로 오른쪽으로 넣습니다.
lesson-lift-edge = 위층의 엣지에는 모두 { $top } 스티커가 있지만, { $piece } 엣지가 2층에 잘못 들어가 있습니다. 앞 오른쪽에 두고 아무 엣지나 넣으면 빠져나옵니다.
lesson-top-dot = 코너는 보지 말고 윗면의 { $top } 엣지만 보세요. 지금은 점 하나뿐이며, 공식을 쓰면 ㄴ자가 됩니다.
lesson-top-hook = 코너는 보지 말고 윗면의 { $top } 엣지만 보세요. ㄴ자 모양입니다. 두 엣지를 뒤쪽과 왼쪽에 두고 공식을 쓰면 일자가 됩니다.
lesson-top-line = 코너는 보지 말고 윗면의 { $top } 엣지만 보세요. 일자 모양입니다. 가로로 놓고 공식을 쓰면 크로스가 됩니다.
lesson-no-corner-up = { $top } 스티커가 위를 보는 코너가 없습니다. 앞 왼쪽 코너의 { $top } 스티커가 왼쪽을 볼 때까지 위층을 돌리세요. 물고기 공식을 쓰면 코너 하나만 맞은 모양이 됩니다.
lesson-one-corner-up = { $top } 스티커가 위를 보는 코너가 하나입니다. 그 코너를 앞 왼쪽에 두세요. 물고기 공식은 나머지 세 코너의 방향을 바꾸며, 두 번 써야 할 수도 있습니다.
lesson-two-corners-up = { $top } 스티커가 위를 보는 코너가 둘입니다. 앞 왼쪽 코너의 { $top } 스티커가 앞을 볼 때까지 위층을 돌리세요. 물고기 공식을 쓰면 코너 하나만 맞은 모양이 됩니다.
lesson-headlights = 위쪽 두 코너의 색이 헤드라이트처럼 같은 옆면을 찾아 뒤에 두세요. 코너 순환 공식을 쓰면 네 옆면 모두 코너 색이 같아집니다.
lesson-no-headlights = 위쪽 두 코너의 색이 같은 옆면이 없습니다. 아무 방향에서나 코너 순환 공식을 쓰면 그런 면이 하나 생깁니다.
lesson-one-side-finished = 옆면 하나가 완성되었습니다. 그 면을 뒤에 두세요. 엣지 순환 공식은 나머지 세 엣지의 자리를 바꾸며, 두 번 써야 할 수도 있습니다.
lesson-no-side-finished = 완성된 옆면이 아직 없습니다. 아무 방향에서나 엣지 순환 공식을 쓰면 한 면이 완성됩니다.
lesson-align-top = 위층 코너의 순서가 맞았습니다. 아래쪽 옆면과 색이 맞을 때까지 위층을 돌리세요.
lesson-shortcut = 이 큐브는 몇 번만 돌리면 맞춰지므로 해법이 필요 없습니다. 그대로 되돌리세요.
lesson-cross = { $bottom } 엣지 네 개를 찾아 어떻게 맞출지 한꺼번에 계획하세요. 옆면 색까지 맞춰 { $bottom } 센터 둘레에 놓는 방법 중 이보다 짧은 것은 없습니다.
lesson-free-pair = { $piece } 엣지나 그 짝인 코너가 다른 슬롯에 끼어 있습니다. 그 슬롯을 열고 조각을 빼낸 뒤 다시 닫으면 크로스가 유지됩니다.
lesson-f2l-case = { $piece } 엣지와 그 짝인 { $bottom } 코너를 찾고, 들어갈 슬롯을 앞 오른쪽에 두세요. 둘을 페어로 묶어 함께 넣습니다. 공식표에서는 “{ $group }” 항목에 있습니다.
lesson-oll-case = { $top } 스티커가 보이는 곳만 보세요. 이 모양은 “{ $group }” 케이스 중 하나입니다. 공식을 쓰면 윗면 전체가 { $top } 면이 됩니다.
lesson-pll-case = 위층 둘레에서 같은 색끼리 붙은 블록을 보세요. “{ $group }” 케이스 중 하나입니다. 공식을 쓰면 모든 조각이 제자리로 갑니다.
lesson-out-of-sight = 지금은 { $places }에 있어서 보이지 않습니다.

## Practising an algorithm

lesson-practise = 연습
lesson-practise-title = 공식 연습
lesson-algorithm = 공식
lesson-practise-done = 공식은 여기까지입니다.
lesson-practise-again = 다시
lesson-practise-advice = 내 큐브로 연습하려면 { $count }번 연달아 해 보세요. 큐브가 원래대로 돌아옵니다.
