# The larger targets of a touch screen, where a tap only selects.
inkey-tape 1
rom wordblock
option pointer finger

click "WORDBLOCK"
until "Welcome to"
wait 1s
click "File"
shot "menu"
click "Open…"
until "Drive"
type "47"
shot "open"
click "Open"
click "E"
expect-state score 1000
press Space
wait 1s
click "T"
shot "selected"
press Enter
expect-state score 810
