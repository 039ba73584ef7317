# Tapping C, A, R, E one at a time, in the default DRAG mode.
inkey-tape 1
rom wordbox
seed 124

press Ctrl+N
click "AutoAccept"
click "Start Game"
click 493 132
click 493 96
click 529 96
click 493 60
expect-no "too short"
expect "Drag through the letters"
shot "advice"
drag 493 132 to 493 96 to 529 96 to 493 60
expect "CARE scores 1"
