# A whole game for two, with a right answer, a wrong one and a time-out.
inkey-tape 1
rom scrambled-words
seed 1981

expect "NO BACKSPACE"
shot "title"
press Enter
type "Adä"
shot "first-name"
press Enter
type "Clive"
shot "second-name"
press Enter
expect "GET READY, ADA"
shot "ready"

until "TIME"
expect-state timer 60
expect-state scramble "CIEEP"
wait 3s
type "PIE"
shot "typing"
type "CE"
expect "YOU SCORE 57"
shot "right"
until "ROUND 1"
shot "scores"

until "TIME"
type "qwert"
expect "WRONG"
shot "wrong"
wait 2s
expect-state typed ""
shot "again"
type "VISIT"
until "ROUND 1"

until "TIME"
until "THE WORD WAS"
expect-state timer 0
expect-state wordsPlayed 3
expect-state scores [57,58]
shot "time-out"
until "ROUND 2"

until "TIME"
wait 12s
type "CRAFT"
until "ROUND"
until "TIME"
wait 8s
type "SHINE"
until "ROUND"
until "TIME"
wait 4s
type "GIANT"
until "ROUND"
until "TIME"
wait 11s
type "POUND"
until "ROUND"
until "TIME"
wait 7s
type "SHEEP"
until "ROUND"
until "TIME"
wait 3s
type "HOUSE"
until "ROUND"
until "TIME"
wait 10s
type "LIGHT"
until "ROUND"
until "TIME"
wait 6s
type "MODEL"
until "ROUND"
until "TIME"
wait 2s
type "TOOTH"
until "ROUND"
until "TIME"
wait 9s
type "SNACK"
until "ROUND"
until "TIME"
wait 5s
type "ACTOR"
until "ROUND"
until "TIME"
wait 12s
type "PANIC"
until "ROUND"
until "TIME"
wait 8s
type "LAUGH"
until "ROUND"
until "TIME"
wait 4s
type "TRUNK"
until "ROUND"
until "TIME"
wait 11s
type "STOCK"
until "ROUND"
until "TIME"
wait 7s
type "HONEY"
until "ROUND"
until "TIME"
wait 3s
type "CRAFT"

until "CLIVE WINS"
expect-state scores [475,533]
shot "result"
press N
expect "9/725"
shot "stopped"
press Space
expect "BY CLIVE"
shot "title-with-best"
