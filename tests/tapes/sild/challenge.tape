inkey-tape 2
rom sild
challenge "1 medium 65021"
from a1 "Ann"
result a1 "Ann" "1t 2t 1a1 1r6 2r2 1a2 1a5 2r3 3r4 2a3 2a5 2a4 2r6 3a4 3a5 1t 1a7 1a5 1a5 1r6 2t 1t 1t 1r6 3t 3t 1t 1t 1a6 1t 1t 1a6 1t 1t 1a6 2a6"
result c3 "Zoë" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 3r2 2a2 1a1 2r6 2a5 2r4 2r6 2r6 2r6 2a5 3a4 3a5 3a5 1t 1a7 2t 2a4 1a4"
player b2 "Bob"

# A challenge from its invitation to its results, and into the list.
expect "Ann challenges you!"
shot "invitation"
click "Start"
shot "start"
click "MENU"
shot "menu"
click "Carry on"

drag 20 124 to 36 160
drag 20 124 to 36 160
right-drag 20 124 to 192 104
drag 20 124 to 192 104
right-drag 20 124 to 224 104
drag 20 124 to 36 160
drag 20 124 to 144 104
right-drag 20 124 to 208 104
drag 20 124 to 36 160
right-drag 20 124 to 208 104
drag 20 124 to 208 104
drag 20 124 to 36 160
right-drag 20 124 to 224 104
drag 20 124 to 192 104
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 192 104
right-drag 20 124 to 160 104
drag 20 124 to 36 160
drag 20 124 to 208 104
drag 20 124 to 36 160
drag 20 124 to 224 104
drag 20 124 to 160 104
drag 20 124 to 208 104
drag 20 124 to 36 160
drag 20 124 to 224 104
drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 224 104
drag 20 124 to 240 104
wait 2s
shot "verdict"
click "Results"
wait 2s
shot "standings"
click "Zoë"
click "Watch"
wait 50s
expect "Zoë gave up"
wait 2s
shot "watched"
click "Done"
click "Practise"
expect "PRACTICE"
shot "practice"
type "mt"
click "Play"
type "msmt"
click "Challenges"
shot "list"
click "Delete"
shot "delete"
click "Delete it"
expect "Medium deal 65021"
