inkey-tape 1
rom zx81-basic
option open "scrambled-words.bas"

until "PRESS"
shot "title"
press Enter
until "PLAYER 1"
wait 30
type "Ada\n"
until "PLAYER 2"
wait 30
type "Clive\n"
until "TIME"
wait 180
type "CAT"
wait 120
shot "typing"
type "CH"
until "RIGHT"
until "ROUND 1"
until "CLIVE ."
wait 20
shot "scores"
