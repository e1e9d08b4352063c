## Searching and selecting

library-show = 표시
library-your-work = 내 작업
library-bin = 휴지통
library-bin-counted = 휴지통 ({ $count })
library-search = 검색
library-search-label = 보관함 검색
library-kind = 종류
library-all-kinds = 모든 종류
library-no-match = 일치하는 항목이 없습니다.
library-empty = 아직 아무것도 없습니다. 어느 페이지에서든 바꾼 내용은 여기에 보관됩니다.
library-bin-empty = 휴지통이 비어 있습니다. 삭제한 항목은 최소 { $days }일 동안 여기에 남습니다.
library-select = { $title } 선택
library-select-all = 모두 선택
library-selected = { $count }개 선택됨
library-merge = 세션 합치기
library-delete-selected = 선택 항목 삭제
library-restore-selected = 선택 항목 복원
library-destroy-selected = 선택 항목 영구 삭제

## Sections

library-sessions = 타이머 세션
library-sessions-about = 여러 개를 선택하면 합칠 수 있습니다.
library-training = 세트와 레퍼토리
library-saved = 저장됨
library-recent = 최근
library-recent-about = 바꾼 내용이 그때그때 보관됩니다.
library-set-aside = 따로 보관
library-set-aside-about = 손상되었거나 더 새로운 버전에서 만든 항목입니다. 그대로 보관되며 내보내기에도 포함됩니다.
library-bin-about = 각 항목은 최소 { $days }일 동안 여기에 남습니다.

## A row

library-kind-session = 세션
library-kind-algorithm-set = 공식 세트
library-kind-repertoire = 레퍼토리
library-kind-records = 데이터
library-untitled = 제목 없음
library-rival = 두 기기에서 따로 수정해 생긴 다른 버전
library-from-session = “{ $session }” 세션의 기록
library-set-lines = { $count }줄
library-as-white = 백으로 두기
library-as-black = 흑으로 두기
library-from-collection = 출처: “{ $collection }”
library-solve = 기록 { $time }
library-drill-time = 반복 연습 기록 { $time }
library-rename = 이름 바꾸기
library-destroy = 영구 삭제
library-download = 다운로드
library-unreadable = 읽을 수 없습니다.

## Deleting, restoring and merging

library-binned = “{ $title }” 항목을 휴지통으로 옮겼습니다.
library-binned-items = 항목 { $count }개를 휴지통으로 옮겼습니다.
library-restored = “{ $title }” 항목을 복원했습니다.
library-restored-items = 항목 { $count }개를 복원했습니다.
library-destroyed = “{ $title }” 항목을 영구 삭제했습니다.
library-destroyed-items = 항목 { $count }개를 영구 삭제했습니다.
library-destroy-question = 영구 삭제할까요?
library-destroy-warning = “{ $title }” 항목을 복원할 수 없게 됩니다.
library-destroy-warning-items = 항목 { $count }개를 복원할 수 없게 됩니다.
library-keep-in-bin = 휴지통에 두기
library-not-stored = 저장하지 못했습니다. 저장 공간이 다시 작동할 때까지 이 탭에서만 적용됩니다.
library-not-changed = 항목이 이미 없거나 저장 공간을 읽을 수 없어 아무것도 바꾸지 않았습니다.
library-merged = 세션 { $sessions }개를 “{ $name }” 세션으로 합쳤습니다. 기록은 { $count }개입니다.
library-merge-unreadable = 일부 기록을 읽을 수 없어 합치지 않았습니다.
library-merge-two-events = 종목이 같은 세션만 합칠 수 있습니다. 선택한 세션의 종목: { $one }, { $other }. 세션의 종목은 타이머에서 고칠 수 있습니다.

## Earlier versions

library-versions = 이전 버전
library-versions-none = 아직 없습니다. 도구를 쓰거나 한꺼번에 많이 지워 내용이 사라질 때마다 이전 버전이 보관됩니다. 저장했거나 통째로 바꾼 내용은 보관함에 별도 항목으로 있습니다.
library-versions-about = 이 기기에는 최대 { $most }개가 보관됩니다. 하나를 복원하면 현재 버전이 이 목록에 들어갑니다.
library-version-restored = 복원했습니다.

