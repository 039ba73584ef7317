inkey-tape 1
rom sild

# From the cassette to a deal chosen by its number.
expect "Program: SILD"
wait 55
shot "loading"
wait 60
shot "poster"
until "Walkthrough"
wait 1s
shot "title"

click "Rules"
shot "rules-aim"
click "Next"
shot "rules-moves"
click "Next"
shot "rules-scoring"
click "Next"
shot "rules-controls"
click "Next"
shot "rules-friends"
click "Done"

click "Challenges"
shot "no-challenges"
click "Done"

click "Hard"
click "Deal no."
type "0\n"
expect "Deals go from 1 to 99999."
shot "deal-number"
click "Delete"
click "4"
click "2"
click "OK"
expect "Hard deal 42"

press Escape
press T
shot "continue"
click "Continue"
expect-state deal 42
