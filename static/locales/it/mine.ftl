mine-name-opponent = Partite di { $name }
mine-has-game = Questa partita è già in «{ $name }».
mine-count-games =
    { $count ->
        [one] { $count } partita di una raccolta
       *[other] { $count } partite di una raccolta
    }
