# One player with no name, on a British machine, with a damaged file on the disk.
inkey-tape 1
rom scrambled-words
seed 3
option region pal
file "best-score" "{\"inkey\":1,\"da"

expect "SET ASIDE"
shot "damaged-file"
press Enter
press Enter
press Enter
until "TIME"
wait 2s
type "BUNCH"
until "ROUND"
until "TIME"
wait 2s
type "CURVE"
until "ROUND"
until "TIME"
wait 2s
type "LOWER"
until "ROUND"
until "TIME"
wait 2s
type "OPERA"
until "ROUND"
until "TIME"
wait 2s
type "CATCH"
until "ROUND"
shot "scores"
until "TIME"
wait 2s
type "ENJOY"
until "ROUND"
until "TIME"
wait 2s
type "WRITE"
until "ROUND"
until "TIME"
wait 2s
type "HOUSE"
until "ROUND"
until "TIME"
wait 2s
type "BRICK"
until "ROUND"
until "TIME"
wait 2s
type "RHYME"
until "GAME OVER"
expect "PLAYER 1"
expect-state scores [570]
shot "result"
