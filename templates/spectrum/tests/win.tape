# "npm test" replays this, and compares each shot with the PNG beside it.
inkey-tape 1
rom my-game
seed 1

expect "Arrows run"
shot "start"

# A key stays down until its key-up, so the dog barks as it runs.
key-down Right
key-down Enter
wait 48
expect-state dog.column 12
key-up Right
key-down Up
wait 48
key-up Up
key-down Right
wait 48
key-up Enter
key-down Down
until "Asleep: 3 of 3"
shot "won"
until "Good dog!"
