## Kinds of document

saved-kind-sequence = 수순
saved-kind-attempt = 시도
saved-kind-cube = 큐브
saved-kind-search = 탐색
saved-kind-game = 게임
saved-kind-collection = 기보 모음
saved-kind-puzzles = 퍼즐
saved-kind-unreadable = 데이터

## Names that the store gives

saved-name-copy = { $title } (사본)
# A timer session for solves whose own session is gone.
saved-name-recovered = 복구된 세션
saved-name-closed-tab = 닫힌 탭의 마지막 변경 내용
saved-name-setting = { $name } 설정

## Storage

saved-failing = 브라우저 저장 공간이 차단되었거나 가득 차서 작업이 저장되지 않고 있습니다. 이 탭에서 계속 작업하고 보관함에서 내보낼 수 있습니다.
saved-healthy = 저장 공간이 다시 작동하여 작업을 저장했습니다.
saved-setting-failing = 브라우저 저장 공간이 차단되었거나 가득 차서 이 설정이 저장되지 않습니다.
saved-set-aside = 저장된 데이터 일부가 손상되었거나 더 새로운 버전에서 만든 것입니다. 보관함에 그대로 따로 두었습니다.
saved-part-not-loaded = Cubemate의 일부를 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요.
saved-not-migrated = 이전 작업은 안전하지만, 이 버전을 모두 불러와야 표시할 수 있습니다. 연결을 확인하고 새로 고침하세요.
saved-migrating = 저장된 작업을 업데이트하는 중: { $count }개…
saved-open-library = 보관함 열기

## Saving and copies

saved-done = 보관함에 저장했습니다.
saved-not-stored = 저장하지 못했습니다. 이 탭에는 남아 있으며, 내보내기에 포함됩니다.
saved-copy-of-saved = 변경 내용은 사본에 기록되며, 저장한 원본은 그대로 유지됩니다.
saved-open-elsewhere = 다른 탭에 열려 있어 여기서 바꾼 내용은 사본에 기록됩니다.
saved-perhaps-open-elsewhere = 다른 탭에 열려 있을 수 있어 여기서 바꾼 내용은 사본에 기록됩니다.
saved-both-versions = “{ $title }” 항목이 두 곳에서 변경되었습니다. 두 버전 모두 보관함에 있습니다.

## The bin

# The title comes with its own quotes, where it needs any.
saved-moved-to-bin = 휴지통으로 옮겼습니다: { $title }
saved-in-bin = 이 항목은 휴지통에 있습니다.
saved-revived = “{ $title }” 항목은 삭제되어 있었지만, 방금 변경하여 복원되었습니다.
saved-open-bin = 휴지통 열기

## Backups and the folder

saved-backup-read = 백업을 읽었습니다. 보관함에서 확인하세요.
saved-reminder = 많은 작업이 이 브라우저에만 있으며, 브라우저가 이를 지울 수 있습니다. 보관함에서 백업을 내보내세요.
saved-folder-lapsed = 폴더에 사본을 보관할 권한이 만료되었습니다.
saved-folder-allow = 다시 허용
saved-folder-failing = 폴더의 사본이 갱신되지 않고 있습니다.
saved-folder-unusable = 그 폴더는 사용할 수 없습니다. 다른 폴더를 선택하거나 백업을 내보내세요.
saved-folder-not-released = 브라우저 저장 공간이 차단되어 폴더 연결을 해제하지 못했습니다.
