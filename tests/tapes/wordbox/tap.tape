# The TAP method, left-handed, on Thin Highlighted cubes and Unlimited time.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

press Ctrl+K
expect-no "Player is"
shot "prefs"
click "Bold Flat"
shot "pop-up"
click "Thin Highlighted"
press Down
press End
press Down
press Right
press Down
press End
press Down
type "s"
click "OK"

press Ctrl+N
type "u"
click "OK"
click "OK"
press Right
click "OK"
expect-no "Stop Game"
click "Start Game"
expect-no "Stop Game"
click 71 90
click 29 132
click 71 132
click 113 174
click 113 132
click 71 174
shot "mid-word"
# A tap on the last cube takes it back, and one on a distant cube does nothing.
click 71 174
click 197 48
expect-state entry "REQUES"
type "t"
click "Enter Word"
expect-state players.0.words ["REQUEST"]

wait 75s
click "Pause"
shot "paused-with-stop-game"
click "Unpause"
click "Prefs"
shot "prefs-in-a-game"
click "Cube Select Method"
press Right
click "Cube Spacing"
press Home
click "Cube Select Region"
press Left
click "Player is"
press Left
click "OK"
expect-no "Enter Word"
move 489 164
button-down left
move 457 164
move 489 132
move 521 132
move 489 100
move 521 100
expect-state entry "NECTAR"
shot "no-spacing-right-handed"
button-up left
click "Stop Game"
expect "in 1:15"
expect-no "HiScore!"
shot "time-taken"
