## The chess course. The learner always plays White, and needs no notation but the names of squares.

course-title = 체스 배우기
course-about = 기물이 움직이는 법부터 이기는 법, 첫 전술까지 처음부터 배웁니다. 레슨마다 체스판에서 1~2분이면 됩니다.
course-chapter-pieces = 기물
course-chapter-rules = 규칙
course-chapter-material = 기물 따고 지키기
course-chapter-tactics = 전술
course-chapter-mates = 기본 메이트
course-chapter-game = 대국 시작하기

## The pieces

course-board-title = 체스판
course-board-about = 대국은 항상 이 배치로 시작합니다. 오른쪽 구석은 밝은 칸이고, 퀸은 자기 색 칸에 놓입니다. 백이 먼저 두고, 그다음부터 번갈아 둡니다.
course-board-names = 세로줄은 파일이라 하고 a부터 h까지의 글자로, 가로줄은 랭크라 하고 1부터 8까지의 숫자로 부릅니다. 그래서 동그라미 친 칸은 e4입니다.
course-find-e4 = e4 칸을 누르세요.
course-find-a1 = a1 칸을 누르세요.
course-find-g6 = g6 칸을 누르세요.
course-other-square = 그 칸은 { $square }입니다. 아래쪽에서 { $file } 글자를 찾아 { $rank }번 줄까지 올라가세요.
course-visit-one = 동그라미 친 칸으로 옮기세요.
course-visit = 동그라미 친 칸을 모두 들르세요. 순서는 상관없습니다.
course-rook-title = 룩
course-rook-about = 룩은 위, 아래, 왼쪽, 오른쪽으로 원하는 만큼 곧게 움직입니다. 점을 누르거나 룩을 끌어서 움직여 보세요.
course-rook-round = 룩은 기물을 뛰어넘지 못합니다. 내 폰을 돌아서 동그라미 친 칸으로 가세요.
course-bishop-title = 비숍
course-bishop-about = 비숍은 대각선으로 원하는 만큼 움직입니다. 그래서 대국 내내 한 가지 색 칸에만 머뭅니다. 움직여 보세요.
course-bishop-round = 비숍도 뛰어넘지 못합니다. 내 폰을 돌아가는 길을 찾으세요.
course-queen-title = 퀸
course-queen-about = 퀸은 가장 강한 기물입니다. 룩처럼 곧게도, 비숍처럼 대각선으로도 원하는 만큼 움직입니다. 움직여 보세요.
course-knight-title = 나이트
course-knight-about = 나이트는 L자로 움직입니다. 한 방향으로 두 칸 간 뒤 옆으로 한 칸 갑니다. 항상 다른 색 칸에 도착합니다. 움직여 보세요.
course-knight-jump = 나이트만 다른 기물을 뛰어넘을 수 있습니다. 동그라미 친 두 칸을 모두 들르세요.
course-pawn-title = 폰
course-pawn-about = 폰은 앞으로 한 칸 움직이고, 뒤로는 가지 못합니다. 처음 움직일 때만 두 칸 갈 수 있습니다. 동그라미 친 칸까지 가세요.
course-pawn-captures = 바로 앞에 기물이 있으면 폰은 나아가지 못합니다. 폰은 대각선 앞 한 칸의 기물만 잡습니다. 동그라미 친 폰 두 개를 잡으세요.
course-pawn-both = 흑 폰 두 개를 모두 잡으세요. 첫걸음을 떼기 전에 생각해 보세요!
course-king-title = 킹
course-king-about = 킹은 어느 방향으로든 한 칸 움직입니다. 느리지만 가장 중요한 기물입니다. 상대 킹을 가두는 쪽이 이깁니다. 움직여 보세요.
course-king-safe = 킹은 잡힐 수 있는 칸으로는 절대 갈 수 없습니다. 동그라미 친 칸까지 안전한 길을 찾으세요.
course-capturing-title = 잡기
course-capturing-about = 상대 기물이 있는 칸으로 가면 그 기물을 잡아 판에서 치웁니다. 내 기물은 잡을 수 없습니다. 흑 폰을 잡으세요.
course-capture-all = 흑 기물을 모두 잡으세요. 여기서는 흑이 움직이지 않습니다.
course-other-piece = 이 문제에서는 표시된 기물만 움직입니다.
course-pawn-stuck = 폰은 뒤로 갈 수 없어서, 이제 동그라미 친 칸에 닿을 수 없습니다.

## The rules

