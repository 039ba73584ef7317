# Cancel Player, Skip: the score stands, and can be a high score.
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
click "Skip over current player"
click "OK"
expect "Ann is up"
shot "next-up"
click "Start Game"
type "cares\nqueen\ncastle\n"
wait 182s
click "Start Game"
type "insect\nrequest\n"
wait 182s
expect "Guest HiScore! 2 words 5"
shot "scores"
press Ctrl+W
shot "three-lists"
press Ctrl+H
shot "high-scores"
