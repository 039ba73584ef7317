# A chain arrives as a file: pick a name, catch up, play and send. Then bad files are dropped in.
inkey-tape 1
rom gridscrabble
option open Fox-Owl.txt
file "Fox-Owl.txt" "gridscrabble 1\nplayer Fox red\nplayer Owl cyan\nplayer Elk yellow\nplayer Yak green computer 1\nFox E8 across GRID\nOwl H8 down DOG\nElk E7 down AGE\nYak G6 down SKI\n"

expect-state scores.Fox -1
shot "who"
click "4 Yak"
expect "Yak is a computer"
click "OK"
click "1 Fox"
expect "News 1/3. You lost 22 points"
click "Next"
expect "Elk: AGE +6, Fox -6"
shot "news"
click "Next"
click "Next"

type "pages\t\n\n"
expect-state screen "waiting"
wait 96
shot "waiting"
click "Send"

file "cheat.txt" "gridscrabble 1\nplayer Fox red\nplayer Owl cyan\nplayer Elk yellow\nplayer Yak green computer 1\nFox E8 across GRID\nOwl H8 down DOG\nElk E7 down AGE\nYak G6 down SKI\nOwl A1 across QUIZ"
expect "cheat.txt, line 10: remix 5"
shot "illegal-file"
click "OK"
expect-state remix 5

click "Menu"
click "Quit"
shot "continue"
click "Load"
shot "load"
