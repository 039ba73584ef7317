# Cancel Player, Move to last up: the score and the time are kept.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

press Ctrl+N
press Up
type "3"
press Enter
press Ctrl+N
type "Ann\n"
press Ctrl+N
type "Bob\n"
press Enter
press Enter
click "Start Game"
type "cares\nnectar\n"
wait 20s
click "Pause"
click "Cancel Player"
click "Move player to last up"
click "OK"
expect-state players.2.name "Guest"
click "Start Game"
type "cares\nqueen\ncastle\n"
wait 182s
click "Start Game"
type "insect\nrequest\n"
wait 182s
expect "Guest is up"
expect "2:40"
shot "back-again"
click "Start Game"
type "fastened\n"
wait 162s
expect "Guest wins!"
shot "scores"
