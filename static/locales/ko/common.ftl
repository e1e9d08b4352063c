## Labels that several pages share

common-number = { $value }
common-back = 뒤로
common-cancel = 취소
common-choose = 선택…
common-clear = 지우기
common-close = 닫기
common-copy = 복사
common-delete = 삭제
common-done = 완료
common-export = 내보내기
common-hint = 힌트
common-import = 가져오기
common-link = 링크
common-link-copied = 링크를 복사했습니다.
common-name = 이름
common-next = 다음
common-redo = 다시 실행
common-restore = 복원
common-save = 저장
common-show-more = 더 보기
common-stop = 중지
common-try-again = 다시 시도
common-undo = 실행 취소

## The sides in chess, as labels

common-white = 백
common-black = 흑
