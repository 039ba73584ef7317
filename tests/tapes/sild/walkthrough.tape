inkey-tape 1
rom sild

# The walkthrough with one finger: no drag, no right button and no key.
click 128 96
click "Walkthrough"
shot "welcome"
click "OK"
expect "ADDING"
shot "adding"
click 20 124
click 160 100
expect-state piecesLeft 6
click 160 100
expect-state score 9

# The right piece in the right column, with the switch still on Add.
expect "REMOVING"
click 60 124
click 192 100
click 192 100
expect "The right place, the wrong move."
wait 2s
shot "corrected"
click "REMOVE" 1
click 192 100
click 192 100

expect "TRASHING"
click 100 124
wait 1s
shot "trashing"
click "TRASH"

expect "COMBOS"
click 100 124
click 192 100
click 192 100
expect "That is too far left."
expect "Put its middle on column 5."
shot "too-far-left"
click 208 100
click 208 100
wait 40
expect-state status "won"
shot "combo"
click "Play a deal"
expect-state piecesLeft 40
