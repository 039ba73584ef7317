# A challenge from one friend, from the invitation to the results and the list.
inkey-tape 2
rom scrambled-words
seed 5
challenge "1 ntsc assisted TOOMR CIEEP NOINU KCIUQ DOOLF YKCUL RETAW VELEL TNORF ZZAPI"
from a1 "Ann"
result a1 "Ann" "6 14 61 4 22 9 7 38 12 5"
player b2 "Bob"

expect "ANN DARES YOU"
shot "invitation"
press Enter
until "TIME"
wait 3s
type "MOTOR"
until "ROUND"
until "TIME"
wait 18s
type "PIECE"
until "ROUND"
until "TIME"
wait 27s
type "UNION"
until "ROUND"
until "TIME"
wait 2s
type "QUICK"
until "ROUND"
until "TIME"
wait 9s
type "FLOOD"
until "ROUND"
until "TIME"
wait 12s
type "LUCKY"
until "ROUND"
until "TIME"
wait 4s
type "WATER"
until "ROUND"
until "TIME"
wait 45s
type "LEVEL"
until "ROUND"
until "TIME"
wait 6s
type "FRONT"
until "ROUND"
until "TIME"
wait 8s
type "PIZZA"
until "TOTAL"
expect "YOU BEAT ANN"
shot "results"
press C
shot "list"
press D
press 1
shot "delete"
press Y
expect "DARE A FRIEND"
shot "no-challenges"
