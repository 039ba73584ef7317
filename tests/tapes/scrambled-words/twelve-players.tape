# A full table, with long names and names that the machine cannot print.
inkey-tape 2
rom scrambled-words
seed 5
challenge "1 ntsc assisted TOOMR CIEEP NOINU KCIUQ DOOLF YKCUL RETAW VELEL TNORF ZZAPI"
from p0 "Wolfgang Ama"
result p0 "Wolfgang Ama" "9 11 5 14 17 6 4 4 2 14"
result p1 "李雷" "19 11 3 9 18 19 13 10 7 5"
result p2 "Zoë" "10 8 2 10 10 8 7 11 11 13"
result p3 "Łukasz" "4 12 14 18 9 7 9 17 10 4"
result p4 "O'Neil" "61 61 17 61 8 3 8 17 26 8"
result p5 "🙂" "61 61 17 5 11 11 17 8 11 11"
result p6 "Maximilianus" "5 5 8 8 61 61 3 3 3 11"
result p7 "Di" "26 8 17 17 26 11 26 8 5 26"
result p8 "Eve" "5 3 11 5 26 26 11 8 5 8"
result p9 "Flo" "11 26 17 8"
result p10 "Großfuß" "26 17 5 8 3 61 3 26 5 8"
player me

shot "invitation"
press Enter
until "TIME"
wait 3s
type "MOTOR"
until "ROUND"
until "TIME"
wait 18s
type "PIECE"
until "ROUND"
until "TIME"
wait 27s
type "UNION"
until "ROUND"
until "TIME"
wait 2s
type "QUICK"
until "ROUND"
until "TIME"
wait 9s
type "FLOOD"
until "ROUND"
until "TIME"
wait 12s
type "LUCKY"
until "ROUND"
until "TIME"
wait 4s
type "WATER"
until "ROUND"
until "TIME"
wait 45s
type "LEVEL"
until "ROUND"
until "TIME"
wait 6s
type "FRONT"
until "ROUND"
until "TIME"
wait 8s
type "PIZZA"
until "TOTAL"
shot "first-page"
press M
press M
press M
shot "last-page"
press P
until "TIME"
shot "practice"
