# QuickHelp, About, and the Help database with its Find.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

press Shift+Ctrl+A
expect "unofficial recreation"
shot "about"
press Enter
press Ctrl+I
shot "quick-help"
click "More Help"
shot "first-topic"
click "Next"
click "Page down"
shot "example-grid"
click "Scoring"
shot "table"
click -30 170
shot "zoomed-in"
click -30 220
type "supertot\n"
expect "1/1"
shot "found"
type "xyzzy\n"
expect "Not found"
press Backspace
press Enter
expect "1/17"
click "Go back"
expect "New Game"
