# The same game on a colour screen, by keyboard, and the switch back from the menu.
inkey-tape 1
rom wordblock
option display colour

double-click "WORDBLOCK"
until "Welcome to"
wait 1s
shot "welcome"
press Enter
type "t "
type "h\ne\nc\na\n"
wait 1s
press Escape
shot "sequence"
move 360 269
button-down left
move 340 74
shot "mid-air"
suspend
expect-state sequence 4
click "Display"
shot "menu"
click "Black & White"
wait 30
expect-state display "mono"
