## The board’s analysis

endings-making-tables = 푸는 중… { $percent }%
endings-exact-mate = 확정: { $moves }수 메이트
endings-exact-win = 확정: 승리
endings-exact-draw = 확정: 무승부
endings-exact-fifty-moves = 확정: 50수 규칙 무승부

## The tab

endings-about = 최선의 수비를 상대로, 이긴 판은 이기고 비긴 판은 지키는 법을 익혀 보세요.
endings-lead = 최선의 수비를 상대로 엔드게임을 끝까지 두어 보세요. 기물이 네 개 이하이면 결과를 망치는 수를 바로 알려 드립니다.
endings-choose = 엔드게임 선택
endings-kind = 엔드게임
endings-begin = 시작: { $name }
endings-unknown = “{ $id }” 엔드게임은 없습니다. 목록에서 골라 주세요.
endings-goal-win = 이기기
endings-goal-hold = 비기기
endings-known = 익힘
endings-tried = { $count }개 중 { $done }개 도전

## Playing one out

endings-the-idea = 핵심:
endings-take-back = 무르기
endings-start-again = 처음부터
endings-to-start = 시작 포지션으로
endings-undo = 내 마지막 수 취소
endings-working = 이 엔드게임을 계산하는 중…
endings-failed = 엔드게임을 계산하지 못했습니다.
endings-ask-win =
    { $side ->
        [white] 백 차례입니다. 이겨 보세요.
       *[black] 흑 차례입니다. 이겨 보세요.
    }
endings-ask-hold =
    { $side ->
        [white] 백 차례입니다. { $count }수 동안 무승부를 지키세요.
       *[black] 흑 차례입니다. { $count }수 동안 무승부를 지키세요.
    }
endings-play-on = 승리를 향해 계속 두세요.
endings-still-won = 여전히 이기고 있습니다.
endings-mate-in = 최선으로 두면 { $moves }수 뒤에 메이트입니다.
endings-still-drawn = 여전히 무승부입니다.
endings-hold-on = { $count }수 더 버티세요.
endings-doubt-win = 엔진이 더는 승리를 찾지 못합니다. 무르거나 계속 두세요.
endings-doubt-hold = 엔진은 지는 형세로 봅니다. 무르거나 계속 두세요.
endings-engine-sees-no-win = 엔진은 상대의 승리를 찾지 못합니다.
endings-won = 이겼습니다.
endings-held = 무승부를 지켰습니다.
endings-spoils-win = { $played }, 승리를 놓치는 수입니다.
endings-spoils-draw = { $played }, 무승부를 놓치는 수입니다.
endings-win-gone = { $played } 이후에는 이길 수 없습니다.
endings-draw-gone = { $played } 이후에는 비길 수 없습니다.
endings-better-win = 승리를 지키는 수는 { $better }입니다.
endings-better-draw = 무승부를 지키는 수는 { $better }입니다.
endings-end-checkmate = 체크메이트입니다.
endings-end-stalemate = 스테일메이트입니다.
endings-end-no-material = 메이트할 기물이 부족합니다.
endings-end-fifty-moves = 잡는 수도 폰의 수도 없이 50수가 지났습니다.
endings-end-repetition = 같은 포지션이 세 번 나왔습니다.
endings-end-basic-mate = 기본 메이트만 남았습니다.
endings-end-level = 이제 기물이 뒤지지 않습니다.
endings-end-held = { $count }수를 버텼습니다.
endings-end-too-slow = 이제는 메이트보다 50수 규칙이 먼저 적용됩니다.
endings-end-drawn = 최선으로 두면 무승부입니다.
endings-end-lost = 상대가 최선으로 두면 집니다.
endings-allows-draw = 이제 상대가 { $reply } 수로 비깁니다.
endings-allows-loss = 이제 상대가 { $reply } 수로 이깁니다.

## The endings, by their ids

