# "npm test" replays this, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game
seed 1

expect "Matches left: 18"
shot "start"

click "Take 1"
expect-state matches 16
type "3333"
expect "You win"
expect-state wins 1
shot "won"
