# "npm test" replays this on the listing in src/, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game

until "Take 1, 2 or 3"
shot "start"

press 1
until "I take 1"
until "Take 1, 2 or 3"
press 3
wait 5s
press 3
wait 5s
press 3
until "You win"
wait 1s
shot "won"
