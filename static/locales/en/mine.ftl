mine-name-opponent = Games of { $name }
mine-has-game = { $name } has this game already.
mine-count-games =
    { $count ->
        [one] { $count } game of a collection
       *[other] { $count } games of a collection
    }
