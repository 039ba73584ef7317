# Twelve results, in colour, with names that are long or that the Mac cannot spell. One is the player's own.
inkey-tape 2
rom wordblock
option display colour
challenge "v1 Puzzle 1"
result p0 "Ann" "..................................................................."
result p1 "Bartholomew1" "....................z..............................................."
result p2 "WWWWWWWWWWWW" "...z...z............................................................."
result p3 "Жанна" "ZQJXV..................................................................."
result p4 "Zoë 🎈" "Z..................................................................."
result p5 "Dee" "Q..................................................................."
result p6 "Eve" "..............................z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z.z."
result p7 "Flo" "ZQ..................................................................."
result p8 "Gus" "........."
result p9 "Hal" "AEIOUB"
result p10 "Ivy" ""
result p11 "Jo" "..zq................................................................."
player p5 "Dee"

wait 2s
expect "Ann wins!"
shot "results"
