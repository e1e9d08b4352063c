moments-title = 결정적 순간
moments-place = { $count }개 중 { $number }번째
moments-flip = 보드 뒤집기
moments-whose = 살펴볼 쪽
moments-both = 양쪽
moments-reviewing = 컴퓨터가 승부를 가른 수를 찾고 있습니다.
moments-none =
    { $side ->
        [white] 백의 수에서는 승부처를 찾지 못했습니다.
        [black] 흑의 수에서는 승부처를 찾지 못했습니다.
       *[both] 이 게임에서는 승부처를 찾지 못했습니다.
    }
moments-was-played =
    { $verdict ->
        [inaccuracy] 실전의 { $played } 수는 부정확했습니다.
        [mistake] 실전의 { $played } 수는 실수였습니다.
        [blunder] 실전의 { $played } 수는 블런더였습니다.
       *[only] 여기서 좋은 수는 하나뿐이며, 실전에서도 그 수가 나왔습니다.
    }
moments-find-better =
    { $side ->
        [white] 백의 더 좋은 수를 찾아보세요.
       *[black] 흑의 더 좋은 수를 찾아보세요.
    }
moments-find-only =
    { $side ->
        [white] 백의 그 수를 찾아보세요.
       *[black] 흑의 그 수를 찾아보세요.
    }
moments-hint = { $square }의 기물을 움직여 보세요.
moments-show = 정답 보기
moments-skip = 건너뛰기
moments-judging = { $played } 확인 중…
moments-no-verdict = 컴퓨터가 그 수를 확인하지 못했습니다. 다시 두어 보세요.
moments-right =
    { $naming ->
        [later] 맞습니다. 최선의 수입니다.
       *[here] 맞습니다. 최선의 수는 { $played }입니다.
    }
moments-as-good = 맞습니다. { $played }도 좋은 수입니다. 컴퓨터의 선택은 { $best }입니다.
moments-shown =
    { $naming ->
        [later] 이것이 최선의 수입니다.
       *[here] 최선의 수는 { $played }입니다.
    }
moments-as-in-game =
    { $naming ->
        [later] 실전에서 둔 수입니다.
       *[here] { $played }: 실전에서 둔 수입니다.
    }
moments-still-winning = { $played }도 이기지만 더 강한 수가 있습니다.
moments-wrong =
    { $naming ->
        [later] 정답이 아닙니다.
       *[here] { $played }: 정답이 아닙니다.
    }
moments-misses = 놓친 것: { $cause }.
moments-finish = 마치기
moments-result = { $count }개 중 { $found }개를 한 번에 찾았습니다.
moments-row-found = { $played }: 찾음
moments-row-missed = { $played }: 놓침
moments-train = 이 실수 연습
moments-add-and-train = 내 게임에 추가하고 연습
