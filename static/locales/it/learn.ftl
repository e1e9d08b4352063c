## The list of lessons

learn-begin = Inizia: { $title }
learn-next = Avanti: { $title }
learn-progress = Avanzamento
learn-count = Lezioni completate: { $done } su { $total }
learn-lesson-done = Completata
learn-finished = Hai finito il corso. Ecco come proseguire.
learn-afterwards = Dopo il corso
learn-no-such-lesson = Il link indica una lezione che questo corso non ha.
learn-progress-unreadable = Non è stato possibile leggere alcune lezioni completate, che potrebbero risultare da fare.

## In a lesson

learn-all-lessons = Tutte le lezioni
learn-step = Passo { $number } di { $total }
learn-previous = Passo precedente
learn-again = Ricomincia questo passo
learn-next-lesson = Prossima lezione
learn-finish = Fine
learn-well-done = Ben fatto!
