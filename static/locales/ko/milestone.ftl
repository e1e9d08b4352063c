## 큰 큐브를 중간에 확인하기

milestone-label = 단계
milestone-stage-centres = 센터
milestone-stage-edges = 엣지
milestone-stage-as-three = 3×3처럼
milestone-after-move = { $number }번째 회전 후
milestone-check-now = 지금 큐브를 확인하세요
milestone-any = 큐브가 이런 모습입니다.
milestone-first-axis = 마주 보는 두 센터에 두 가지 색만 보입니다.
milestone-sorted-centres = 모든 센터에 서로 반대인 두 색만 보입니다.
milestone-centres = 모든 센터가 한 가지 색입니다.
milestone-inner-edges = 모든 엣지의 가운데 조각들이 서로 맞습니다.
milestone-edges = 모든 센터와 엣지가 3×3처럼 완성됩니다.
milestone-solved = 바깥 면만 돌려서 큐브가 맞춰집니다.
