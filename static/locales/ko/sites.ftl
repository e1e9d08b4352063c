## Failures. $site is lichess or chess.com

sites-not-found = { $site }에 “{ $name }” 계정이 없습니다. 철자를 확인하세요. 폐쇄된 계정도 가져올 수 없습니다.
sites-nothing-there = { $site }의 해당 주소에는 아무것도 없습니다.
sites-gone = { $site }에서 이 게임이 영구히 사라졌다고 합니다. 다시 요청하지 않습니다.
sites-paused = { $site }에 요청이 너무 많습니다. 1분 기다린 뒤 다시 시도하세요.
sites-still-paused = { $site }에서 1분 기다리라고 했습니다. { $seconds }초 뒤에 다시 시도하세요.
sites-needs-token = lichess에서 개인 토큰을 요구합니다. 연습 페이지 실수 탭의 “추가 옵션”에 토큰을 입력하세요.
sites-bad-token = lichess에서 토큰을 받아들이지 않습니다. 연습 페이지 실수 탭의 “추가 옵션”에서 고치거나 지우세요.
sites-refused = { $site }에서 요청을 거부했습니다. 나중에 다시 시도하세요.
sites-server-fault = 지금 { $site }에 문제가 있습니다. 나중에 다시 시도하세요.
sites-garbled = { $site }에서 게임이 아닌 응답이 왔습니다. 나중에 다시 시도하세요.
sites-cut = { $site } 연결이 끊겼습니다. 나머지를 받으려면 다시 시도하세요.
sites-stalled = { $site }의 응답이 멈췄습니다. 나머지를 받으려면 다시 시도하세요.
sites-offline = 오프라인이어서 { $site }에 연결할 수 없습니다. 인터넷에 연결한 뒤 다시 시도하세요.
sites-unreachable = { $site }에 연결할 수 없습니다. 오프라인이거나 연결이 차단되었을 수 있습니다.
sites-busy = 다른 탭이 { $site }에서 가져오는 중입니다. 끝난 뒤 다시 시도하세요.
sites-not-stored = { $site }의 게임을 이 브라우저에 저장하지 못했습니다. 다음에 다시 가져옵니다.

## Links

sites-link-note = 이 링크에는 수가 없으므로, 불러오면 lichess에서 가져옵니다.
sites-link-fetching = lichess에서 가져오는 중
sites-chesscom-link = chess.com에서는 링크로 게임을 가져올 수 없습니다. 게임의 공유 버튼에서 PGN을 복사해 붙여 넣거나, 연습 페이지의 실수 탭에서 아이디로 내 게임을 가져오세요.
sites-no-such-game = lichess에 이 링크의 게임이 없습니다.
sites-no-such-study = lichess에 이 링크의 공개 연구가 없습니다. 비공개 연구는 연습 페이지 실수 탭의 “추가 옵션”에 토큰을 입력해야 합니다.
sites-link-variant = { $variant } 게임입니다. Cubemate는 일반 체스와 Chess960만 지원합니다.
# $cause is one or two whole sentences.
sites-study-in-part = 연구의 처음 { $count }개 챕터만 도착했습니다. { $cause }

## The form

sites-name-at = { $site } 아이디
sites-fetch = 내 게임 가져오기
sites-fetch-new = 새 게임 가져오기
sites-fetch-theirs = 상대 게임 가져오기
sites-fetch-older = 이전 게임 { $count }판 가져오기
sites-what-is-sent = 아이디는 하나만 있어도 됩니다. 버튼을 누를 때 해당 사이트에만 전송되며, 비밀번호는 필요 없습니다.
sites-no-name = 먼저 lichess 또는 chess.com 아이디를 입력하세요.
sites-bad-name = { $site } 아이디가 아닙니다: “{ $text }”. 아이디를 입력하거나 프로필 주소를 붙여 넣으세요.
sites-more-options = 추가 옵션
sites-how-many = 사이트별 게임 수
sites-latest = 최근 { $count }판
sites-token = lichess 토큰(선택 사항)
sites-token-note = lichess에서 요구하거나 비공개 연구를 열 때만 필요합니다. 이 브라우저에만 보관되고 백업에 포함되지 않으며 lichess에만 전송됩니다.
sites-make-token = 토큰 만들기
sites-opponent = 상대의 게임
sites-opponent-text = 상대에 대비하세요. 상대의 최근 게임을 내 게임과 별도의 기보 모음으로 만듭니다.
sites-compare = 내 레퍼토리와 비교
sites-open-collection = 보드에서 열기

## Progress and results

sites-fetching = 게임 가져오는 중
sites-so-far = { $site }: 지금까지 { $count }판…
sites-asking = { $site }에 요청하는 중…
sites-new-games = { $site }에서 새 게임 { $count }판을 가져왔습니다.
sites-no-new-games = { $site }에 새 게임이 없습니다.
sites-no-games = { $site }의 “{ $name }” 계정에는 아직 게임이 없습니다.
sites-no-older-games = 더 오래된 게임은 없습니다.
sites-stopped = 중지했습니다. { $site }에서 가져온 새 게임은 { $count }판입니다.
sites-left-out-variants = 지원하지 않는 변형 체스 { $count }판은 제외했습니다: { $variants }.
sites-left-out-without-moves = 기보 없이 도착한 { $count }판은 제외했습니다.
sites-left-out-months = { $count }개월분의 게임은 chess.com에 더 이상 없거나 다른 곳에 있어 제외했습니다.
