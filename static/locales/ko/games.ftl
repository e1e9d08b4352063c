## Importing

games-load = 불러오기
games-open-file = 파일 열기
games-import-field = 게임 또는 포지션
games-import-placeholder = PGN, 수순, FEN을 붙여넣거나 파일을 끌어 놓으세요
games-not-all-counted = 일부 게임이 집계되지 않았습니다.

## The list of games

games-order-unsorted = 정렬 안 함
games-order-result = 결과
games-order-date = 날짜
games-order-event = 대회
games-order-opening = 오프닝
games-order-rating = 레이팅
games-about = 기보 모음에 게임을 모아 두면 검색하고 탐색하고 한 파일로 내보낼 수 있습니다.
games-mend = 텍스트 고치기
games-looking = 찾는 중…
games-no-match = 일치하는 게임이 없습니다.
games-add = 게임 추가
games-save-all = 모든 게임 저장
games-close = 파일 닫기
games-add-this = 이 게임 추가
games-add-others = 파일이나 보관함에서 추가
games-none-yet = 아직 게임이 없습니다.
games-search = 게임 검색
games-search-placeholder = 선수, 오프닝, 2400+
games-by-position = 현재 포지션
games-sort-by = 정렬 기준
games-reverse = 순서 뒤집기
games-select = 선택
games-select-all = 전체
games-keep-order = 이 순서 유지
games-move-up = 위로 이동
games-move-down = 아래로 이동
games-duplicate = 복제
games-export = PGN으로 내보내기
games-delete = 기보 모음에서 삭제
games-tools-selected = 선택한 게임
games-tools-on-board = 보드의 게임
games-search-hint = 선수, 대회, 연도, 오프닝, 코드(B90, B90-B99), 레이팅(2400+, <1800, 2000-2200)
games-count = 게임 { $count }판
games-count-shown = { $count }판 중 { $shown }판
games-count-selected = { $count }판 선택됨
games-list = 게임
games-list-with-position = 이 포지션이 나온 게임
games-mark-edited = 수정됨

## Dialogs

games-collections = 기보 모음
games-new-collection = 새 기보 모음
games-name-example = 화요일 수업
games-create = 만들기
games-rename = 이 기보 모음의 이름
games-open-collection = 기보 모음 열기
games-mend-field = 게임의 텍스트
games-mend-confirm = 이 텍스트 사용
games-add-on-board = 보드의 게임 추가
games-add-pasted = 붙여넣은 게임 추가
games-merge-file = 파일 합치기
games-add-field = 추가할 게임
games-add-placeholder = 또는 게임을 하나 이상 붙여넣으세요
games-add-stored-game = 보관함의 게임 추가
games-add-stored-collection = 기보 모음의 모든 게임 추가

## The explorer

games-starting-position = 시작 포지션
games-either-side = 백과 흑 모두
games-as-white = 백일 때
games-as-black = 흑일 때
games-player = 선수
games-all-players = 모든 선수
games-colour = 진영
games-position-unreached = 이 포지션이 나온 게임이 없습니다.
games-position-unreached-by-player = 그 선수의 게임에는 이 포지션이 나오지 않습니다.
games-moves-played = 여기서 둔 수
games-column-move = 수
games-column-games = 게임
games-column-results = 결과
games-column-score =
    { $side ->
        [white] 백 득점률
       *[black] 흑 득점률
    }
games-score-meaning =
    { $side ->
        [white] 백이 얻은 점수의 비율
       *[black] 흑이 얻은 점수의 비율
    }
games-count-with-position = 이 포지션이 나온 게임 { $count }판
games-results = 백 { $won }승 { $drawn }무 { $lost }패

## A game whose collection is closed, and moves that are only tried

games-home = 이 게임의 변경 내용은 “{ $name }”에 저장됩니다.
games-open-home = 게임 목록 보기
games-trying = 둬 보는 중
games-keep-trial = 게임에 추가

## What the explorer reads

games-explored = 탐색 대상
games-explore-open = 열려 있는 기보 모음
games-explorer-about = 탐색기는 기보 모음에서 이 포지션 다음에 나온 수를 보여 줍니다. 기보 모음을 선택하거나 기보 파일을 가져오세요.