endings-group =
    { $id ->
        [mates] 기본 메이트
        [king-and-pawn] 폰 대 킹
        [pawns] 양쪽에 폰이 있을 때
        [minor-pieces] 비숍과 나이트
        [queen] 퀸 대 폰
        [rook] 룩 대 약한 기물
        [rooks] 룩과 폰 대 룩
       *[hardest] 가장 어려운 승리
    }
endings-name =
    { $id ->
        [ladder-mate] 사다리 메이트
        [queen-and-rook] 퀸과 룩
        [stalemate-trap] 스테일메이트 조심
        [queen-mate] 퀸으로 메이트
        [waiting-move] 기다리는 수
        [rook-mate] 룩으로 메이트
        [outrun] 킹 따돌리기
        [square] 정사각형 규칙
        [sixth-rank] 6랭크의 킹
        [straight-back] 곧장 뒤로
        [opposition] 오포지션
        [opposition-in-defence] 수비할 때의 오포지션
        [spare-move] 여분의 폰 수
        [rook-pawn] 룩 폰
        [shut-in] 킹 가두기
        [knight-pawn] 나이트 폰
        [underpromotion] 퀸이 아닌 승격
        [key-squares] 핵심 칸
        [connected-pawns] 연결된 폰
        [split-pawns] 떨어진 폰
        [pawn-race] 폰 경주
        [lost-pawn] 폰을 잃고도 비기기
        [trebuchet] 트레뷰셋
        [breakthrough] 돌파
        [outside-pawn] 바깥쪽 통과 폰
        [shouldering] 어깨싸움
        [triangulation] 삼각 이동
        [distant-opposition] 원거리 오포지션
        [reti] 레티의 스터디
        [wrong-bishop] 색이 맞지 않는 비숍
        [knight-against-pawn] 나이트 대 폰
        [stamma] 스타마의 메이트
        [two-bishops] 비숍 둘로 메이트
        [queen-against-pawn] 퀸 대 폰
        [rook-pawn-against-queen] 룩 폰 대 퀸
        [bishop-pawn-against-queen] 비숍 폰 대 퀸
        [king-in-time] 킹이 가까울 때
        [cut-off] 킹의 길 끊기
        [rook-against-pawn] 룩 대 폰
        [stray-knight] 떨어진 나이트
        [knight-against-rook] 나이트 대 룩
        [knight-promotion] 나이트 승격으로 버티기
        [safe-corner] 안전한 구석
        [wrong-corner] 위험한 구석
        [saavedra] 사베드라 포지션
        [skewer] 스큐어
        [back-rank] 백 랭크 수비
        [philidor] 필리도르 수비
        [lucena] 루세나 포지션
        [long-side] 옆에서 체크하기
        [vancura] 반추라 수비
        [philidor-queen] 필리도르의 추크츠방
        [knight-path] 안전한 구석에서 몰아내기
        [bishop-and-knight] 비숍과 나이트로 메이트
       *[queen-against-rook] 퀸 대 룩
    }
