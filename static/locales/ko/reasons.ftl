reasons-cause-mate = 체크메이트
reasons-cause-back-rank = 백랭크 메이트
reasons-cause-hanging = 방치된 기물
reasons-cause-fork = 포크
reasons-cause-pin = 핀
reasons-cause-skewer = 스큐어
reasons-cause-discovery = 디스커버드 어택
reasons-cause-trapped = 갇힌 기물
reasons-cause-promotion = 프로모션
reasons-cause-exchange = 불리한 교환
reasons-cause-material = 기물 득실
reasons-cause-stalemate = 스테일메이트
reasons-cause-perpetual = 연속 체크
reasons-cause-king = 킹의 안전
reasons-cause-passed-pawn = 패스 폰
reasons-cause-pawn-ending = 폰 엔딩
reasons-cause-structure = 폰 구조
reasons-cause-activity = 기물의 활동성
reasons-cause-queen-trade = 퀸 교환

reasons-piece =
    { $role ->
        [king] 킹
        [queen] 퀸
        [rook] 룩
        [bishop] 비숍
        [knight] 나이트
       *[pawn] 폰
    }
reasons-piece-on =
    { $role ->
        [rook] { $square }의 룩
        [bishop] { $square }의 비숍
        [knight] { $square }의 나이트
       *[pawn] { $square }의 폰
    }
reasons-pieces =
    { $role ->
        [queen] 퀸 { $count }개
        [rook] 룩 { $count }개
        [bishop] 비숍 { $count }개
        [knight] 나이트 { $count }개
       *[pawn] 폰 { $count }개
    }
reasons-trade = { $won }(대가는 { $given })
reasons-some-material = 기물
reasons-costs = 결국 { $gain } 손해를 봅니다.
reasons-gains = 결국 { $gain } 이득을 봅니다.

reasons-mate-in-one =
    { $voice ->
        [allows] { $played } 수는 { $moves } 한 수 메이트를 허용합니다.
        [ignores] { $played } 수는 { $moves } 한 수 메이트 위협을 막지 않습니다.
        [misses] { $played } 수는 { $moves } 한 수 메이트를 놓칩니다.
       *[achieves] { $played } 수는 체크메이트입니다.
    }
reasons-mate =
    { $voice ->
        [allows] { $played } 수는 { $moves } 수로 시작하는 { $count }수 메이트를 허용합니다.
        [misses] { $played } 수는 { $moves } 수로 시작하는 { $count }수 메이트를 놓칩니다.
       *[achieves] { $played } 수는 { $count }수 메이트로 이어집니다.
    }
reasons-forced-mate =
    { $voice ->
        [allows] { $played } 수는 { $moves } 수로 시작하는 강제 메이트를 허용합니다.
        [misses] { $played } 수는 { $moves } 수로 시작하는 강제 메이트를 놓칩니다.
       *[achieves] { $played } 수는 강제 메이트로 이어집니다.
    }
reasons-back-rank-in-one =
    { $voice ->
        [allows] { $played } 수는 { $moves } 백랭크 메이트를 허용합니다.
        [ignores] { $played } 수는 { $moves } 백랭크 메이트 위협을 막지 않습니다.
        [misses] { $played } 수는 { $moves } 백랭크 메이트를 놓칩니다.
       *[achieves] { $played } 수는 백랭크 메이트입니다.
    }
reasons-back-rank =
    { $voice ->
        [allows] { $played } 수는 { $moves } 수로 시작하는 { $count }수 백랭크 메이트를 허용합니다.
        [misses] { $played } 수는 { $moves } 수로 시작하는 { $count }수 백랭크 메이트를 놓칩니다.
       *[achieves] { $played } 수는 { $count }수 백랭크 메이트로 이어집니다.
    }
reasons-hanging =
    { $voice ->
        [allows] { $played } 수는 { $piece } 하나를 { $moves } 수에 잡히게 둡니다.
        [ignores] { $played } 수는 { $piece }에 대한 위협을 막지 않아 { $moves } 수에 잡힙니다.
        [misses] { $played } 수는 { $piece } 하나를 따내는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece } 하나를 따내는 수입니다.
    }