course-check-title = 체크
course-check-about = 기물이 킹을 공격하는 것을 체크라고 합니다. 킹은 잡는 것이 아닙니다. 체크를 당한 쪽은 곧바로 체크에서 벗어나야 합니다.
course-give-check = 흑 킹에게 체크를 거세요.
course-out-of-check-title = 체크에서 벗어나기
course-out-of-check-flee = 체크를 당했습니다. 벗어나는 방법은 세 가지입니다. 첫째, 킹을 안전한 칸으로 옮기세요.
course-out-of-check-block = 둘째는 막기입니다. 공격하는 기물과 내 킹 사이에 기물을 놓으세요.
course-out-of-check-capture = 셋째는 공격하는 기물을 잡는 것입니다. 나이트의 체크는 막을 수 없습니다.
course-checkmate-title = 체크메이트
course-checkmate-about = 벗어날 수 없는 체크를 체크메이트, 줄여서 메이트라고 하며, 이것으로 대국을 이깁니다. 이 킹은 피할 곳이 없고, 룩을 막거나 잡을 수도 없습니다.
course-checkmate-protected = 킹은 보호받는 기물을 잡을 수 없습니다. 퀸으로 메이트하세요.
course-mate-in-one = 한 수로 메이트하세요.
course-mate-in-two = 두 수로 메이트하세요.
course-stalemate-title = 스테일메이트
course-stalemate-about = 흑이 둘 차례이고 체크도 아니지만, 둘 수 있는 수가 없습니다. 이것이 스테일메이트입니다. 백이 아무리 유리해도 무승부가 됩니다.
course-stalemate-give = 이번 한 번만 스테일메이트를 만들어 보세요. 체크하지 않고 흑 킹이 갈 곳을 모두 막으세요.
course-stalemate-avoid = 이번에는 이겨 보세요. 스테일메이트를 조심하며 한 수로 메이트하세요.
course-castling-title = 캐슬링
course-castling-about = 캐슬링은 킹을 안전한 곳으로 옮기는 수입니다. 킹이 룩 쪽으로 두 칸 가고, 룩이 킹을 넘어옵니다. 둘 다 움직인 적이 없어야 하고, 사이에 기물이 없어야 합니다.
course-castling-short = 캐슬링하세요. 킹을 오른쪽으로 두 칸 옮기면 룩이 저절로 따라옵니다.
course-castling-long = 왼쪽으로도 할 수 있으며, 이때도 킹은 두 칸 움직입니다. 캐슬링하세요.
course-castling-attacked = 체크를 당한 상태이거나, 킹이 공격받는 칸을 지나거나 그 칸에 도착하면 캐슬링할 수 없습니다. 가능한 쪽으로 캐슬링하세요.
course-en-passant-title = 앙파상
course-en-passant-about = 흑 폰이 방금 두 칸 움직여 내 폰 옆에 왔습니다. 이때는 그 폰이 한 칸만 움직인 것처럼 잡을 수 있습니다. 이것을 앙파상이라고 합니다.
course-en-passant-take = 흑 폰이 방금 두 칸 움직였습니다. 앙파상으로 잡으세요.
course-en-passant-which = 앙파상은 바로 다음 수에만 할 수 있습니다. 방금 움직인 폰을 잡으세요.
course-promotion-title = 프로모션
course-promotion-about = 반대쪽 끝에 닿은 폰은 퀸, 룩, 비숍, 나이트 중 하나가 됩니다. 퀸이 이미 있어도 거의 항상 퀸을 고릅니다. 폰을 프로모션하세요.
course-promotion-mate = 새 기물은 곧바로 공격합니다. 한 수로 메이트하세요.
course-promotion-knight = 가끔은 퀸보다 다른 기물이 낫습니다. 한 수로 메이트하세요.

## Winning and keeping pieces

course-worth-title = 기물의 가치
course-worth-about = 폰은 1점, 나이트와 비숍은 3점, 룩은 5점, 퀸은 9점으로 셉니다. 점수가 많을수록 메이트하기 쉽습니다.
course-worth-most = 가장 많은 점수를 얻도록 잡으세요.
course-worth-trade = 더 많이 얻는다면 기물을 내주어도 됩니다. 이득이 되는 교환을 하세요.
course-hanging-title = 공짜 기물
course-hanging-about = 이 나이트처럼 공격받고 있는데 지켜 주는 기물이 없으면 공짜 기물입니다. 수를 두기 전에 항상 공짜로 잡을 것이 있는지 살펴보세요.
course-hanging-take = 공짜 기물을 잡으세요.
course-hanging-which = 잡을 수 있는 기물이 둘이지만, 하나는 보호받고 있습니다. 다른 하나를 잡으세요.
course-safety-title = 기물 지키기
course-safety-about = 흑이 둘 때마다 무엇을 공격하는지 살펴보세요. 지금은 폰이 내 나이트를 공격합니다. 잡히지 않는 칸으로 옮기세요.
course-safety-save = 내 기물 하나가 공격받고 있습니다. 아무것도 잃지 않는 수를 두세요.

