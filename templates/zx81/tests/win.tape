# "npm test" replays this, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game
seed 1

expect "I HAVE A NUMBER"
shot "start"

type "50\n"
expect "50 IS TOO LOW"
type "90\n"
expect "90 IS TOO HIGH"
type "80\n"
expect "WELL DONE"
expect-state wins 1
shot "won"
