# A six-player Unique game, through to its Words display and its high scores.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

click "New Game"
type "1"
press Down
type "f"
press Down
press Right
press Down
type "6"
shot "options"
# Too few players are known, so AutoAccept falls to the second dialog.
click "AutoAccept"
click "OK"
expect "Guest has two seats"
shot "seated-twice"
click "New Player"
type "Ann"
shot "new-player"
press Enter
press Ctrl+N
type "Bob\n"
press Ctrl+N
type "Zoë\n"
press Ctrl+N
type "Wilhelmina W\n"
press Ctrl+N
type "Émile\n"
wait 2s
shot "players"
click "OK"
click "Bob"
press Right
shot "hands"
click "OK"

click "Start Game"
type "cares\nqueen\nnectar\ncastle\n"
wait 62s
click "Start Game"
type "cares\nqueen\nfrequents\nincreased\ndecrease\nrelents\nrequest\nsequel\nerased\nfacets\n"
# The live score counts all words, so it gives nothing away.
expect-state players.1.score 57
until "Time is up for Ann"
# An Enter that came too late for a word does not start the next clock.
press Enter
expect-state screen "paused"
shot "next-up"
wait 1s
click "Start Game"
type "queen\ncares\nfastened\nactress\ntraces\n"
wait 62s
click "Start Game"
type "cares\nnectar\nincreased\ninsect\nascend\n"
wait 62s
click "Start Game"
type "cares\nqueen\ncaressed\n"
wait 62s
click "Start Game"
type "cares\n"
wait 62s
expect "Ann wins!"
expect-state players.1.score 40
shot "scores"
click "Words"
expect "Ann 57 all, 40 unique"
expect "CARES 0 BWZGÉ cancelled"
shot "words"
click "High Scores"
expect "1. 40 Ann 4 Sep 1998"
expect-no "Émile"
shot "high-scores"
click "5 players"
expect-no "Ann"
click "Unique"
expect-no "Players"
