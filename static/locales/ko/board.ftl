## The page

board-link-mend = 고치기
board-link-forget = 읽지 못한 텍스트 버리기
board-coming-hidden = 이어지는 수가 숨겨져 있습니다. 다음 수를 맞혀 보거나 넘기세요.
board-went-another-way = 실제 게임은 다르게 진행되었습니다.
board-play-computer = 컴퓨터와 두기
board-see-example = 예시 보기
board-begin = 기물을 움직여 시작하거나 아래에서 고르세요
board-new-game = 새 게임
board-set-up = 배치
board-hide-moves = 수 숨기기
board-mute = 음소거
board-flip = 뒤집기
board-tab-games = 게임
board-tab-explorer = 탐색기
board-tab-annotate = 주석
board-tab-review = 복기
board-tab-tags = 태그
board-tab-share = 공유

## The squares

board-squares = 체스 보드
board-square-empty = { $square }, 빈 칸
board-square-empty-destination = { $square }, 빈 칸, 이동 가능
board-square = { $square }, { $piece }
board-square-destination = { $square }, { $piece }, 이동 가능
board-promote-to = 프로모션할 기물

## The players, and the buttons of a game

board-captured-nothing = 잡은 기물: 없음
board-captured = 잡은 기물: { $pieces }
board-computer-failed = 컴퓨터가 수를 계산하지 못했습니다
board-computer-weighs-draw = 컴퓨터가 제안을 검토하고 있습니다
board-undo-replaced = 게임이 바뀌었습니다. 실행 취소
board-undo-deleted = 수를 삭제했습니다. 실행 취소
board-undo-result = 결과를 지웠습니다. 실행 취소
board-rematch = 재대국
board-tools = 도구
board-claim-draw = 무승부 요구
board-offer-draw = 무승부 제안
board-agree-draw = 무승부 합의
board-take-back = 무르기
board-resign = 기권
board-start-clock = 시계 시작
board-pause-clock = 시계 정지
board-back-to-game = 게임으로
board-play-on = 여기서 이어 두기
board-promote-variation = 올리기
board-make-main-line = 메인 라인으로
board-moves = 기보

## A new game

board-opponent = 상대
board-opponent-friend = 옆에 있는 친구
board-opponent-computer = 컴퓨터
board-you-play = 내 진영
board-side-random = 무작위
board-start-from = 시작 포지션
board-start-standard = 표준
board-chess960 = 체스960
board-start-current = 현재 포지션
board-time = 시간
board-no-clock = 시계 없음
board-clock = 시계 사용
board-minutes = 제한 시간(분)
board-increment = 한 수당 추가(초)
board-automatic-claims = 50수 규칙과 3회 동형 반복은 요구하지 않아도 무승부
board-start-game = 게임 시작
board-player-you = 나
board-player-computer = 컴퓨터, 레벨 { $level }
board-start-finished = 이 포지션에서는 게임이 이미 끝났습니다. 앞의 수로 돌아가거나 다른 시작 포지션을 고르세요.
board-minutes-invalid = 시간은 0.25분부터 180분까지입니다. 30초는 0.5 또는 0:30으로 입력하세요.
board-increment-invalid = 추가 시간은 0부터 180까지의 정수입니다.

## The example game. Its texts go into PGN, so they hold no braces or straight quotes.

board-example-event = 오페라 게임
board-example-site = 파리
board-example-winner = 폴 모피
board-example-opponents = 카를 공작과 이주아르 백작
board-example-introduction = 화살표로 한 수씩 넘기거나, 기물을 움직여 다른 변화를 두어 보세요.
board-example-wins-pawn = 폰 하나를 얻습니다.
board-example-double-attack = b7과 f7을 동시에 공격합니다.
board-example-pins = 두 나이트가 모두 핀에 걸렸습니다.

## Annotations and tags

