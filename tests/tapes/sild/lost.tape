inkey-tape 1
rom sild
option level hard
option deal 585

# A deal lost by keys, and then shown.
press 1
press Right
press R
expect "Can't remove"
expect-state piecesLeft 40
expect-state score 0
shot "refused"

press 1
press Left
press R
press 3
press A
press 1
press A
press 1
press Right
press Right
press Right
press Right
press Right
press Right
press R
press 1
press Left
press Left
press Left
press Left
press R
press 1
press T
press 1
press T
press 1
press T
press 1
press R
press 1
press T
press 1
press A
press 1
press Right
press Right
press A
press 1
press Left
press Left
press Left
press R
press 1
press T
press 1
press Right
press Right
press Right
press Right
press R
press 1
press Right
press A
press 1
press T
press 1
press Left
press Left
press A
press 1
press T
press 1
press Right
press A

expect-state columns ["LCGPPLLL","CGPPLLL","CGPPLL","LLCGPPLL","LLCGPPLL","LCGPPLL","GPPLL"]
press M
click "Next deal"
shot "give-up"
click "Keep it"
type "1t1t1t1t1t1t1t1t1t1t1t1t1t1t1t1t1t1t2t3t"
wait 1s
expect-state status "lost"
expect-state piecesLeft 0
shot "result"

click "Show me"
wait 4s
shot "show-me"
until "Solved in 29 moves"
wait 2s
shot "shown"
click "Done"
expect-state status "lost"
