## Why a game cannot be read. Each is a clause with no full stop; $text is the person’s own.

pgn-error = { $line }행 { $column }열: { $reason }
pgn-empty-link = 이 링크에는 수순이 없습니다. 그 사이트에서 게임을 PGN으로 내려받아 여세요
pgn-broken-tag = 이 태그를 읽을 수 없습니다. 태그의 형식은 [Name "value"]입니다
pgn-unclosed-comment = 이 코멘트가 닫히지 않았습니다
pgn-unclosed-variation = 이 변화수가 닫히지 않았습니다
pgn-stray-bracket = 이 괄호로 닫을 변화수가 없습니다
pgn-early-variation = 변화수는 대신할 수 뒤에 와야 합니다
pgn-unsupported-variant = “{ $text }” 변형은 지원하지 않습니다. 체스와 체스960만 지원합니다
pgn-misplaced = 수순 사이에 올 수 없는 내용입니다: “{ $text }”
pgn-not-a-move = 수로 읽을 수 없습니다: { $number } “{ $text }”
pgn-not-latin = { $number } “{ $text }”: { $letter } 문자는 로마자가 아니어서 읽을 수 없습니다
pgn-illegal-move = { $number } { $text } 수는 둘 수 없습니다: { $reason }
pgn-ambiguous-move = { $number } { $text } 수는 모호합니다: { $reason }
pgn-incomplete-move = { $number } { $text } 수는 불완전합니다: { $reason }
pgn-missing-move =
    { $side ->
        [white] { $number } { $text } 수는 둘 수 없습니다: 백 차례이므로 앞에 한 수가 빠졌습니다
       *[black] { $number } { $text } 수는 둘 수 없습니다: 흑 차례이므로 앞에 한 수가 빠졌습니다
    }
pgn-malformed-fen = FEN 형식이 잘못되었습니다: { $reason }
pgn-impossible-position = 불가능한 포지션입니다: { $reason }

## What is wrong with a FEN. Clauses, as above.

pgn-fen-empty = FEN이 비어 있습니다
pgn-fen-turn = 둘 차례는 w 또는 b여야 합니다
pgn-fen-castling = 캐슬링 권리는 KQkq, 룩의 파일 또는 - 기호로 적습니다
pgn-fen-en-passant = 앙파상 항목은 e3 같은 칸이거나 - 기호여야 합니다
pgn-fen-counter = 수 카운터는 0 이상의 정수여야 합니다
pgn-fen-too-many-fields = FEN의 항목은 최대 6개입니다
pgn-fen-ranks = 보드의 랭크는 8개인데 여기에는 { $count }개가 있습니다
pgn-fen-rank-length = { $rank }랭크는 8칸이어야 하는데 { $squares }칸입니다
pgn-fen-letter = “{ $letter }” 문자는 기물도 빈 칸의 개수도 아닙니다
pgn-fen-unreadable = FEN의 { $column }번째 문자부터 읽을 수 없습니다

## What the reader assumed or left out. Whole sentences.

pgn-note-white-to-move-assumed = FEN에 둘 차례가 없어 백 차례로 했습니다.
pgn-note-castling-dropped = 킹이나 룩이 처음 자리에 없어 캐슬링 권리를 뺐습니다.
pgn-note-chess960-assumed = 포지션을 체스960으로 읽었습니다.
pgn-note-operations-ignored = 포지션 뒤의 EPD 명령은 제외했습니다.
pgn-note-field-missing = 비어 있는 캐슬링 또는 앙파상 항목을 - 기호로 읽었습니다.
pgn-note-en-passant-dropped = 방금 그 칸을 지난 폰이 없어 앙파상 칸을 뺐습니다.
pgn-note-semicolon-ignored = FEN 뒤의 세미콜론은 제외했습니다.
pgn-note-only-first-game = 여러 게임 중 첫 게임만 읽었습니다.
pgn-note-numbers-restart = 다음 줄에서 수 번호가 1부터 다시 시작하므로 새 게임으로 보았습니다.
pgn-note-heading = “{ $text }” 부분은 게임에 속하지 않아 제외했습니다.
pgn-note-after-result = “{ $text }” 부분은 결과 뒤에 있어 코멘트로 남겼습니다.
pgn-note-after-semicolon = “{ $text }” 부분은 세미콜론 뒤에 있어 코멘트로 읽었습니다.
pgn-note-variation-moved = “{ $text }” 변화수를 수 번호에 맞는 자리에 놓았습니다.
pgn-note-odd-number = { $expected }번째 수의 번호가 { $written }입니다. 빠진 수가 없는지 확인하세요.
pgn-note-two-results = 결과가 { $first }, { $second } 두 가지로 적혀 있습니다. 첫 번째를 사용했습니다.
pgn-note-excess-material =
    { $side ->
        [white] 백의 프로모션한 기물이 없어진 폰보다 많습니다.
       *[black] 흑의 프로모션한 기물이 없어진 폰보다 많습니다.
    }
pgn-note-variation-abandoned = { $reason }. 그 변화수의 나머지는 코멘트로 남겼습니다.
pgn-note-letters = 기물 문자를 { $languages } 표기로 읽었습니다.

## The languages in pgn-note-letters

pgn-language-english = 영어
pgn-language-german = 독일어
pgn-language-dutch = 네덜란드어
pgn-language-french = 프랑스어
pgn-language-spanish-or-italian = 스페인어 또는 이탈리아어
pgn-language-russian = 러시아어

## A comment that keeps what the reader could not take in

pgn-unread = 읽지 못한 부분: { $text }