reasons-put-in-reach = { $played } 수는 { $piece } 하나를 { $moves } 수에 잡히는 칸에 놓습니다.
reasons-unguarded = { $played } 수를 두면 { $piece }에 대한 보호가 부족해져 { $moves } 수에 잡힙니다.
reasons-fork =
    { $voice ->
        [allows] { $played } 수는 { $piece } 및 { $other }에 포크를 거는 { $moves } 수를 허용합니다.
        [ignores] { $played } 수는 { $piece } 및 { $other }에 포크를 거는 { $moves } 수의 위협을 막지 않습니다.
        [misses] { $played } 수는 { $piece } 및 { $other }에 포크를 거는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece } 및 { $other }에 포크를 거는 수입니다.
    }
reasons-pin =
    { $voice ->
        [allows] { $played } 수는 { $other } 앞에 있는 { $piece }에 핀을 거는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 { $other } 앞에 있는 { $piece }에 핀을 거는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $other } 앞에 있는 { $piece }에 핀을 거는 수입니다.
    }
reasons-uses-pin =
    { $voice ->
        [allows] { $played } 수는 { $other } 앞에 있는 { $piece }에 걸린 핀을 이용하는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 { $other } 앞에 있는 { $piece }에 걸린 핀을 이용하는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $other } 앞에 있는 { $piece }에 걸린 핀을 이용하는 수입니다.
    }
reasons-skewer =
    { $voice ->
        [allows] { $played } 수는 { $piece } 및 그 뒤 { $other }에 스큐어를 거는 { $moves } 수를 허용합니다.
        [ignores] { $played } 수는 { $piece } 및 그 뒤 { $other }에 스큐어를 거는 { $moves } 수의 위협을 막지 않습니다.
        [misses] { $played } 수는 { $piece } 및 그 뒤 { $other }에 스큐어를 거는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece } 및 그 뒤 { $other }에 스큐어를 거는 수입니다.
    }
reasons-discovered-check =
    { $voice ->
        [allows] { $played } 수는 디스커버드 체크를 거는 { $moves } 수를 허용합니다.
        [ignores] { $played } 수는 디스커버드 체크를 거는 { $moves } 수의 위협을 막지 않습니다.
        [misses] { $played } 수는 디스커버드 체크를 거는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 디스커버드 체크를 거는 수입니다.
    }
reasons-discovery =
    { $voice ->
        [allows] { $played } 수는 { $piece }에 디스커버드 어택을 거는 { $moves } 수를 허용합니다.
        [ignores] { $played } 수는 { $piece }에 디스커버드 어택을 거는 { $moves } 수의 위협을 막지 않습니다.
        [misses] { $played } 수는 { $piece }에 디스커버드 어택을 거는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece }에 디스커버드 어택을 거는 수입니다.
    }
reasons-trapped =
    { $voice ->
        [allows] { $played } 수는 { $piece }의 퇴로를 막아 가두는 { $moves } 수를 허용합니다.
        [ignores] { $played } 수는 { $piece }의 퇴로를 막아 가두는 { $moves } 수의 위협을 막지 않습니다.
        [misses] { $played } 수는 { $piece }의 퇴로를 막아 가두는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece }의 퇴로를 막아 가두는 수입니다.
    }
reasons-promotion =
    { $voice ->
        [allows] { $played } 수는 폰을 프로모션시키는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 폰을 프로모션시키는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 폰을 프로모션시키는 수입니다.
    }
reasons-miscount = { $played } 수는 { $square }에서의 교환으로 { $gain } 손해를 봅니다.
reasons-recapture =
    { $voice ->
        [misses] { $played } 수는 { $square }에서 되잡는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $square }에서 되잡는 수입니다.
    }
reasons-material =
    { $voice ->
        [allows] { $played } 수는 { $gain } 이득을 보는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 { $gain } 이득을 보는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $gain } 이득을 보는 수입니다.
    }
reasons-stalemate =
    { $voice ->
        [allows] { $played } 수는 스테일메이트로 이어집니다.
        [misses] { $played } 수는 스테일메이트로 비기는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 스테일메이트로 비기는 수입니다.
    }
