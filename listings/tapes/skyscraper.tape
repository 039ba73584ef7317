inkey-tape 1
rom zx81-basic
option open "skyscraper.bas"

until "DROPS"
wait 78
press Enter
wait 93
press Enter
wait 139
press Enter
wait 103
press Enter
wait 106
press Enter
wait 146
press Enter
wait 118
press Enter
wait 127
press Enter
wait 155
press Enter
wait 125
press Enter
wait 70
shot "building"
wait 100
press Enter
wait 137
press Enter
wait 148
press Enter
wait 180
press Enter
until "AGAIN"
expect "TOPPED OUT"
shot "topped-out"
wait 30
press Enter
until "DROPS"
wait 141
press Enter
until "MISSED. FLOORS BUILT: 0"
