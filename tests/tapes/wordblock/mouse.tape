# From double-clicking the icon to the read-me's own example: three right and one wrong lose 140.
inkey-tape 1
rom wordblock

double-click "WORDBLOCK"
until "Welcome to"
wait 1s
shot "welcome"
click "File"
shot "file-menu"
click "Open…"
until "Drive"
shot "open"
double-click "Puzzle 1"
expect-state score 1000
shot "blocks"

click "T"
expect-state score 900
click "E"
expect-state score 700
wait 1s
shot "bought"

move 151 269
button-down left
move 200 238
shot "mid-air"
move 76 74
shot "over-a-block"
move 470 236
button-up left
expect-state score 700
shot "cancelled"

drag "H" to 76 74
drag "C" to 148 74
drag "A" to 172 74
expect-state score 760
expect-state sequence 3
wait 8
shot "sequence"
drag "M" to 244 74
expect-state score 560
expect-state shown "The cat __t __ t_e __t, t_e_ __ t_e _____, t_e_ __ t_e _ette_ t__t _ ___ t_____ t_ ___te."
shot "wrong"

drag "File" to "Quit"
until "Trash"
double-click "WORDBLOCK"
click "Continue"
expect-state score 560
