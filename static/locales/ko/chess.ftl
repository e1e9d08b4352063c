## Letters

chess-piece-letters = KQRBNP
chess-letters = 표기
chess-letters-title = 기물 표기
chess-letters-language = 알파벳: { $example }
chess-letters-figurines = 기물 그림: { $example }
chess-letters-english = 영어 표기: { $example }
chess-letters-about = 수를 표시하고 입력하고 인쇄할 때 이 표기를 씁니다. 파일, 링크, 복사한 수에는 항상 표준 표기를 씁니다.
chess-r-is-king-as-typed = 마지막으로 입력한 기물 표기에서 R은 킹이고 T는 룩입니다.
chess-r-is-king-as-shown = 여기서 R은 킹일 수도 룩일 수도 있습니다. K는 항상 킹, T는 항상 룩입니다.

## Pieces, as bare names within lists and spoken moves

chess-role-pawn = 폰
chess-role-knight = 나이트
chess-role-bishop = 비숍
chess-role-rook = 룩
chess-role-queen = 퀸
chess-role-king = 킹
chess-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] 백 폰
                [knight] 백 나이트
                [bishop] 백 비숍
                [rook] 백 룩
                [queen] 백 퀸
               *[king] 백 킹
            }
       *[black]
            { $role ->
                [pawn] 흑 폰
                [knight] 흑 나이트
                [bishop] 흑 비숍
                [rook] 흑 룩
                [queen] 흑 퀸
               *[king] 흑 킹
            }
    }

## Why a move is refused. Each is a clause that follows a colon, with no full stop.

chess-illegal-pass-in-check = 체크 상태에서는 차례를 넘길 수 없습니다
chess-illegal-after-stalemate = 게임이 스테일메이트로 끝났습니다
chess-illegal-after-checkmate = 게임이 체크메이트로 끝났습니다
chess-illegal-bad-promotion = 폰은 퀸, 룩, 비숍, 나이트로만 프로모션합니다
chess-illegal-early-promotion = 마지막 랭크에 도달한 폰만 프로모션합니다
chess-illegal-king-leap = 킹은 한 칸씩 움직입니다. 캐슬링은 O-O 또는 O-O-O입니다
chess-illegal-same-square = 기물이 이미 그 칸에 있습니다
chess-illegal-still-in-check = 킹이 체크에서 벗어나지 못합니다
chess-illegal-nothing-to-capture = 폰은 잡을 때만 대각선으로 움직입니다
chess-illegal-en-passant-into-check = 앙파상으로 잡으면 킹이 체크를 받습니다
chess-illegal-en-passant-too-late = 앙파상은 폰이 두 칸 전진한 직후에만 할 수 있습니다
chess-illegal-king-moved = 킹이 이미 움직였습니다
chess-illegal-rook-gone = 룩이 이미 움직였거나 잡혔습니다
chess-illegal-rook-moved = 룩이 이미 움직였습니다
chess-illegal-king-or-rook-moved = 킹이나 룩이 이미 움직였습니다
chess-illegal-castling-in-check = 체크 상태에서는 캐슬링할 수 없습니다
chess-illegal-empty = { $square }에는 기물이 없습니다
chess-illegal-turn =
    { $side ->
        [white] 백 차례입니다
       *[black] 흑 차례입니다
    }
chess-illegal-no-such-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] 백에게는 그런 폰이 없습니다
                [knight] 백에게는 그런 나이트가 없습니다
                [bishop] 백에게는 그런 비숍이 없습니다
                [rook] 백에게는 그런 룩이 없습니다
                [queen] 백에게는 그런 퀸이 없습니다
               *[king] 백에게는 그런 킹이 없습니다
            }
       *[black]
            { $role ->
                [pawn] 흑에게는 그런 폰이 없습니다
                [knight] 흑에게는 그런 나이트가 없습니다
                [bishop] 흑에게는 그런 비숍이 없습니다
                [rook] 흑에게는 그런 룩이 없습니다
                [queen] 흑에게는 그런 퀸이 없습니다
               *[king] 흑에게는 그런 킹이 없습니다
            }
    }
chess-illegal-none-reaches =
    { $role ->
        [pawn] { $square }에 갈 수 있는 폰이 없습니다
        [knight] { $square }에 갈 수 있는 나이트가 없습니다
        [bishop] { $square }에 갈 수 있는 비숍이 없습니다
        [rook] { $square }에 갈 수 있는 룩이 없습니다
        [queen] { $square }에 갈 수 있는 퀸이 없습니다
       *[king] { $square }에 갈 수 있는 킹이 없습니다
    }
