inkey-tape 1
rom spectrum-basic
option open "rose-window.bas"

until "Key: next"
shot "two"
wait 5
press Enter
until "The 3 times"
until "Key: next"
wait 5
press Enter
until "The 6 times"
until "Key: next"
shot "times-6"
wait 5
press Enter
until "The 41 times"
until "Key: next"
wait 5
press Enter
until "The 29 times"
until "Key: next"
wait 5
press Enter
until "The 62 times"
until "Key: next"
wait 5
press Enter
until "The 49 times"
until "Key: next"
shot "times-49"
wait 5
press Enter
until "The 4 times"
until "Key: next"
until "The 2 times"
