## 최단 해법에 대해 알려진 것

proof-optimal = { $count }회전, 가능한 최단입니다
proof-bound = { $count }회전, { $least }회전 미만의 해법은 없습니다
proof-shortening = 더 짧은 해법을 찾는 중…
proof-keep = 이대로 사용
proof-undone = 스크램블을 거꾸로 되돌리는 수순입니다.
proof-undone-with-slices = 슬라이스 회전을 포함해 스크램블을 되돌리는 수순입니다.
proof-in-stages = 단계별로 풀기
proof-face-turns = 면 회전만 사용

## 증명

proof-label = 증명
proof-prove = 최단 증명하기
proof-searching = { $count }회전 해법을 모두 확인하는 중
proof-estimating = 남은 시간을 계산하는 중…
proof-time-left = 약 { $likely } 남았습니다.
proof-time-left-at-most = 약 { $likely }, 길어도 { $most } 남았습니다.
proof-duration =
    { $unit ->
        [second] { $count }초
        [minute] { $count }분
        [hour] { $count }시간
       *[day] { $count }일
    }
proof-out-of-memory = 테이블을 만들 메모리가 부족합니다. 다른 탭이나 앱을 닫고 다시 시도하세요.
proof-broke-off = 증명이 중단되었습니다. 증명된 부분은 그대로 유효하며, 다시 시도하면 거기서부터 이어집니다.

## 모든 최단 해법

proof-list-all = 모두 보기
proof-all = { $moves }회전 해법 전체 { $count }개
proof-first-shown = 처음 { $count }개만 표시합니다. 복사하면 모두 복사됩니다.
proof-copy-all = 해법 모두 복사
proof-all-copied = 해법을 복사했습니다.
proof-close-list = 목록 닫기

## 테이블

proof-asks = 증명에는 테이블이 필요합니다. 이 기기에서 한 번 만들어 캐시로 보관하며, 언제든 삭제할 수 있습니다.
proof-table-size = 테이블 크기
proof-table-costs = 만드는 데 약 { $making } 걸립니다. 그 뒤 증명은 코어 하나로 보통 { $proving } 걸립니다.
proof-make = 테이블 만들기
proof-loading = 테이블을 검사하는 중…
proof-making = 테이블을 만드는 중…
proof-remaking = 테이블이 손상되어 다시 만드는 중…
proof-keeping = 테이블을 저장하는 중…
proof-smaller-table = 메모리가 부족해 { $size } 테이블을 사용하므로 증명이 더 오래 걸립니다.
proof-not-kept = 테이블을 저장할 공간이 없어 다음에 다시 만듭니다. 저장된 작업은 안전합니다.
proof-table = 증명용 테이블
proof-kept = 이 기기에 { $size } 테이블이 보관되어 있습니다. 백업에는 포함되지 않습니다.
proof-remove-table = 삭제
proof-table-removed = 테이블을 삭제했습니다.
proof-table-not-removed = 브라우저가 테이블을 삭제하지 못했습니다. 브라우저 설정에서 이 사이트의 캐시 파일을 지우세요.