chess-illegal-none-captures =
    { $role ->
        [pawn] 그렇게 잡을 수 있는 폰이 없습니다
        [knight] 그렇게 잡을 수 있는 나이트가 없습니다
        [bishop] 그렇게 잡을 수 있는 비숍이 없습니다
        [rook] 그렇게 잡을 수 있는 룩이 없습니다
        [queen] 그렇게 잡을 수 있는 퀸이 없습니다
       *[king] 그렇게 잡을 수 있는 킹이 없습니다
    }
chess-illegal-shape =
    { $role ->
        [pawn] 폰은 앞으로 한 칸, 처음 자리에서는 두 칸까지 움직입니다
        [knight] 나이트는 L자로 움직입니다
        [bishop] 비숍은 대각선으로 움직입니다
        [rook] 룩은 가로나 세로로 움직입니다
        [queen] 퀸은 가로, 세로, 대각선으로 움직입니다
       *[king] 킹은 한 칸씩 움직입니다
    }
chess-illegal-occupied =
    { $role ->
        [pawn] { $square }에 자기 편 폰이 있습니다
        [knight] { $square }에 자기 편 나이트가 있습니다
        [bishop] { $square }에 자기 편 비숍이 있습니다
        [rook] { $square }에 자기 편 룩이 있습니다
        [queen] { $square }에 자기 편 퀸이 있습니다
       *[king] { $square }에 자기 편 킹이 있습니다
    }
chess-illegal-blocked =
    { $role ->
        [pawn] { $square }의 폰이 길을 막고 있습니다
        [knight] { $square }의 나이트가 길을 막고 있습니다
        [bishop] { $square }의 비숍이 길을 막고 있습니다
        [rook] { $square }의 룩이 길을 막고 있습니다
        [queen] { $square }의 퀸이 길을 막고 있습니다
       *[king] { $square }의 킹이 길을 막고 있습니다
    }
chess-illegal-pinned =
    { $role ->
        [pawn] 폰이 핀에 걸려 있어 움직이면 킹이 공격받습니다
        [knight] 나이트가 핀에 걸려 있어 움직이면 킹이 공격받습니다
        [bishop] 비숍이 핀에 걸려 있어 움직이면 킹이 공격받습니다
        [rook] 룩이 핀에 걸려 있어 움직이면 킹이 공격받습니다
        [queen] 퀸이 핀에 걸려 있어 움직이면 킹이 공격받습니다
       *[king] 킹이 핀에 걸려 있어 움직이면 킹이 공격받습니다
    }
chess-illegal-king-attacked = 킹이 { $square }에서 체크를 받습니다
chess-illegal-crosses-attack = 킹이 공격받는 { $square } 칸을 지나게 됩니다
chess-move-unreadable = 수로 읽을 수 없습니다
chess-move-ambiguous = 여러 수로 읽힙니다({ $moves })
chess-move-needs-promotion = 폰이 프로모션해야 합니다. { $example }처럼 기물을 적으세요

## Why a game is left as it was. Clauses, as above.

chess-edit-illegal-move = 여기서는 둘 수 없는 수입니다
chess-edit-no-such-node = 그 수는 이제 게임에 없습니다
chess-edit-tag-name = 태그 이름은 영문자로 시작하며 영문자, 숫자, 밑줄만 쓸 수 있습니다
chess-edit-derived-tag = 이 태그는 시작 포지션에 따라 정해집니다
chess-limit-file-bytes = 파일이 한도인 { $most } MB를 넘습니다
chess-limit-game-bytes = 게임이 한도인 { $most } MB를 넘습니다
chess-limit-plies = 게임이 한도인 { $most }플라이를 넘습니다
chess-limit-nodes = 모든 변화수를 합친 수가 한도인 { $most }개를 넘습니다
chess-limit-depth = 중첩된 변화수가 한도인 { $most }단계를 넘습니다
chess-limit-tags = 태그가 한도인 { $most }개를 넘습니다

## Why a position is impossible. Clauses, as above.

chess-setup-no-king =
    { $side ->
        [white] 백의 킹이 없습니다
       *[black] 흑의 킹이 없습니다
    }
chess-setup-several-kings =
    { $side ->
        [white] 백의 킹이 둘 이상입니다
       *[black] 흑의 킹이 둘 이상입니다
    }
chess-setup-too-many-pawns =
    { $side ->
        [white] 백의 폰이 8개를 넘습니다
       *[black] 흑의 폰이 8개를 넘습니다
    }
chess-setup-too-many-pieces =
    { $side ->
        [white] 백의 기물이 16개를 넘습니다
       *[black] 흑의 기물이 16개를 넘습니다
    }
