# "npm test" replays this, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game
seed 1

expect "Moves: 0"
shot "start"

click "1"
expect-state moves 1
type "6214758658"
until "In order, after 11 moves"
shot "won"
