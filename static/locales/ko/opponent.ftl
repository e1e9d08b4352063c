opponent-rating = 레이팅
opponent-label = { $rating }, { $band }
opponent-suggested = { $opponent } (추천)
opponent-newcomer = 입문
opponent-newcomer-about = 행마법은 알지만 잡는 수를 대부분 놓칩니다.
opponent-beginner = 초보
opponent-beginner-about = 기물을 자주 방치합니다.
opponent-casual = 취미
opponent-casual-about = 잡는 수는 대개 보지만 함정에는 약합니다.
opponent-improver = 중급
opponent-improver-about = 오프닝을 조금 알고, 가끔 실수합니다.
opponent-club = 동호인
opponent-club-about = 단순한 실수를 놓치지 않습니다.
opponent-expert = 상급
opponent-expert-about = 전술을 좀처럼 놓치지 않습니다.
opponent-full = 최고 실력
opponent-full-about = 최선을 다해 둡니다.
opponent-first-guess = 추천은 대국 결과에 따라 바뀝니다.
opponent-player = 컴퓨터, 레이팅 { $rating }
opponent-player-full = 컴퓨터, 최고 실력
opponent-next = 다음 상대: { $opponent }
opponent-bad-link = 링크의 상대가 400에서 2200 사이의 레이팅이 아닙니다. 여기서 선택하세요.
opponent-library-results = 컴퓨터 대국 결과 { $count }개

opponent-coach = 코치
opponent-with-coach = 코치가 큰 실수를 알려 주고 말로 힌트를 줍니다
opponent-take-that-back = 무르시겠습니까?
opponent-play-on = 계속 두기
opponent-coach-off = 코치 끄기
opponent-warning-taken =
    { $role ->
        [queen] 퀸이 잡힐 수 있습니다.
        [rook] 룩이 잡힐 수 있습니다.
        [bishop] 비숍이 잡힐 수 있습니다.
        [knight] 나이트가 잡힐 수 있습니다.
       *[pawn] 폰이 잡힐 수 있습니다.
    }
opponent-warning-material = 기물 손해를 보는 수입니다.
opponent-warning-mate = 체크메이트를 당할 수 있습니다.
opponent-warning-missed-mate = 한 수 만에 체크메이트할 수 있었습니다.
opponent-warning-stalemate = 스테일메이트로 비길 수 있습니다.

opponent-show-move = 수 보기
opponent-hint-move = { $played } 수를 추천합니다.
opponent-hint-mate = { $count }수 만에 체크메이트할 수 있습니다.
opponent-hint-win = { $piece } 하나를 따낼 수 있습니다.
opponent-hint-save = 상대가 { $piece } 하나를 잡으려고 합니다.
opponent-hint-recapture = { $square }에서 되잡을 수 있습니다.
opponent-hint-stop-mate = 상대가 체크메이트를 노리고 있습니다.
opponent-hint-fork = 포크가 있습니다. 기물 하나로 둘을 동시에 공격하는 수입니다.
opponent-hint-pin = 핀이 있습니다. 핀에 걸린 기물이 움직이면 뒤의 더 중요한 기물이 드러납니다.
opponent-hint-skewer = 스큐어가 있습니다. 앞의 기물을 공격하여 뒤의 기물을 따내는 수입니다.
opponent-hint-discovery = 디스커버드 어택이 있습니다. 한 기물이 비켜서 다른 기물의 길을 여는 수입니다.
opponent-hint-trap = 상대 기물 하나를 피할 곳 없이 가둘 수 있습니다.
opponent-hint-promotion = 폰을 프로모션할 수 있습니다.
opponent-hint-material = 기물 이득을 볼 수 있습니다.
opponent-hint-draw = 무승부를 강제할 수 있습니다.
opponent-hint-castle = 캐슬링하기 좋은 때입니다.
opponent-hint-piece = { $piece }에게 좋은 수가 있습니다.