chess-setup-pawn-on-back-rank = { $square }에 폰이 있지만, 폰은 첫 랭크나 마지막 랭크에 있을 수 없습니다
chess-setup-kings-touch = 두 킹이 맞닿아 있습니다
chess-setup-waiting-in-check =
    { $side ->
        [white] 백이 체크 상태인데 흑 차례입니다
       *[black] 흑이 체크 상태인데 백 차례입니다
    }
chess-setup-impossible-check = 한 수로 이 체크들을 동시에 걸 수는 없습니다
chess-setup-castling = { $square }의 룩으로 캐슬링하려면 그 룩과 킹이 처음 자리에 있어야 합니다
chess-setup-en-passant = 방금 { $square } 칸을 지난 폰이 있을 수 없으므로 앙파상이 불가능합니다

## How a game stands by the rules

chess-status-checkmate = 체크메이트
chess-status-stalemate = 스테일메이트로 무승부
chess-status-insufficient-material = 기물 부족으로 무승부
chess-status-seventy-five-moves = 75수 규칙으로 무승부
chess-status-fivefold = 5회 동형 반복으로 무승부
chess-status-fifty-moves = 50수 규칙으로 무승부
chess-status-threefold = 3회 동형 반복으로 무승부
chess-status-ongoing = 진행 중

## Copying and printing

chess-copied-pgn = PGN을 복사했습니다.
chess-copied-fen = FEN을 복사했습니다.
chess-copied-moves = 수순을 복사했습니다.
chess-copied-board = 보드를 복사했습니다.
chess-untitled-game = 체스 게임
chess-print-round = { $round }라운드
chess-print-ratings = 레이팅 { $white } 대 { $black }
chess-print-annotator = 주석: { $name }
chess-print-result = { $score } ({ $verdict })
chess-diagram-after = { $played } 이후
chess-diagram-in-variation = 변화수, { $played } 이후
chess-diagram-to-move =
    { $side ->
        [white] 백 차례
       *[black] 흑 차례
    }

## Annotation glyphs

