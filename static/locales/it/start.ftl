## The large choices

start-choices = Che cosa vuoi fare?
start-replay = Replay del cubo
start-replay-about = Una sequenza, mossa per mossa.
start-board = Scacchiera
start-board-about = Gioca, studia e rivedi le partite.
start-learn-cube = Impara il cubo
start-learn-cube-about = Da zero alla prima risoluzione.
start-learn-chess = Impara gli scacchi
start-learn-chess-about = Dalle mosse alla prima partita.
start-solve = Risolvi il mio cubo
start-solve-about = Inquadralo e segui i passi.
start-timer = Cronometrati
start-timer-about = Scramble e medie.
start-algorithms = Impara gli algoritmi
start-algorithms-about = F2L, OLL, PLL o i tuoi.
start-chess-train = Allenati a scacchi
start-chess-train-about = Problemi, aperture, errori.

## The place to paste

start-paste = Incolla qualsiasi cosa
start-paste-hint = Mosse, partite, link, tempi…
start-open = Apri
start-pick = Scegli un file

## What is due

start-due = Da ripassare oggi
start-due-chess =
    { $count ->
        [one] { $count } scheda di scacchi
       *[other] { $count } schede di scacchi
    }

## The last work

start-recent = I tuoi ultimi lavori
start-recent-none = Le sequenze, i cubi e le partite su cui lavori restano in questo browser e compaiono qui.
start-untitled = Senza titolo
start-library = Tutto il tuo lavoro