reasons-perpetual =
    { $voice ->
        [allows] { $played } 수는 연속 체크로 비기는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 연속 체크로 비기는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 연속 체크로 비기는 수입니다.
    }
reasons-stops-mate = { $played } 수는 메이트 위협을 막습니다.
reasons-saves =
    { $voice ->
        [misses] { $played } 수는 { $piece }에 대한 위협을 막는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece }에 대한 위협을 막습니다.
    }
reasons-attacks =
    { $voice ->
        [allows] { $played } 수는 { $piece }에 위협을 가하는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 { $piece }에 위협을 가하는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $piece }에 위협을 가합니다.
    }
reasons-threatens-mate =
    { $voice ->
        [allows] { $played } 수는 메이트를 위협하는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 메이트를 위협하는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 메이트를 위협하는 수입니다.
    }
reasons-king-attack =
    { $voice ->
        [allows] { $played } 수는 킹 공격을 시작하는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 킹 공격을 시작하는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 킹 공격을 시작하는 수입니다.
    }
reasons-shelter =
    { $voice ->
        [allows] { $played } 수를 두면 킹을 지키는 폰이 줄어듭니다.
        [misses] { $played } 수는 킹 앞의 폰을 무너뜨리는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 킹 앞의 폰을 무너뜨리는 수입니다.
    }
reasons-castling-lost =
    { $voice ->
        [allows] { $played } 수를 두면 캐슬링을 할 수 없게 됩니다.
        [misses] { $played } 수는 상대의 캐슬링을 막는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 상대의 캐슬링을 막는 수입니다.
    }
reasons-castles =
    { $voice ->
        [misses] { $played } 수는 킹을 안전한 곳으로 옮기는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 킹을 안전한 곳으로 옮기는 수입니다.
    }
reasons-new-passed-pawn =
    { $voice ->
        [allows] { $played } 수를 두면 { $square }에 상대의 패스 폰이 생깁니다.
        [misses] { $played } 수는 { $square }에 패스 폰을 만드는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $square }에 패스 폰을 만드는 수입니다.
    }
reasons-passed-pawn-runs =
    { $voice ->
        [allows] { $played } 수는 { $square }의 패스 폰이 전진하게 둡니다.
        [misses] { $played } 수는 { $square }의 패스 폰을 전진시키는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $square }의 패스 폰을 전진시키는 수입니다.
    }
reasons-pawn-ending =
    { $voice ->
        [allows] { $played } 수는 지는 폰 엔딩으로 이어집니다.
        [misses] { $played } 수는 이기는 폰 엔딩으로 가는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 이기는 폰 엔딩으로 가는 수입니다.
    }
reasons-doubled-pawns =
    { $voice ->
        [allows] { $played } 수를 두면 { $file }파일에 고립된 더블 폰이 생깁니다.
        [misses] { $played } 수는 { $file }파일에 상대의 고립된 더블 폰을 만드는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 { $file }파일에 상대의 고립된 더블 폰을 만드는 수입니다.
    }
reasons-outpost =
    { $voice ->
        [allows] { $played } 수는 폰으로 쫓을 수 없는 { $square }에 나이트를 놓는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 폰으로 쫓을 수 없는 { $square }에 나이트를 놓는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 폰으로 쫓을 수 없는 { $square }에 나이트를 놓는 수입니다.
    }
reasons-seventh-rank =
    { $voice ->
        [allows] { $played } 수는 룩을 7랭크에 침투시키는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 룩을 7랭크에 침투시키는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 룩을 7랭크에 침투시키는 수입니다.
    }
reasons-queen-trade =
    { $voice ->
        [allows] { $played } 수는 기물이 앞선 상태에서 퀸을 교환하는 { $moves } 수를 허용합니다.
        [misses] { $played } 수는 기물이 앞선 상태에서 퀸을 교환하는 { $moves } 수를 놓칩니다.
       *[achieves] { $moves } 수는 기물이 앞선 상태에서 퀸을 교환하는 수입니다.
    }
