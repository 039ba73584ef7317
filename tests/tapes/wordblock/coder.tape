# A puzzle is written in the Coder, saved into the folder, and played.
inkey-tape 1
rom wordblock

double-click "Puzzle Coder"
until "Type a text"
shot "empty"
type "1984!"
click "Save…"
shot "refused"
click "OK"
press Cmd+A
type "A small beige box sat on the desk and said hello, and nobody in the room did any work for a week."
double-click 100 98
shot "typed"
click "Save…"
until "Save the puzzle as:"
type "Hello"
shot "save"
click "Save"
expect "saved as “Hello.puzzle”"
shot "saved"
press Cmd+Q
double-click "WORDBLOCK"
until "Welcome to"
press Cmd+O
double-click "Hello.puzzle"
type "a\ns\n"
expect-state score 1030
wait 1s
shot "played"