chess-glyph =
    { $code ->
        [1] 좋은 수
        [2] 실수
        [3] 탁월한 수
        [4] 블런더
        [5] 흥미로운 수
        [6] 의문수
        [7] 유일한 수
        [8] 합리적인 유일한 수
        [9] 최악의 수
        [10] 대등한 포지션
        [11] 대등하고 조용한 포지션
        [12] 대등하고 활발한 포지션
        [13] 불분명한 포지션
        [14] 백이 약간 우세함
        [15] 흑이 약간 우세함
        [16] 백이 우세함
        [17] 흑이 우세함
        [18] 백이 이기는 형세
        [19] 흑이 이기는 형세
        [20] 백이 압도적으로 우세함
        [21] 흑이 압도적으로 우세함
        [22] 백이 추크츠방에 빠짐
        [23] 흑이 추크츠방에 빠짐
        [24] 백의 공간이 조금 더 넓음
        [25] 흑의 공간이 조금 더 넓음
        [26] 백의 공간이 더 넓음
        [27] 흑의 공간이 더 넓음
        [28] 백의 공간이 훨씬 넓음
        [29] 흑의 공간이 훨씬 넓음
        [30] 백이 전개에서 약간 앞섬
        [31] 흑이 전개에서 약간 앞섬
        [32] 백이 전개에서 앞섬
        [33] 흑이 전개에서 앞섬
        [34] 백이 전개에서 결정적으로 앞섬
        [35] 흑이 전개에서 결정적으로 앞섬
        [36] 백이 주도권을 쥠
        [37] 흑이 주도권을 쥠
        [38] 백이 지속적인 주도권을 쥠
        [39] 흑이 지속적인 주도권을 쥠
        [40] 백이 공격 중
        [41] 흑이 공격 중
        [42] 백의 기물 손해에 대한 보상이 부족함
        [43] 흑의 기물 손해에 대한 보상이 부족함
        [44] 백에게 보상이 있음
        [45] 흑에게 보상이 있음
        [46] 백에게 충분하고도 남는 보상이 있음
        [47] 흑에게 충분하고도 남는 보상이 있음
        [48] 백이 중앙을 조금 더 장악함
        [49] 흑이 중앙을 조금 더 장악함
        [50] 백이 중앙을 더 장악함
        [51] 흑이 중앙을 더 장악함
        [52] 백이 중앙을 지배함
        [53] 흑이 중앙을 지배함
        [54] 백이 킹사이드를 조금 더 장악함
        [55] 흑이 킹사이드를 조금 더 장악함
        [56] 백이 킹사이드를 더 장악함
        [57] 흑이 킹사이드를 더 장악함
        [58] 백이 킹사이드를 지배함
        [59] 흑이 킹사이드를 지배함
        [60] 백이 퀸사이드를 조금 더 장악함
        [61] 흑이 퀸사이드를 조금 더 장악함
        [62] 백이 퀸사이드를 더 장악함
        [63] 흑이 퀸사이드를 더 장악함
        [64] 백이 퀸사이드를 지배함
        [65] 흑이 퀸사이드를 지배함
        [66] 백의 1랭크가 약함
        [67] 흑의 8랭크가 약함
        [68] 백의 1랭크가 튼튼함
        [69] 흑의 8랭크가 튼튼함
        [70] 백의 킹이 허술하게 보호됨
        [71] 흑의 킹이 허술하게 보호됨
        [72] 백의 킹이 잘 보호됨
        [73] 흑의 킹이 잘 보호됨
        [74] 백의 킹 위치가 나쁨
        [75] 흑의 킹 위치가 나쁨
        [76] 백의 킹 위치가 좋음
        [77] 흑의 킹 위치가 좋음
        [78] 백의 폰 구조가 매우 약함
        [79] 흑의 폰 구조가 매우 약함
        [80] 백의 폰 구조가 약함
        [81] 흑의 폰 구조가 약함
        [82] 백의 폰 구조가 튼튼함
        [83] 흑의 폰 구조가 튼튼함
        [84] 백의 폰 구조가 매우 튼튼함
        [85] 흑의 폰 구조가 매우 튼튼함
        [86] 백의 나이트 위치가 나쁨
        [87] 흑의 나이트 위치가 나쁨
        [88] 백의 나이트 위치가 좋음
        [89] 흑의 나이트 위치가 좋음
        [90] 백의 비숍 위치가 나쁨
        [91] 흑의 비숍 위치가 나쁨
        [92] 백의 비숍 위치가 좋음
        [93] 흑의 비숍 위치가 좋음
        [94] 백의 룩 위치가 나쁨
        [95] 흑의 룩 위치가 나쁨
        [96] 백의 룩 위치가 좋음
        [97] 흑의 룩 위치가 좋음
        [98] 백의 퀸 위치가 나쁨
        [99] 흑의 퀸 위치가 나쁨
        [100] 백의 퀸 위치가 좋음
        [101] 흑의 퀸 위치가 좋음
        [102] 백의 기물 연계가 나쁨
        [103] 흑의 기물 연계가 나쁨
        [104] 백의 기물 연계가 좋음
        [105] 흑의 기물 연계가 좋음
        [106] 백이 오프닝을 매우 서툴게 둠
        [107] 흑이 오프닝을 매우 서툴게 둠
        [108] 백이 오프닝을 서툴게 둠
        [109] 흑이 오프닝을 서툴게 둠
        [110] 백이 오프닝을 잘 둠
        [111] 흑이 오프닝을 잘 둠
        [112] 백이 오프닝을 매우 잘 둠
        [113] 흑이 오프닝을 매우 잘 둠
        [114] 백이 미들게임을 매우 서툴게 둠
        [115] 흑이 미들게임을 매우 서툴게 둠
        [116] 백이 미들게임을 서툴게 둠
        [117] 흑이 미들게임을 서툴게 둠
        [118] 백이 미들게임을 잘 둠
        [119] 흑이 미들게임을 잘 둠
        [120] 백이 미들게임을 매우 잘 둠
        [121] 흑이 미들게임을 매우 잘 둠
        [122] 백이 엔드게임을 매우 서툴게 둠
        [123] 흑이 엔드게임을 매우 서툴게 둠
        [124] 백이 엔드게임을 서툴게 둠
        [125] 흑이 엔드게임을 서툴게 둠
        [126] 백이 엔드게임을 잘 둠
        [127] 흑이 엔드게임을 잘 둠
        [128] 백이 엔드게임을 매우 잘 둠
        [129] 흑이 엔드게임을 매우 잘 둠
        [130] 백에게 약간의 반격 기회가 있음
        [131] 흑에게 약간의 반격 기회가 있음
        [132] 백에게 반격 기회가 있음
        [133] 흑에게 반격 기회가 있음
        [134] 백에게 결정적인 반격 기회가 있음
        [135] 흑에게 결정적인 반격 기회가 있음
        [136] 백의 시간이 부족함
        [137] 흑의 시간이 부족함
        [138] 백이 심한 시간 압박을 받음
        [139] 흑이 심한 시간 압박을 받음
        [140] 노림수
        [141] 대비책
        [142] 더 나은 수
        [143] 더 나쁜 수
        [144] 똑같이 좋은 수
        [145] 편집자 주
        [146] 새로운 수(노벨티)
       *[201] 다이어그램
    }
