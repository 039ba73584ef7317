# "npm test" replays this on the listing in src/, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game

until "TAKE 1, 2 OR 3"
shot "start"

press 1
until "I TAKE 1"
until "TAKE 1, 2 OR 3"
press 3
wait 5s
press 3
wait 5s
press 3
until "YOU WIN"
wait 1s
shot "won"