endings-idea =
    { $id ->
        [ladder-mate] 룩 하나가 랭크를 막고, 다른 룩이 그다음 랭크에서 체크합니다. 킹이 룩을 공격하면 룩을 반대편 끝으로 옮깁니다.
        [queen-and-rook] 킹을 한 줄씩 가장자리로 몹니다. 퀸이 룩을 지켜 줄 수 있습니다.
        [stalemate-trap] 킹은 이미 가장자리에 갇혔습니다. 두 칸을 남겨 주고 내 킹을 데려옵니다.
        [queen-mate] 킹이 가장자리에 닿을 때까지 공간을 좁히되, 둘 수는 항상 남겨 둡니다. 그다음 내 킹을 데려옵니다.
        [waiting-move] 두 킹이 마주 볼 때 룩으로 메이트합니다. 룩을 같은 파일에서 움직여 기다리면 상대 킹이 내 킹 앞으로 와야 합니다.
        [rook-mate] 룩으로 킹의 길을 끊고 내 킹을 데려옵니다. 두 킹이 마주 보면 체크하고, 아니면 기다립니다.
        [outrun] 폰에서 마지막 랭크까지 정사각형을 그려 봅니다. 킹이 그 안에 들어오지 못하면 폰이 승격합니다.
        [square] 폰에서 마지막 랭크까지 이어지는 정사각형 안에 들어가면 폰을 따라잡습니다.
        [sixth-rank] 킹을 옆으로 비키고 폰을 밉니다. 폰은 체크 없이 7랭크에 닿아야 합니다.
        [straight-back] 폰이 있는 파일로 물러납니다. 상대 킹이 폰 옆으로 올라오면 마주 봅니다.
        [opposition] 한 칸을 사이에 두고 킹을 마주 보면 상대가 길을 비켜야 합니다. 내 킹은 폰보다 앞에 둡니다.
        [opposition-in-defence] 한 칸을 사이에 두고 킹을 마주 보아 전진하지 못하게 합니다.
        [spare-move] 오포지션은 흑에게 있습니다. 폰을 한 칸 밀면 되찾을 수 있습니다.
        [rook-pawn] 폰 앞쪽의 구석으로 달려갑니다. 그곳에서는 쫓겨나지 않습니다.
        [shut-in] 상대 킹을 가장자리에 묶어 두면 자기 폰의 길을 막게 됩니다.
        [knight-pawn] 구석에는 스테일메이트가 숨어 있습니다. 킹을 앞세워 가장자리 쪽으로 돌아갑니다.
        [underpromotion] 퀸으로 승격하면 스테일메이트입니다. 다른 기물이면 곧 메이트할 수 있습니다.
        [key-squares] 킹이 폰보다 두 랭크 앞인 b5, c5, d5 중 하나에 닿으면 이깁니다. 상대 킹에서 가장 먼 칸으로 갑니다.
        [connected-pawns] 상대 킹이 뒤의 폰을 잡으면 앞의 폰이 달립니다. 폰은 그대로 두고 킹을 데려옵니다.
        [split-pawns] 상대 킹이 폰 하나를 공격하면 다른 폰을 밉니다. 그사이에 킹을 데려옵니다.
        [pawn-race] 수를 세어 봅니다. 새 퀸이 상대 폰의 승격 칸을 지키게 됩니다.
        [lost-pawn] 내 폰은 잡힙니다. 잡힌 직후에 오포지션을 잡을 수 있게 준비합니다.
        [trebuchet] 두 킹이 각각 상대 폰을 공격하며 자기 폰을 지키면, 둘 차례인 쪽이 집니다. 먼저 뒤쪽에서 공격합니다.
        [breakthrough] 가운데부터 폰 두 개를 내주어 세 번째 폰의 길을 엽니다.
        [outside-pawn] 멀리 있는 폰을 미끼로 씁니다. 상대 킹이 그것을 잡는 동안 내 킹은 반대쪽으로 건너갑니다.
        [shouldering] 폰까지 가는 가장 짧은 길은 여럿입니다. 그중 상대 킹을 막아서는 길을 고릅니다.
        [triangulation] 킹으로 삼각형을 그려, 같은 포지션에서 흑이 둘 차례가 되게 합니다.
        [distant-opposition] 가까운 오포지션은 내 폰 때문에 유지할 수 없습니다. 세 칸을 사이에 두고 킹을 마주 봅니다.
        [reti] 대각선으로 가면 킹이 상대 폰을 쫓는 동시에 내 폰에도 가까워집니다.
        [wrong-bishop] 이 비숍은 폰 앞의 구석 칸을 공격할 수 없습니다. 그곳에 가서 버팁니다.
        [knight-against-pawn] 체크와 포크를 이용해 폰 앞의 칸 주위를 돕니다. 나이트를 폰과 바꾸면 무승부입니다.
        [stamma] 상대 폰이 마지막 남은 칸을 막을 때까지 킹을 구석에 가둡니다.
        [two-bishops] 나란히 선 비숍은 벽이 됩니다. 킹과 함께 벽을 밀고 나가 구석에서 메이트합니다.
        [queen-against-pawn] 상대 킹이 자기 폰 앞에 설 때까지 체크합니다. 그럴 때마다 내 킹을 한 칸씩 데려옵니다.
        [rook-pawn-against-queen] 계속 승격을 위협합니다. 구석에서는 스테일메이트가 되므로 상대 킹이 다가올 틈이 없습니다.
        [bishop-pawn-against-queen] 내 폰을 막지 말고 구석으로 갑니다. 그때 폰을 잡으면 스테일메이트입니다.
        [king-in-time] 내 킹이 제때 도착해 메이트할 수 있으므로, 여기서는 승격을 허용해도 됩니다.
        [cut-off] 5랭크에서 킹을 막습니다. 폰이 혼자 달리면 룩이 잡습니다.
        [rook-against-pawn] 룩 혼자서는 이길 수 없습니다. 킹을 서둘러 데려오고 룩은 폰 뒤에 둡니다.
        [stray-knight] 킹에서 멀리 떨어진 나이트는 위험합니다. 나이트까지 함께 공격하는 체크를 찾습니다.
        [knight-against-rook] 나이트를 킹 가까이에 두고, 둘 다 구석을 피합니다.
        [knight-promotion] 퀸으로 승격해서는 메이트를 막지 못합니다. 체크하면서 승격하고, 그 기물을 가까이에 둡니다.
        [safe-corner] 내 비숍이 닿지 않는 색의 구석으로 갑니다. 그곳에서 체크를 비숍으로 막으면 핀이 스테일메이트가 됩니다.
        [wrong-corner] 내 킹 뒤에 숨은 비숍을 쫓아냅니다. 그다음 비숍을 공격하면서 메이트도 위협합니다.
        [saavedra] 퀸으로 승격하면 상대가 룩을 버려 스테일메이트를 만듭니다. 다른 기물로도 메이트를 위협할 수 있습니다.
        [skewer] 룩을 반대쪽 구석으로 보냅니다. 상대가 폰을 잡으면 체크로 룩을 땁니다.
        [back-rank] 나이트 폰을 상대로는 기다리기만 해도 됩니다. 룩을 백 랭크에 둡니다.
        [philidor] 룩으로 상대 킹이 6랭크에 오지 못하게 합니다. 폰이 6랭크에 오면 뒤에서 체크합니다.
        [lucena] 체크로 킹을 밀어내고 룩을 4랭크에 둡니다. 그다음 내 킹이 걸어 나오면 룩이 체크를 막아 줍니다.
        [long-side] 최대한 멀리서 체크합니다. 상대 킹은 숨을 곳이 없고 폰을 떠날 수도 없습니다.
        [vancura] 폰을 옆에서 공격하고, 킹이 폰을 지킬 때마다 체크합니다. 폰이 전진하면 그 뒤로 갑니다.
        [philidor-queen] 같은 포지션에서 흑이 둘 차례가 되게 합니다. 룩이 킹 곁을 떠나야 하고, 그러면 체크로 룩을 땁니다.
        [knight-path] 킹을 가장자리를 따라 비숍과 같은 색의 구석으로 몹니다. 나이트는 f7, e5, d7, c5, b7로 W를 그립니다.
        [bishop-and-knight] 세 기물을 모두 써서 킹을 가장자리로, 다시 비숍과 같은 색의 구석으로 몹니다. 50수 안에 끝내야 합니다.
       *[queen-against-rook] 체크보다는 조용한 수로 킹을 가장자리로 몹니다. 룩이 킹 곁을 떠나면 포크로 잡습니다.
    }