## Tactics

course-fork-title = 포크
course-fork-about = 포크는 두 기물을 한꺼번에 공격하는 것입니다. 흑은 하나만 구할 수 있습니다. 여기서는 킹이 피해야 하므로 나이트가 룩을 잡습니다.
course-fork-knight = 나이트로 포크한 뒤 룩을 잡으세요.
course-fork-pawn = 폰도 포크를 할 수 있습니다. 두 수 안에 나이트를 잡으세요.
course-fork-queen = 다른 기물도 함께 공격하는 체크를 찾은 뒤, 그 기물을 잡으세요.
course-pin-title = 핀
course-pin-about = 이 나이트는 핀에 걸렸습니다. 움직이면 킹이 비숍에게 체크를 당하므로 움직일 수 없습니다.
course-pin-queen = 퀸을 킹 앞에 핀으로 묶은 뒤 잡으세요.
course-pin-attack = 핀에 걸린 기물은 도망가지 못합니다. 값싼 기물로 나이트를 공격한 뒤 잡으세요.
course-skewer-title = 스큐어
course-skewer-about = 스큐어는 핀과 순서가 반대입니다. 앞에 있는 킹이 비켜야 하므로 그 뒤의 기물이 잡힙니다.
course-skewer-queen = 킹에게 스큐어를 건 뒤 퀸을 잡으세요.
course-skewer-rook = 대각선으로도 됩니다. 두 수 안에 룩을 잡으세요.
course-discovered-attack-title = 디스커버드 어택
course-discovered-attack-about = 한 기물이 다른 기물의 길에서 비켜서면 둘이 동시에 공격할 수 있습니다. 여기서는 비숍이 퀸을 공격하고, 뒤에 있던 룩이 체크를 겁니다.
course-discovered-attack-knight = 나이트를 움직여 룩으로 체크를 건 뒤 퀸을 잡으세요.
course-discovered-attack-bishop = 비숍을 비키면서 체크를 건 뒤 퀸을 잡으세요.

## Basic mates

course-back-rank-title = 백랭크 메이트
course-back-rank-about = 자기 폰 뒤에 있는 킹은 빠져나갈 길이 없어서, 마지막 줄에서의 체크가 메이트가 될 수 있습니다. 한 수로 메이트하세요.
course-back-rank-two = 룩 하나가 마지막 줄을 지키고 있지만, 내 룩은 둘입니다. 두 수로 메이트하세요.
course-back-rank-defend = 이번에는 흑이 같은 수를 노립니다. 킹이 나갈 길을 열거나 첫째 줄을 지키세요.
course-ladder-title = 사다리 메이트
course-ladder-about = 룩 둘이 번갈아 움직입니다. 하나는 킹이 돌아오지 못하게 막고, 다른 하나는 다음 줄에서 체크를 겁니다. 킹이 판 끝에 몰릴 때까지 반복합니다.
course-queen-mate-title = 퀸으로 메이트
course-queen-mate-about = 퀸 혼자서는 메이트할 수 없습니다. 상대 킹을 가장자리로 몰고, 내 킹을 가까이 데려온 뒤, 보호받는 퀸을 상대 킹 바로 앞에 놓으세요.
course-queen-mate-careful = 퀸은 충분히 가까우니 킹을 데려오세요. 두 수로 메이트하세요.
course-rook-mate-title = 룩으로 메이트
course-rook-mate-about = 룩은 두 킹이 마주 보고 있을 때 가장자리에서 메이트합니다. 내 킹이 동그라미 친 세 칸을 막고, 나머지는 룩이 맡습니다.
course-rook-mate-wait = 흑 킹이 내 킹 앞으로 오게 만드세요. 두 수로 메이트하세요.

## Starting a game

course-opening-title = 첫 수들
course-opening-about = 목표는 세 가지입니다. 동그라미 친 중앙에 폰을 놓고, 나이트와 비숍을 꺼낸 뒤, 캐슬링하세요.
course-opening-centre = 중앙에 폰을 놓으세요. 비숍이 나갈 길도 열립니다.
course-opening-develop = 나이트나 비숍을 중앙 쪽으로 꺼내세요.
course-opening-more = 같은 기물을 또 움직이지 말고, 다른 기물을 꺼내세요.
course-opening-castle = 길이 열렸습니다. 킹을 안전한 곳으로 옮기세요.
course-notation-title = 기보 읽기
course-notation-piece = 수는 기물의 글자와 도착하는 칸으로 적습니다. K는 킹, Q는 퀸, R은 룩, B는 비숍, N은 나이트입니다. Nf3을 두세요.
course-notation-pawn = 폰은 글자가 없어서 칸만 적습니다. d4를 두세요.
course-notation-signs = x는 잡기, +는 체크, #은 메이트, O-O는 캐슬링입니다. Bxc6+를 두세요.
course-early-traps-title = 초반 함정
course-early-traps-about = 처음에는 f7의 폰을 킹만 지키고 있습니다. 내 퀸과 비숍이 함께 그 폰을 공격합니다. 한 수로 메이트하세요.
course-early-traps-defend = 이번에는 흑이 f2에 같은 수를 노립니다. 아무것도 잃지 않고 메이트를 막으세요.
course-early-traps-queen = 일찍 나온 퀸은 잃기 쉽습니다. 흑의 실수를 응징하세요.
course-onward-play-out = 이 엔드게임 끝까지 두기
course-onward-computer = 첫 대국 두기
course-onward-endings = 엔드게임 연습
course-onward-puzzles = 퍼즐 풀기