board-pen-green = 초록색으로 그리기
board-pen-red = 빨간색으로 그리기
board-pen-blue = 파란색으로 그리기
board-pen-yellow = 노란색으로 그리기
board-clear-shapes = 화살표와 동그라미 지우기
board-delete-from-here = 이 수부터 삭제
board-more-glyphs = 기호 더 보기
board-comment-before = { $played } 앞의 코멘트
board-comment-on = { $played }에 대한 코멘트
board-comment-on-start = 시작 포지션에 대한 코멘트
board-glyph-sentence = { $meaning }.
board-tag-event = 대회
board-tag-site = 장소
board-tag-date = 날짜
board-tag-round = 라운드
board-tag-result = 결과
board-no-result = 아직 없음
board-add-tag = 태그 추가
board-add-tag-example = 이름(예: ECO)

## Analysis and review

board-graph = 평가 그래프
board-analysis = 분석
board-analysis-over = 게임 종료
board-analysis-thinking = 계산 중…
board-analysis-stopped = 중지됨
board-lines = 라인
board-lines-shown = 표시할 라인 수
board-evaluation = 평가: { $score }
board-no-evaluation = 평가: 아직 없음
board-depth = 깊이 { $depth }
board-review-again = 다시 복기
board-review-game = 게임 복기
board-review-about = 컴퓨터가 좋지 않은 수를 표시하고, 더 나은 변화수를 덧붙이고, 양쪽의 정확도를 매깁니다.
board-review-needs-moves = 게임을 두거나 가져오면 컴퓨터가 실수를 찾아 줍니다.
board-review-progress = 복기 중: { $percent }%
board-accuracy =
    { $side ->
        [white] 백 정확도 { $accuracy }
       *[black] 흑 정확도 { $accuracy }
    }
board-inaccuracies = 부정확한 수 { $count }개
board-mistakes = 실수 { $count }개
board-blunders = 블런더 { $count }개
board-review-write = 게임에 추가
board-review-failed = 컴퓨터가 게임을 복기하지 못했습니다.
board-review-offer = 승부는 어디에서 갈렸을까요?
board-remark-inaccuracy = 부정확한 수입니다.
board-remark-mistake = 실수입니다.
board-remark-blunder = 블런더입니다.
board-remark-only-move = 잘 찾았습니다. 유일한 좋은 수입니다.
board-remark-better = 최선의 수는 { $better }입니다.
board-line-played = 실전
board-line-better = 최선
board-line-tried = 내 시도
board-graph-start = 시작

## Copying, saving and printing

board-copy-text = 텍스트
board-save-all = 모든 게임
board-print = 인쇄
board-back-to-board = 보드로 돌아가기
board-diagram = 다이어그램: { $fen }

## Setting up a position

board-editor-title = 포지션 배치
board-starting-position = 시작 포지션
board-clear-board = 보드 비우기
board-use-position = 이 포지션 사용
board-move-pieces = 기물 이동
board-move-tool = 이동
board-remove-pieces = 기물 제거
board-editor-hint = 기물을 고르고 칸을 누르거나, 기물을 보드 안팎으로 끌어 옮기세요.
board-side-to-move = 둘 차례
board-white-to-move = 백 차례
board-black-to-move = 흑 차례
board-castling = 캐슬링
board-en-passant = 앙파상
board-no-en-passant = 없음
board-place-piece =
    { $side ->
        [white]
            { $role ->
                [pawn] 백 폰 놓기
                [knight] 백 나이트 놓기
                [bishop] 백 비숍 놓기
                [rook] 백 룩 놓기
                [queen] 백 퀸 놓기
               *[king] 백 킹 놓기
            }
       *[black]
            { $role ->
                [pawn] 흑 폰 놓기
                [knight] 흑 나이트 놓기
                [bishop] 흑 비숍 놓기
                [rook] 흑 룩 놓기
                [queen] 흑 퀸 놓기
               *[king] 흑 킹 놓기
            }
    }
board-castling-right =
    { $side ->
        [white] 백 { $notation }
       *[black] 흑 { $notation }
    }
board-fen-malformed = FEN 형식이 잘못되었습니다: { $reason }.
board-position-impossible = 불가능한 포지션입니다: { $reason }.

## Links

board-link-bad-position = 링크의 포지션: { $reason }.
board-link-bad-moves = 링크의 수순: { $reason }.

## The command line. The commands themselves are English in every language.

