## The halves and their pages

shell-cube = 큐브
shell-chess = 체스
shell-start = 홈
shell-replay = 재생
shell-play = 플레이
shell-timer = 타이머
shell-solve = 풀이
shell-find = 탐색
shell-train = 연습
shell-board = 보드
shell-learn = 배우기
shell-library = 보관함

## The header

shell-sections = 분야
shell-pages = 페이지
shell-menu = 메뉴
shell-language = 언어
shell-light-theme = 밝은 테마
shell-dark-theme = 어두운 테마
shell-help = 도움말

## Notices

shell-dismiss = 알림 닫기
shell-no-such-page = 그런 페이지가 없어 홈을 열었습니다.
shell-page-unavailable = 이 페이지를 불러오지 못했습니다. 연결을 확인하세요. 작업은 그대로 남아 있습니다.
shell-language-unavailable = 그 언어를 불러오지 못했습니다. 연결을 확인한 뒤 다시 선택하세요.
shell-copy-refused = 브라우저가 복사를 허용하지 않았습니다. 텍스트를 선택해 직접 복사하세요.

## Files that the user is given

shell-file-not-made = 파일을 만들지 못했습니다.
shell-file-too-large = 파일이 너무 커서 다운로드할 수 없어 저장되지 않았습니다.
shell-save-as = 다른 이름으로 저장…
shell-file-saved = { $name } 파일을 저장했습니다.
shell-file-not-saved = { $name } 파일을 저장하지 않았습니다.
shell-file-not-written = { $name } 파일을 저장하지 못했습니다. 디스크가 가득 찼거나, 이 브라우저가 이렇게 큰 파일을 쓰지 못합니다.
shell-file-ready = 파일이 준비되었습니다.
shell-send = 보내기
shell-share-refused = 브라우저가 파일 공유를 거부했습니다. 파일을 내보낸 뒤 보내세요.
