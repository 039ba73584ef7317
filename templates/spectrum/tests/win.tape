# "npm test" replays this, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game
seed 1

expect "Moves: 0"
shot "start"

click "2 on"
press 6
expect-state moves 2
press 9
expect "You did it in 3 moves"
shot "won"