board-command = 수 또는 명령
board-command-placeholder = 수 또는 help 입력
board-command-help = 수나 명령을 입력하세요:
board-command-help-play = 어떤 표기법으로든 수 두기
board-command-help-show = 그 기물이 갈 수 있는 칸 보기
board-command-help-move = 그 기물 옮기기
board-command-help-start = 새 게임 시작
board-command-help-end = 이 게임 끝내기
board-command-help-resign = 기권하기
board-command-help-help = 이 목록 보기
board-command-started = 새 게임입니다.
board-command-needs-square = move g1 또는 move g1 f3처럼 칸을 지정하세요.
board-command-which-piece = 어느 기물로 프로모션할까요? 1 퀸, 2 룩, 3 비숍, 4 나이트
board-command-unreadable = 수나 명령으로 읽을 수 없습니다. 목록을 보려면 help를 입력하세요.
board-command-empty-square = { $square }에는 기물이 없습니다.
board-command-other-side =
    { $side ->
        [white]
            { $role ->
                [pawn] { $square }의 폰은 백의 기물이고, 지금은 흑 차례입니다.
                [knight] { $square }의 나이트는 백의 기물이고, 지금은 흑 차례입니다.
                [bishop] { $square }의 비숍은 백의 기물이고, 지금은 흑 차례입니다.
                [rook] { $square }의 룩은 백의 기물이고, 지금은 흑 차례입니다.
                [queen] { $square }의 퀸은 백의 기물이고, 지금은 흑 차례입니다.
               *[king] { $square }의 킹은 백의 기물이고, 지금은 흑 차례입니다.
            }
       *[black]
            { $role ->
                [pawn] { $square }의 폰은 흑의 기물이고, 지금은 백 차례입니다.
                [knight] { $square }의 나이트는 흑의 기물이고, 지금은 백 차례입니다.
                [bishop] { $square }의 비숍은 흑의 기물이고, 지금은 백 차례입니다.
                [rook] { $square }의 룩은 흑의 기물이고, 지금은 백 차례입니다.
                [queen] { $square }의 퀸은 흑의 기물이고, 지금은 백 차례입니다.
               *[king] { $square }의 킹은 흑의 기물이고, 지금은 백 차례입니다.
            }
    }
board-command-destinations =
    { $role ->
        [pawn] { $square }의 폰이 갈 수 있는 칸:
        [knight] { $square }의 나이트가 갈 수 있는 칸:
        [bishop] { $square }의 비숍이 갈 수 있는 칸:
        [rook] { $square }의 룩이 갈 수 있는 칸:
        [queen] { $square }의 퀸이 갈 수 있는 칸:
       *[king] { $square }의 킹이 갈 수 있는 칸:
    }
board-command-pinned =
    { $role ->
        [pawn] { $square }의 폰은 핀에 걸려 움직일 수 없습니다.
        [knight] { $square }의 나이트는 핀에 걸려 움직일 수 없습니다.
        [bishop] { $square }의 비숍은 핀에 걸려 움직일 수 없습니다.
        [rook] { $square }의 룩은 핀에 걸려 움직일 수 없습니다.
        [queen] { $square }의 퀸은 핀에 걸려 움직일 수 없습니다.
       *[king] { $square }의 킹은 핀에 걸려 움직일 수 없습니다.
    }
board-command-in-check =
    { $role ->
        [pawn] { $square }의 폰은 체크를 풀 수 없습니다.
        [knight] { $square }의 나이트는 체크를 풀 수 없습니다.
        [bishop] { $square }의 비숍은 체크를 풀 수 없습니다.
        [rook] { $square }의 룩은 체크를 풀 수 없습니다.
        [queen] { $square }의 퀸은 체크를 풀 수 없습니다.
       *[king] { $square }의 킹은 체크를 풀 수 없습니다.
    }
board-command-stuck =
    { $role ->
        [pawn] { $square }의 폰은 움직일 수 없습니다.
        [knight] { $square }의 나이트는 움직일 수 없습니다.
        [bishop] { $square }의 비숍은 움직일 수 없습니다.
        [rook] { $square }의 룩은 움직일 수 없습니다.
        [queen] { $square }의 퀸은 움직일 수 없습니다.
       *[king] { $square }의 킹은 움직일 수 없습니다.
    }
