inkey-tape 2
rom sild
challenge "1 medium 65021"
day 2026-12-25
result p0 "Ann" "2a1 2a5 2r2 2a2 2r6 2r3 2a5 3r4 1a3 3a4 1a4 3a6 2t 2t 2a5 1t 1a6 1a5 1a5 1r7 1t 1a7 1t 2t 3t 3t 1t 1t 1a6 1a6 2a6 2a6 3a6"
result p1 "Bartholomew3" "1t 2t 1a1 1r6 2r2 1a2 1a5 2r3 3r4 2a3 2a5 2a4 2r6 3a4 3a5 1t 1a7 1a5 1a5 1r6 2t 1t 1t 1r6 3t 3t 1t 1t 1a6 1t 1t 1a6 1t 1t 1a6 2a6"
result p2 "Zoë" "1t 2t 3t 1t 1r6 1r2 1a1 1r4 2r3 1a2 1a5 1a4 1r6 1a4 1r5 2a4 2a7 2a5 2a5 2r6 1t 2t 2t 2r6 3a6 2a6 3t 3a6 1a6"
result p3 "Wałęsa" "1t 2t 3t 1t 2t 3t 1r6 1r4 2r2 2r3 1a2 2a1 2r6 3a5 2a4 3a4 3a7 3a4 3a5 3a5 1t 2t 2a6 3t 1t 1t 1t 1t 1a6 1a6 2a6 2a6 1t 1t 1t 1t 1a6"
result p4 "Дмитрий" "1t 2t 3t 1t 2t 3t 1t 2t 1r4 1r2 1a1 3a5 1a4 2a4 3a4 2a2 1t 1r3 1a5 1a6 2a6 2a6 1t 1r7 2t 2t 2a7 3t 3a3 3a6 3t 1t 1a6 1a6 1t 1t 1a6"
result p5 "Dee 🐟" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 1a1 3r2 3r3 3a3 3a2 1t 1a5 1a4 1a6 1r7 1t 1a5 1a6 2a5 3a5 3a5 1a5 1a6 3a6 1t 1t 1t 1t 1t 1t 1t 1a7"
result p6 "Eve" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 3r2 2a2 1a1 2r6 2a5 2r4 2r6 2r6 2r6 2a5 3a4 3a5 3a5 1t 1a7 2t 2a4 1a4 2a6 2a6 1t 1t 1a6 1t 1a6"
result p7 "Flo" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3r2 3a2 2r6 2r4 2r6 2r6 2r6 2a1 2a5 1a4 1a5 2a5 2a7 1t 1a4 1a6 2a4 2a6 1t 1t 1a6 3a6"
result p8 "Gus" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 1a1 1r2 1r3 3a2 1r4 1a5 2a4 2a6 1a6 2r7 2a5 1t 1a4 1a5 1a5 3a4 1a5 3a6 1a6 1t 1a6 1a7"
result p9 "Hal" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1a1 1r2 1r3 1a5 2a6 1a6 1r7 1t 1a5 1t 1a2 1a3 1a4 1t 1a4 2a4 1t 1a5 1a7 2a5 3a5 1t"
result p10 "Ivy" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 2r2 1r4 1a5 1a6 1r7 2a1 2a6 1t 1a2 1a3 1a4 1t 1a4 2a4 1t 1t 1a6 1a7 2t 3t"
result p11 "Jo" "1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 2t 3t 1t 1a5 2r2 1r4 2a6 2a1 2r7 2a2 2a3 2a4 3a6 3a4 2a4 1t 1t 1a6 1a7 3t 2t"
player b2 "Bob"

# A deal of the day with twelve results already, under long and odd names. The player gives up.
shot "invitation"
click "Start"
type "1tmg"
shot "give-up"
click "Give it up"
wait 2s
press Down
expect "You are"
shot "standings"
