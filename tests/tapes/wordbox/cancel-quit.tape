# Cancel Player, Quit: the displays work, and there is no high score.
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
click "Quit the current game"
click "OK"
expect "Game cancelled"
shot "scores"
click "Words"
expect "NECTAR 3"
click "High Scores"
expect-no "Guest"

press Ctrl+N
click "AutoAccept"
press Ctrl+Q
shot "by-shortcut"
click "No"
expect "Guest is up"
press Ctrl+Q
click "Yes"
expect "Game cancelled"
