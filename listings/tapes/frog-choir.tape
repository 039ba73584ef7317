inkey-tape 1
rom spectrum-basic
option open "frog-choir.bas"

until "GERALD!"
until "BRAAAP"
wait 5
shot "gerald"
until "Your turn"
press 5
until "la"
shot "conducting"
