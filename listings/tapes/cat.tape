inkey-tape 1
rom zx81-basic
option open "cat.bas"

until "BE FIRM"
wait 2
type "sit\n"
until "PERFECTLY"
wait 12
type "come here\n"
until "TALKING TO"
wait 11
type "roll over\n"
until "WERE OUT"
wait 6
type "fetch\n"
until "SOME FISH"
wait 20
shot "unmoved"
type "get off the sofa\n"
until "THE TABLE"
wait 282
type "bad cat\n"
until "WOBBLED"
wait 11
type "please\n"
until "VERY LIKE"
wait 30
type "have some fish\n"
until "GOOD HUMAN"
wait 10
shot "trained"
