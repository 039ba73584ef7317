inkey-tape 1
rom sild
option level medium
option deal 636

# A deal won with the mouse.
shot "start"

move 20 124
button-down left
move 100 90
shot "carrying"
move 160 104
shot "add-outline"
button-up left
wait 11
expect "went over the top"
shot "overflow"
wait 1s


move 100 124
button-down right
move 224 104
shot "remove-outline"
button-up right
wait 5
shot "burst"
wait 1s

drag 20 124 to 224 104
right-drag 100 124 to 176 104
drag 20 124 to 224 104
drag 20 124 to 176 104

move 20 124
button-down left
move 36 160
shot "trash-outline"
button-up left
wait 1s

drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 224 104
drag 20 124 to 36 160
right-drag 20 124 to 144 104
drag 20 124 to 36 160
right-drag 20 124 to 240 104
drag 20 124 to 36 160
drag 20 124 to 240 104
drag 20 124 to 36 160
drag 20 124 to 224 104
right-drag 20 124 to 192 104
right-drag 20 124 to 160 104
drag 20 124 to 36 160
drag 20 124 to 144 104
drag 20 124 to 160 104
wait 30
expect "Combo! 2 columns at once: +40"
expect-state score 37
shot "combo"

drag 20 124 to 36 160
drag 20 124 to 36 160
drag 20 124 to 192 104
drag 20 124 to 36 160
drag 20 124 to 224 104
drag 20 124 to 208 104
wait 2s
expect-state status "won"
expect-state score 122
expect "your best score on medium"
shot "result"

click "Menu"
shot "menu"
click "Share this deal"
press M
click "Title screen"
click "Scores"
expect "122 in deal 636"
shot "scores"
