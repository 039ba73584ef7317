# A damaged file and one from a newer version are reported and set aside. The rest loads.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00
file "prefs.json" "{\"inkey\":1,\"data\":{\"volume\":"
file "high-scores.json" "{\"inkey\":2,\"data\":{}}"
file "roster.json" "{\"inkey\":1,\"data\":[{\"name\":\"Ada\",\"hand\":\"Left\"}]}"

expect "prefs.json is damaged"
shot "damaged"
click "OK"
expect "high-scores.json is from a newer WordBox"
click "OK"
press Ctrl+L
expect "Ada Left handed"
