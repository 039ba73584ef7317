# The widest initial has room in the other player's list.
inkey-tape 1
rom wordbox
seed 124

press Ctrl+N
press Up
type "2"
press Enter
press Ctrl+N
type "Wilhelmina\n"
press Enter
press Enter
click "Start Game"
type "cares\n"
wait 182s
click "Start Game"
type "cares\n"
wait 182s
press Ctrl+W
expect "CARES 2 W"
shot "words"