## Hints, and what became of a move. $from, $to and $square are squares such as e4.

course-hint-square = { $to } 칸을 동그라미로 표시했습니다.
course-hint-piece = { $from }에 있는 기물을 움직이세요.
course-hint-move = { $from }에서 { $to } 칸으로 움직이세요.
course-hint-promotion =
    { $role ->
        [knight] { $from }에서 { $to } 칸으로 움직이고 나이트를 고르세요.
        [bishop] { $from }에서 { $to } 칸으로 움직이고 비숍을 고르세요.
        [rook] { $from }에서 { $to } 칸으로 움직이고 룩을 고르세요.
       *[queen] { $from }에서 { $to } 칸으로 움직이고 퀸을 고르세요.
    }
course-right-mate = 체크메이트입니다. 잘했습니다!
course-right-stalemate = 스테일메이트입니다. 실제 대국이라면 무승부입니다.
course-go-on = 지금까지 좋습니다. 이제 마무리하세요.
course-reply =
    { $role ->
        [pawn] 흑 폰이 { $square } 칸으로 갑니다.
        [knight] 흑 나이트가 { $square } 칸으로 갑니다.
        [bishop] 흑 비숍이 { $square } 칸으로 갑니다.
        [rook] 흑 룩이 { $square } 칸으로 갑니다.
        [queen] 흑 퀸이 { $square } 칸으로 갑니다.
       *[king] 흑 킹이 { $square } 칸으로 갑니다.
    }
course-reply-takes =
    { $role ->
        [pawn] 흑이 { $square }의 내 폰을 잡습니다.
        [knight] 흑이 { $square }의 내 나이트를 잡습니다.
        [bishop] 흑이 { $square }의 내 비숍을 잡습니다.
        [rook] 흑이 { $square }의 내 룩을 잡습니다.
       *[queen] 흑이 { $square }의 내 퀸을 잡습니다.
    }
course-fails-other-move = 다른 수입니다. 먼저 칸을 찾고, 그 칸으로 갈 수 있는 기물을 찾으세요.
course-fails-no-check = 방금 수는 킹을 공격하지 않았으므로 체크가 아닙니다.
course-fails-no-stalemate = 스테일메이트가 아닙니다.
course-fails-no-castling = 캐슬링이 아닙니다. 킹을 룩 쪽으로 두 칸 옮기세요.
course-fails-no-en-passant = 이제 기회가 사라졌습니다. 내 폰을 흑 폰이 지나간 칸으로 대각선으로 옮기세요.
course-fails-no-promotion = 폰이 아직 그대로입니다. 마지막 줄로 옮기세요.
course-fails-no-centre = d4나 e4에 폰을 놓지 않으면 흑이 중앙을 차지할 수 있습니다.
course-fails-no-development = 새 나이트나 비숍을 중앙 쪽으로 꺼내는 수가 아닙니다. 제자리나 가장자리에서는 힘을 쓰지 못합니다.
course-fails-stalemates = 스테일메이트입니다! 흑은 체크가 아닌데 둘 수가 없으므로 무승부가 됩니다.
course-fails-mated = 체크메이트를 당해 졌습니다.
course-fails-will-be-mated = 이제 체크메이트를 막을 수 없습니다.
course-fails-only-checks = 체크였지만 메이트는 아닙니다.
course-fails-no-mate = 방금 수는 체크가 아니므로 메이트도 아닙니다.
course-fails-no-mate-next = 이제 다음 한 수로는 메이트할 수 없습니다.
course-fails-loses = 점수를 잃게 됩니다.
course-fails-does-not-collect = 첫 수는 맞았습니다. 이제 기물을 잡아야 합니다.
course-fails-wins-nothing = 아직 아무것도 얻지 못했습니다. 더 강한 수가 있습니다.
course-fails-wins-less = { $points }점을 얻지만, 더 많이 얻을 수 있습니다.
