# The desktop: its menus, a folder, dragging a window, the Read Me and a coded puzzle in the viewer.
inkey-tape 1
rom wordblock

move 300 220
shot "start"
click "WORDBLOCK Puzzles"
click "File"
move 70 28
shot "menu"
click "Open"
until "48 items"
move 250 167
button-down left
move 270 110
shot "dragging"
button-up left
shot "folder"
double-click "Puzzle 1"
until "WORDBLOCK PUZZLE 1"
expect-no "cat"
shot "coded-text"
press Cmd+W
drag "View" to "by Name"
until "document"
wait 30
click 442 109
shot "by-name"
press Cmd+W
double-click "Read Me"
until "BUYING"
shot "read-me"
press End
expect "YOUR OWN PUZZLES"
click 28 37
until "Trash"
click "▣"
click "Control Panel"
click "Colour"
shot "control-panel"
click "OK"
expect-state display "colour"
shot "colour"
