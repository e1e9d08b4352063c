## Dropping

incoming-drop = 아무 곳에나 놓으면 열립니다

## Why another page has opened

incoming-led-to-moves = 큐브 수순으로 보여 재생 페이지를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-facelets = 큐브의 색 배치로 보여 풀이 페이지를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-photos = 사진이어서 큐브 사진을 읽는 풀이 페이지를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-times = 큐브 기록으로 보여 타이머를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-algorithms = 공식 목록으로 보여 연습 페이지를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-games = 체스 기보로 보여 보드를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-position = 체스 포지션으로 보여 보드를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-puzzles = 체스 퍼즐로 보여 연습 페이지를 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.
incoming-led-to-backup = 백업이어서 보관함을 열었습니다. 뒤로 가면 이전 페이지로 돌아갑니다.

## Several files

incoming-waiting = “{ $name }”부터 파일 { $count }개를 아직 열지 않았습니다.
incoming-open-next = 다음 파일 열기

## Refusals

incoming-unknown-text = Cubemate가 인식하지 못하는 텍스트입니다. 읽을 수 있는 것은 큐브의 수순·색 배치·기록·공식, 체스의 기보·포지션·퍼즐, 이들의 링크와 Cubemate 백업입니다.
incoming-unknown-file = “{ $name }” 파일은 Cubemate가 알 수 없는 형식입니다. 큐브 사진, Cubemate 백업과 수순, 기록, 공식, 기보, 퍼즐이 담긴 텍스트 파일을 읽을 수 있습니다. 압축 파일은 먼저 압축을 푸세요.
incoming-large-file = “{ $name }” 파일이 너무 큽니다. 큐브 수순은 1 MB까지 읽을 수 있습니다.
incoming-unreadable-file = “{ $name }” 파일을 읽지 못했습니다. 폴더라면 그 안의 파일을 선택하세요.
incoming-not-received = Cubemate로 보낸 내용을 읽지 못했습니다. 여기에 붙여넣거나 파일을 선택하세요.
