inkey-tape 1
rom zx81-basic
option open "quilt.bas"

until "ANOTHER"
shot "first"
wait 10
press Enter
wait 588
shot "second"
