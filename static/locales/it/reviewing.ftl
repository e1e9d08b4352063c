reviewing-ended = La revisione di { $players } è finita.
reviewing-show = Mostra
reviewing-failed = La revisione si è interrotta. Le partite già riviste restano salvate.