board-command-ambiguous = 모호한 수: { $reason }.
board-command-illegal = 둘 수 없는 수: { $reason }.
board-command-check = { $played } 체크!
board-command-checkmate = { $played } 체크메이트!
board-command-stalemate = { $played } 스테일메이트.
board-kind-ordinary = 일반
board-kind-capture = 잡기
board-kind-castling = 캐슬링
board-kind-en-passant = 앙파상
board-kind-promotion = 프로모션
board-kind-promotion-capture = 프로모션, 잡기

## How the game stands

board-lock-over = 게임이 끝났습니다
board-lock-paused = 시계가 멈춰 있습니다. 이어 두려면 시계를 시작하세요
board-lock-computer = 컴퓨터 차례입니다
board-refusal-closed = 지금은 수를 둘 수 없습니다
board-refusal-pass = 차례를 넘길 수 없습니다
board-refusal-take-back = 무를 수 있는 수가 없습니다
board-refusal-draw = 컴퓨터가 무승부를 거절했습니다
board-draw = 무승부
board-draw-agreed = 합의 무승부
board-draw-on-time = 무승부: 시간이 다 되었지만 메이트가 불가능합니다
board-draw-on-resignation = 무승부: 기권했지만 메이트가 불가능합니다
board-stopped = 결과 없이 게임 종료
board-paused = 시계가 멈춰 있습니다
board-side-line = 변화수입니다. 컴퓨터는 실제 게임에서만 응수합니다
board-earlier-position = 이전 포지션입니다. 게임은 더 진행되었습니다
board-computer-thinking = 컴퓨터가 생각 중입니다
board-your-move = 둘 차례입니다
board-check = 체크
board-claim-threefold = 3회 동형 반복: 무승부를 요구할 수 있습니다
board-claim-fifty-moves = 50수 규칙: 무승부를 요구할 수 있습니다
board-two-sentences = { $first }. { $second }
board-refusal-turn =
    { $side ->
        [white] 백 차례입니다
       *[black] 흑 차례입니다
    }
board-refusal-your-side =
    { $side ->
        [white] 내 진영은 백입니다
       *[black] 내 진영은 흑입니다
    }
board-refusal-illegal = 둘 수 없는 수: { $reason }
board-refusal-edit = 바꾸지 못했습니다: { $reason }
board-wins =
    { $side ->
        [white] 백 승
       *[black] 흑 승
    }
board-wins-by-resignation =
    { $side ->
        [white] 백 기권승
       *[black] 흑 기권승
    }
board-wins-on-time =
    { $side ->
        [white] 백 시간승
       *[black] 흑 시간승
    }
board-wins-by-checkmate =
    { $side ->
        [white] 체크메이트로 백 승
       *[black] 체크메이트로 흑 승
    }

## A game’s title in the Library

board-title = { $players }, { $count }수
board-title-with-details = { board-title }: { $details }
board-title-pieces =
    { $side ->
        [white] 기물 { $pieces }개, 백 차례
       *[black] 기물 { $pieces }개, 흑 차례
    }
board-title-armies = { $white } 대 { $black }

## For screen readers. $piece is board-spoken-piece; $taken and $new are bare names, such as “rook”.

board-spoken-piece =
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
board-spoken-pass =
    { $side ->
        [white] 백이 차례를 넘깁니다
       *[black] 흑이 차례를 넘깁니다
    }
board-spoken-castling-kingside =
    { $side ->
        [white] 백 킹사이드 캐슬링
       *[black] 흑 킹사이드 캐슬링
    }
board-spoken-castling-queenside =
    { $side ->
        [white] 백 퀸사이드 캐슬링
       *[black] 흑 퀸사이드 캐슬링
    }
board-spoken-move = { $piece } { $from }에서 { $to }
board-spoken-capture = { $piece } { $from }에서 { $to }의 { $taken } 잡기
board-spoken-en-passant = { $piece } { $from }에서 { $to }, 앙파상으로 폰 잡기
board-spoken-promotion = { $piece } { $from }에서 { $to }, { $new } 프로모션
board-spoken-capture-promotion = { $piece } { $from }에서 { $to }의 { $taken } 잡기, { $new } 프로모션
board-spoken-selected = { $piece } { $square } 선택됨. 갈 수 있는 칸: { $moves }
board-spoken-selected-stuck = { $piece } { $square } 선택됨. 갈 수 있는 칸: 없음
