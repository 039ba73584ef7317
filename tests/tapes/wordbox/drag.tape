# The DRAG method, right-handed, on Bold Flat cubes.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

press Ctrl+N
click "AutoAccept"
click "Start Game"
expect-state board "DNFEE/ORSAR/EQSCT/LTENP/ENDEI"

move 457 60
button-down left
move 421 96
move 385 132
move 421 132
move 457 168
move 493 168
move 529 132
expect-state entry "FREQUENT"
shot "mid-word"
button-up left
expect-state players.0.score 8

# Going back a cube undoes its letter.
move 493 132
button-down left
move 493 96
move 529 96
move 493 60
move 457 96
move 493 60
expect-state entry "CARE"
button-up left

# One stroke with no stop between its ends takes every cube on the way.
drag 385 60 to 529 204
expect "DRSNI is not a word"

# A menu hides the grid and stops the clock, and drops a word that the pen is still on.
move 421 132
button-down left
move 457 168
move 493 204
move 493 168
press Menu
button-up left
expect-no "L T E N P"
wait 30s
shot "menu-hides-grid"
press Escape
expect "L T E N P"
expect-state seconds 0
expect-state players.0.words ["FREQUENT", "CARE"]

type "nectar\ncastle\nrelents\nrequest\nsequel\nerased\nfacets\ntraces\nascend\ninsect\nactress\n"
shot "long-list"
