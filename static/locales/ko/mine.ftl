mine-name-opponent = { $name }의 게임
mine-has-game = “{ $name }”에 이미 있는 게임입니다.
mine-count-games = 기보 모음의 게임 { $count }판

mine-add-file = 파일 추가
mine-add-title = 내 게임에 추가
mine-invitation = 직접 둔 게임을 가져오세요. Cubemate가 이 기기에서 복기하고, 자주 하는 실수를 알려 주며, 실수마다 연습 문제를 만듭니다.
mine-added = 내 게임에 { $count }판을 추가했습니다.
mine-had-already = { $count }판은 이미 있습니다.
mine-nothing-new = { $count }판 모두 내 게임에 이미 있습니다.
mine-not-whole = 일부 게임을 읽지 못해 여기에 빠져 있을 수 있습니다. 페이지를 새로 고쳐 다시 시도하세요.
mine-earlier-unread = 이전에 선택한 게임을 내 게임에 추가하지 못했습니다. { $cause }
mine-name-earlier = 이전에 붙여 넣은 게임

mine-guessed = 이 게임들에 가장 많이 나오는 “{ $name }” 님을 본인으로 간주합니다.
mine-not-me = 본인이 아닙니다
mine-strangers = 본인 이름이 없는 게임이 { $count }판 있습니다. 누가 본인인지 고르기 전까지는 집계하지 않습니다.
mine-remove-strangers = 내 게임이 아닌 { $count }판 삭제
mine-playing-as = 내 이름
mine-disown = 내 이름에서 빼기: { $name }
mine-count-names = 플레이어 이름 { $count }개

mine-no-games = 아직 게임이 없습니다. 컴퓨터와 끝까지 둔 게임은 자동으로 여기에 들어옵니다.
mine-open-on-board = 보드에서 열기
mine-key-moments = 결정적 순간
mine-not-counted = 집계 안 함: 본인 이름이 없습니다
mine-faulty = 텍스트 일부를 읽지 못했습니다
mine-result =
    { $result ->
        [won] 승리
        [drawn] 무승부
       *[lost] 패배
    }

mine-weaknesses = 약점
mine-sample = 최근 복기한 { $count }판 기준
mine-costs-most =
    { $cause ->
        [material] 기물을 잃거나 얻을 기회를 놓쳐서 가장 큰 손해를 봅니다.
       *[other] { $name } 때문에 가장 큰 손해를 봅니다.
    }
mine-cost = 이런 실수 { $count }개가 실수로 잃은 승률의 { $share }%를 차지합니다.
mine-haste = 시간이 20% 미만 남았을 때는 실수가 { $times }배 잦습니다.
mine-no-mistake = 복기에서 실수를 찾지 못했습니다.
mine-no-cause = 지금까지의 실수에는 뚜렷한 원인이 없습니다.
mine-no-trend-yet = { $count }판을 복기하면 추세가 표시됩니다.
mine-trend =
    { $trend ->
        [rarer] 나아지고 있습니다. 100수당 실수가 최근 { $count }판에서는 { $recent }개, 그 전에는 { $earlier }개입니다.
        [commoner] 실수가 잦아졌습니다. 100수당 실수가 최근 { $count }판에서는 { $recent }개, 그 전에는 { $earlier }개입니다.
       *[level] 뚜렷한 변화는 없습니다. 100수당 실수가 최근 { $count }판에서는 { $recent }개, 그 전에는 { $earlier }개입니다.
    }
mine-group-by = 실수 분류 기준
mine-by-cause = 원인
mine-by-phase = 단계
mine-by-opening = 오프닝
mine-by-time = 남은 시간
mine-rate-unit = 100수당 실수
mine-train-this = 연습하기
mine-cause-unknown = 뚜렷한 원인 없음
mine-mistakes = 실수 { $count }개
mine-allowed-missed =
    { $kind ->
        [allowed] 허용 { $allowed }번
        [missed] 놓침 { $missed }번
       *[both] 허용 { $allowed }번, 놓침 { $missed }번
    }
mine-in-moves = { $moves }수 중 { $count }수
mine-in-games = { $count }판에서 { $mistakes }개
mine-time-over-half = 시간 50% 이상
mine-time-over-fifth = 시간 20~50%
mine-time-short = 시간 20% 미만
mine-change =
    { $trend ->
        [rarer] ↓ 감소
       *[commoner] ↑ 증가
    }
mine-change-title = 최근 { $recent }, 이전 { $earlier }
mine-results = 색과 오프닝별 성적과 정확도
