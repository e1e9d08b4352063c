reviewing-ended = { $players } 게임의 복기가 끝났습니다.
reviewing-show = 보기
reviewing-failed = 복기가 중단되었습니다. 복기를 마친 게임은 저장되어 있습니다.