## Numbers of things, each of which stands alone or in a list

library-count-sessions = 타이머 세션 { $count }개
library-count-solves = 기록 { $count }개
library-count-play-attempts = 플레이 시도 { $count }개
library-count-case-notes = 케이스 메모 { $count }개
library-count-algorithm-sets = 공식 세트 { $count }개
library-count-drill-times = 반복 연습 기록 { $count }개
library-count-chess-cards = 체스 카드 { $count }개
library-count-chess-answers = 체스 연습 답안 { $count }개
library-count-repertoires = 레퍼토리 { $count }개
library-count-reviews = 게임 복기 { $count }개
library-count-lessons = 완료한 레슨 { $count }개
library-count-records = 데이터 { $count }개
library-count-sequences = 수순 { $count }개
library-count-attempts = 시도 { $count }개
library-count-cubes = 큐브 { $count }개
library-count-searches = 탐색 { $count }개
library-count-games = 게임 { $count }판
library-count-collections = 기보 모음 { $count }개
library-count-puzzle-sets = 퍼즐 세트 { $count }개
library-count-unreadable = 읽을 수 없는 텍스트 { $count }개
library-count-items = 항목 { $count }개

## The backup

library-backup = 백업
library-backup-about = 공간이 부족하면 브라우저가 작업을 지울 수 있습니다. 내보낸 파일에는 기록과 설정을 포함한 모든 작업이 담깁니다. 그 파일을 가져오면 없어진 항목이 되살아나며, 아무것도 삭제되지 않습니다.
library-backup-never = 이 브라우저에서는 아직 백업하지 않았습니다.
library-backup-last = 마지막 백업: { $date }.
library-backup-due = 백업되지 않은 작업이 많습니다.
library-export = 모두 내보내기
library-exporting = 내보내는 중…
library-export-not-whole = 저장된 작업 일부를 읽지 못해, 내보낸 파일에는 나머지만 들어 있습니다. 이전 백업을 지우지 마세요.
library-send = 다른 기기로 보내기
library-send-about = 다른 기기에서 이 페이지를 열고 파일을 가져오세요.
library-reading = 읽는 중…
library-importing = 가져오는 중…
library-pasted = 붙여넣은 텍스트
library-one-file = 백업은 한 번에 하나씩 가져오므로 “{ $name }” 파일만 미리 보여 줍니다.
library-refused-not-a-backup = { $name } 파일은 Cubemate 백업이 아니어서 가져오지 않았습니다.
library-refused-newer = { $name } 파일은 더 새로운 버전에서 저장되어 가져오지 않았습니다.
library-refused-broken = { $name } 파일은 온전한 Cubemate 백업이 아니어서 가져오지 않았습니다. { $line }행 뒤로는 읽을 수 없습니다.
library-refused-unread = 브라우저가 { $name } 파일을 읽지 못해 가져오지 않았습니다.
library-refused-stopped = 중지했으므로 { $name } 파일을 가져오지 않았습니다.

## The preview of a backup

library-preview-title = 백업 가져오기
library-preview-label = 백업에서 가져올 내용
library-preview-nothing = “{ $name }”의 작업은 모두 이미 여기에 있습니다.
library-preview-about = “{ $name }”에서 가져올 내용입니다. 여기 있는 것은 아무것도 삭제되지 않습니다.
library-preview-confirm = 이 백업 가져오기
library-preview-example = “{ $name }”
library-preview-new = 새 항목
library-preview-returns = 되살아나는 항목
library-preview-returns-about = 백업을 만든 뒤에 여기서 삭제한 항목입니다.
library-preview-changes = 바뀌는 항목
library-preview-changes-about = 여기에 없는 변경 내용이 백업에 있습니다.
library-preview-twice = 둘 다 보관
library-preview-twice-about = 양쪽에서 모두 수정되어 두 버전을 다 보관합니다.
library-preview-earlier-about = 지금 상태 그대로 둡니다. 백업에 있는 버전은 이전 버전에 보관됩니다.
library-preview-binned = 휴지통의 새 항목
library-preview-binned-about = 백업을 만들 때 휴지통에 있던 항목입니다.
library-preview-mends = 게임이나 퍼즐 파일에서 사라진 부분 { $count }개를 복구합니다.
library-preview-settings = 설정 { $count }개가 바뀝니다.
library-flaw-not-whole = 이 백업은 만들 때부터 온전하지 않았습니다.
library-flaw-damaged = 백업에서 { $count }개 부분이 손상되었거나 없습니다. 손상된 부분이 여기 있는 내용을 대체하지는 않습니다.
library-flaw-missing = 게임이나 퍼즐 파일의 { $count }개 부분이 여기에도 백업에도 없습니다. 온전한 백업이나 그 파일을 다시 가져오면 복구됩니다.

