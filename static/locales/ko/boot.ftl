## What is said before the app has loaded, or after it has stopped. Each is one plain line.

boot-language = 한국어
boot-loading = 불러오는 중…
boot-no-wasm = Cubemate에는 WebAssembly가 필요하지만, 이 브라우저는 지원하지 않거나 꺼 두었습니다.
boot-old-browser = Cubemate에는 더 새로운 브라우저가 필요합니다. Chrome 117, Firefox 121, Safari 16.4 이상을 사용하세요.
boot-not-loaded = Cubemate를 불러오지 못했습니다. 연결을 확인한 뒤 새로 고치세요.
boot-stopped = Cubemate가 멈췄습니다
boot-stopped-about = 사용자의 잘못이 아니라 Cubemate의 오류입니다. 저장된 작업은 안전합니다. 열려 있던 내용은 아래에서 복사할 수 있습니다.
boot-input = 입력한 내용
boot-copy = 복사
boot-reload = 새로 고침
boot-library = 보관함 열기
boot-update-ready = Cubemate의 새 버전이 준비되었습니다.
boot-update = 업데이트
boot-later = 나중에
