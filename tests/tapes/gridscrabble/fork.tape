# Cy answers Ann's link. So did Bob, whose copy then arrives, and after it an old one.
inkey-tape 2
rom gridscrabble
challenge "gridscrabble 2\nid demo1\nlexicon 2\nremixes 10 each\nplayer Ann red\nAnn E8 across GRID\n"
from a1 "Ann"
player c3 "Cy"

expect "Ann sent this chain."
shot "who"
click "Join"
expect "for Cy"
type "\n\n"
expect "It is your turn"
shot "news"
type "\nh8dew\n\n"

file "Ann-Bob.txt" "gridscrabble 2\nid demo1\nlexicon 2\nremixes 10 each\nplayer Ann red\nAnn E8 across GRID\nplayer Bob yellow\nBob G6 down SKI\nAnn E6 down MUGS\n"
shot "fork"
click "Play mine on top of theirs"
expect-state remix 4

file "Ann.txt" "gridscrabble 2\nid demo1\nlexicon 2\nremixes 10 each\nplayer Ann red\nAnn E8 across GRID\n"
shot "older"
click "OK"

file "Ann-Dee.txt" "gridscrabble 2\nid demo1\nlexicon 2\nremixes 10 each\nplayer Ann red\nAnn E8 across GRID\nplayer Bartholomew yellow\nBartholomew G8 down INK\nAnn skip\nBartholomew skip\nAnn skip\n"
shot "fork-illegal"
click "Keep mine"

click "Menu"
click "Backups"
shot "branches"
click "Cy: DEW"
shot "branch"
click "Done"

file "Fox-Owl.txt" "gridscrabble 1\nremixes 2\nplayer Fox red\nplayer Owl cyan\nFox E8 across QUIZ\nOwl skip\n"
click "Done"
file "six.txt" "gridscrabble 1\nplayer Bartholomew blue\nplayer \"Zoë Müller\" red\nplayer Christopher green\nplayer Hippopotamus cyan\nBartholomew E8 across MAWKISH\n"
click "2 Zoë Müller"
click "Next"
wait 25
shot "heavy-letters"
click "Menu"
click "Quit"
click "Load"
shot "load"
click "Delete"
click "2 Ann, Bob and Cy"
shot "delete"
