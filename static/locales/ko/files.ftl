## Long work

files-work-reading = 읽는 중
files-work-finding = 게임 찾는 중
files-work-playing = 게임 살펴보는 중
files-work-writing = 쓰는 중

## What could not be loaded. $cause is one of the causes below

files-nothing-loaded = 불러오지 못했습니다: { $cause }
files-nothing-added = 추가하지 못했습니다: { $cause }
files-nothing-opened = 열지 못했습니다: { $cause }
files-closed-by-error = 기보 모음을 닫았습니다: { $cause }
files-source-not-loaded = 게임을 불러오지 못했습니다: { $cause }

## Causes. Each is a whole sentence that follows a colon

files-error-too-large = 파일이 { $megabytes }MB 제한을 넘습니다.
files-error-too-many = 파일이 게임 { $games }판 제한을 넘습니다.
files-error-no-game = 읽을 게임이나 포지션이 없습니다.
files-error-not-text = 텍스트 파일이 아닙니다. 압축을 먼저 풀거나 데이터베이스를 PGN 형식으로 내보내세요.
files-error-unread = 파일을 읽을 수 없습니다. 다시 선택해 보세요.
files-error-not-stored = 더 이상 저장되어 있지 않거나 읽을 수 없습니다.
files-error-no-room = 기보 모음에는 최대 { $megabytes }MB, 게임 { $games }판까지 담을 수 있습니다.

## Text that cannot be read

files-fault = { $line }행 { $column }열: { $reason }.
files-rest-unread = 이 게임의 나머지 부분을 읽을 수 없습니다.
files-text-has-no-game = 이 텍스트에는 게임이 없습니다.
files-text-has-several = 이 텍스트에는 게임이 { $count }판 있습니다. 한 판만 있어야 합니다.
files-text-lost = 저장소에서 “{ $name }”의 텍스트를 읽을 수 없습니다.
files-text-lost-changes-kept = 저장소에서 “{ $name }”의 텍스트를 읽을 수 없습니다. 수정한 게임은 남아 있습니다.

## Opening and closing

files-reopened = 이 파일은 이미 “{ $name }” 이름으로 보관되어 있으며, 수정한 내용도 그대로 있습니다.
files-named-apart = 보관함에 다른 “{ $name }” 파일이 있어 “{ $other }” 이름을 붙였습니다.
files-open-earlier = 기존 파일 열기
files-closed = “{ $name }” 기보 모음을 닫았습니다.
files-closed-since = 그 기보 모음은 이미 닫혔습니다.

## Changing a collection

files-added-game = “{ $name }”에 게임을 추가했습니다.
files-added = “{ $name }”에 게임 { $count }판을 추가했습니다.
files-duplicated = 게임 { $count }판을 복제했습니다.
files-too-many-duplicates = 한 번에 최대 { $most }판까지 복제할 수 있습니다.
files-deleted = 게임 { $count }판을 휴지통으로 옮겼습니다.
files-restored-apart = 게임을 보관함에 별도의 기보 모음으로 복원했습니다.

## The names of collections and files

files-name-new = 새 기보 모음
files-name-pasted = 붙여넣은 게임
files-name-deleted = { $name }의 게임 { $count }판
files-name-changes = { $name }의 변경 내용
files-name-selection = { $name } (선택)
files-name-my-games = 내 게임
files-name-white-repertoire = 백 레퍼토리
files-name-black-repertoire = 흑 레퍼토리

## A row of a list of games

files-untitled = 제목 없는 게임
files-row-review = { $accuracy }, 블런더 { $blunders }
files-row-review-in-full = 정확도 { $accuracy }, 블런더 { $blunders }
files-mark-faulty = 오류

## A review on the board

files-review-ended = 복기가 끝났습니다.
files-review-ended-elsewhere = { $players } 게임의 복기가 끝났습니다.
files-review-outdated = 게임의 수가 바뀌어 복기를 중지했습니다.

## Games for training

files-source-fault = { $number }번 게임에 오류가 있어 읽을 수 있는 부분까지만 반영합니다.
files-source-faults-in-all = 오류가 있는 게임은 모두 { $count }판입니다.
files-source-too-many-positions = 레퍼토리에는 포지션을 최대 { $most }개까지 담을 수 있습니다.
files-source-no-moves = 수가 하나도 없습니다.
