# Cancel Player, Remove: the seat and its words vanish.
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
shot "dialog"
click "Remove player from the game"
click "OK"
expect-no "Guest"
shot "next-up"
click "Start Game"
type "cares\nqueen\ncastle\n"
wait 182s
click "Start Game"
type "insect\nrequest\n"
wait 182s
expect-no "Guest"
press Ctrl+W
expect "CARES 2 CASTLE"
shot "two-lists"

# Removing the only player abandons the game, and the last one's displays remain.
press Ctrl+N
press Up
type "1"
click "AutoAccept"
press Ctrl+C
press Up
press Enter
expect "The game was abandoned"
shot "abandoned"
click "Scores"
expect "Bob wins!"