## How an import ended

library-import-stopped = 중지했습니다. { $name }에서 아무것도 가져오지 않았습니다.
library-import-not-stored = { $name }에서 아무것도 가져오지 못했습니다. 브라우저 저장 공간이 차단되었거나 가득 찼거나, 파일이 바뀌었습니다.
library-import-interrupted = { $name } 가져오기가 중단되어 아무것도 추가되지 않았습니다. 다시 가져오세요.
library-imported-new = 새 항목 { $count }개를 가져왔습니다.
library-imported-returned = 항목 { $count }개를 되살렸습니다.
library-imported-changed = 항목 { $count }개를 업데이트했습니다.
library-imported-twice = 항목 { $count }개는 두 버전을 다 보관했습니다.
library-imported-earlier = 이전 버전 { $count }개를 추가했습니다.
library-imported-binned = 항목 { $count }개를 휴지통에 넣었습니다.
library-imported-mended = 게임이나 퍼즐 파일에서 사라진 부분 { $count }개를 복구했습니다.

## The copy in a folder

library-folder = 폴더
library-folder-title = 폴더에 사본 보관
library-folder-about = 작업하는 동안 Cubemate가 폴더에 백업을 보관할 수 있습니다. Dropbox나 Syncthing 등으로 그 폴더를 동기화하면, 같은 폴더를 선택한 모든 기기에 같은 작업이 유지됩니다.
library-folder-unsupported = 이 브라우저는 Chrome이나 Edge와 달리 폴더에 사본을 보관할 수 없습니다. 작업을 다른 기기로 옮기려면 그 기기에서 백업을 가져오세요.
library-folder-choose = 사본을 보관할 폴더 선택
library-folder-outdated = “{ $name }” 폴더의 사본이 최신 상태가 아닙니다.
library-folder-copying = 작업이 바뀔 때마다 “{ $name }” 폴더에 복사됩니다.
library-folder-shared = “{ $name }” 폴더를 통해 다른 기기 { $count }대와 작업을 공유합니다.
library-folder-nameless-outdated = 폴더의 사본이 최신 상태가 아닙니다.
library-folder-nameless-copying = 작업이 바뀔 때마다 폴더에 복사됩니다.
library-folder-nameless-shared = 폴더를 통해 다른 기기 { $count }대와 작업을 공유합니다.
library-folder-last = 마지막 동기화: { $date }.
library-folder-busy = 복사하는 중…
library-folder-never = 아직 동기화된 적이 없습니다.
library-folder-lapsed = 브라우저의 폴더 사용 권한이 만료되었습니다.
library-folder-not-loaded = Cubemate의 일부를 불러오지 못했습니다.
library-folder-failed = 폴더를 읽거나 쓸 수 없습니다. 폴더가 옮겨졌거나 디스크가 가득 찼을 수 있습니다.
library-folder-storage-failed = 브라우저 저장 공간이 차단되었거나 가득 차서 아무것도 받아 오지 못했습니다.
library-folder-allow = 다시 허용
library-folder-check = 지금 확인
library-folder-stop = 사용 중지
library-folder-file-damaged = { $name } 파일이 손상되었거나 일부만 복사되었습니다. 아무것도 가져오지 않았으며 나중에 다시 시도합니다.
library-folder-file-newer = { $name } 파일은 더 새로운 버전에서 만든 것입니다. 이 기기의 Cubemate를 업데이트할 때까지 아무것도 가져오지 않습니다.
library-synced = 다른 기기에서 받은 항목: { $things }.
library-synced-deletions = 다른 기기에서 삭제되어 휴지통으로 옮긴 항목: { $things }.
