# A first game on the help file's grid: three OKs, each kind of verdict, and every display afterwards.
inkey-tape 1
rom wordbox
seed 12345
clock 1998-09-04 09:00:00
option board ANTSI/ORULT/OBDEA/HKEPS/IRNES

shot "welcome"
press Ctrl+N
shot "new-game"
click "OK"
shot "players"
click "OK"
shot "handedness"
click "OK"
expect-no "A N T S I"
shot "ready"
click "Start Game"
expect "A N T S I"
type "keep"
shot "typing"
type "s"
press Enter
expect-state players.0.score 2
expect "KEEPS scores 2"
shot "first-word"

type "keeps\n"
expect "KEEPS is a duplicate"
type "ant\n"
expect "ANT is too short"
type "slept\n"
expect "SLEPT is not in the grid"
shot "not-in-the-grid"
type "orul\n"
expect "ORUL is not a word"
type "book\nrules\nseats\n"
expect-state players.0.words ["KEEPS", "BOOK", "RULES", "SEATS"]

click "Rotate"
expect "I H O O A"
wait 170s
shot "rotated-and-hurrying"
click "Pause"
expect-no "I H O O A"
wait 60s
shot "paused"
click "Unpause"
until "Game over"
expect-state players.0.score 7
wait 2s
shot "scores"
click "Missed Words"
press Down
shot "missed"
click "Words"
shot "words"
click "High Scores"
expect-no "Guest"
shot "no-high-scores"
