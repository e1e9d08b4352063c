mine-name-opponent = { $name }의 게임
mine-has-game = “{ $name }”에 이미 있는 게임입니다.
mine-count-games = 기보 모음의 게임 { $count }판
