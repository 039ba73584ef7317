inkey-tape 1
rom zx81-basic
option open "bedtime.bas"

until "NIGHT 1 OF 5"
wait 30
press F
wait 150
press G
wait 150
until "PRESS"
expect "GOOD NIGHT"
wait 20
press Enter
until "NIGHT 2 OF 5"
wait 30
press D
wait 150
press F
wait 150
press J
wait 150
until "PRESS"
expect "GOOD NIGHT"
wait 20
press Enter
until "NIGHT 3 OF 5"
wait 30
shot "puzzle"
press F
wait 150
press J
wait 150
press K
wait 150
press O
wait 150
until "PRESS"
expect "GOOD NIGHT"
wait 20
press Enter
until "NIGHT 4 OF 5"
wait 30
press C
wait 150
press D
wait 150
press F
wait 150
press J
wait 150
press K
wait 150
until "PRESS"
expect "GOOD NIGHT"
wait 20
press Enter
until "NIGHT 5 OF 5"
wait 30
press A
wait 150
press H
wait 150
press J
wait 150
press M
wait 150
until "PRESS"
expect "GOOD NIGHT"
expect "ALL 5 DONE"
shot "asleep"
wait 20
press Enter
until "NIGHT 1 OF 5"
wait 30
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
press A
wait 120
until "SUNRISE"
