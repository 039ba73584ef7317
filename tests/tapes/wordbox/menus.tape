# The menus, by keys and by pen; the silkscreen; the clock; Exit and the System screen.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

click -30 20
shot "file"
click "Game"
click "Pause game"
expect "This item is not available"
shot "not-available"
wait 2s
press Right
shot "players"
press Right
shot "view"
click "Tools"
click "Volume"
shot "submenu"
click "Loud"
shot "chosen"
wait 16
expect-no "Tools"

click 605 205
expect "3:40 Fri 4"
click "WordBox"
shot "tasks"
click "System"
click "Go to"
expect "WordBox is still open"
click 600 260
expect "New Game"

press Ctrl+N
drag "New Game Options" to 200 30
shot "dragged-dialog"
click "AutoAccept"
click "Start Game"
type "cares\n"
press Ctrl+E
expect-state screen "system"
wait 600s
shot "system"
click "WordBox"
expect "Paused"
expect-state players.0.score 2
