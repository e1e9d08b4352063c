## On the board

repertoire-learn = 학습
repertoire-add-to = 레퍼토리에 추가
repertoire-start =
    { $side ->
        [white] 백 레퍼토리 만들기
       *[black] 흑 레퍼토리 만들기
    }
repertoire-no-line-yet = 레퍼토리를 고르세요. 그런 다음 보드에서 수를 두고, 익히고 싶은 라인을 추가하세요.
repertoire-add-line = 이 라인 추가
repertoire-added = 추가됨
repertoire-line-added = { $name }에 라인을 추가했습니다.
repertoire-leave = 라인 추가 끝내기

## In Train

repertoire-invitation-text = 보드에서 라인을 하나씩 추가해 레퍼토리를 만들거나, 변화수가 있는 PGN을 가져오세요. Cubemate가 상대를 맡아 내가 둘 수를 묻고, 아직 대비하지 않은 응수를 알려 줍니다.
repertoire-from-nothing = 빈 레퍼토리로 시작
repertoire-blank = 이 레퍼토리에는 아직 수가 없습니다. 보드에서 라인을 두고 추가하세요.
repertoire-add-lines = 보드에서 라인 추가
repertoire-added-lines = 추가한 라인
repertoire-remove-line = 이 라인 빼기
repertoire-line-removed = 라인을 레퍼토리에서 뺐습니다.

## Comparing it with games

repertoire-comparison = 만나게 될 수
repertoire-against = 비교할 게임
repertoire-opponent = 상대
repertoire-anyone = 모든 선수
repertoire-bring-games = 내 게임 가져오기
repertoire-no-own-games =
    { $side ->
        [white] 백으로 둔 게임이 있으면, 그중 레퍼토리에 답이 없는 응수를 여기에 보여 줍니다.
       *[black] 흑으로 둔 게임이 있으면, 그중 레퍼토리에 답이 없는 응수를 여기에 보여 줍니다.
    }
repertoire-own-games =
    { $side ->
        [white] 내가 백으로 둔 { $count }판
       *[black] 내가 흑으로 둔 { $count }판
    }
repertoire-their-games =
    { $side ->
        [white] { $name } 선수가 백으로 둔 { $count }판
       *[black] { $name } 선수가 흑으로 둔 { $count }판
    }
repertoire-all-games = { $count }판
repertoire-count-and-score =
    { $side ->
        [white] { $count }판 · 백 승점률 { $score }%
       *[black] { $count }판 · 흑 승점률 { $score }%
    }
repertoire-gaps = 아직 답이 없는 응수
repertoire-no-gaps = 이 게임들에서는 상대가 레퍼토리를 벗어나지 않습니다.
repertoire-covered = 상대의 게임이 내 레퍼토리와 만나는 곳
repertoire-answer = 답 고르기
