# Equal scores, under the longest names, with a best score that stands.
inkey-tape 1
rom scrambled-words
seed 7
file "best-score" "{\"inkey\":1,\"data\":{\"name\":\"RICK\",\"score\":600}}"

press Enter
type "Wolfgang Amadeus\n"
type "Hildegard von Bingen\n"
shot "ready"
until "TIME"
wait 1s
type "STOCK"
until "ROUND"
until "TIME"
wait 1s
type "HEAVY"
until "ROUND"
until "TIME"
wait 1s
type "AWAKE"
until "ROUND"
until "TIME"
wait 1s
type "WATER"
until "ROUND"
until "TIME"
wait 1s
type "SWEET"
until "ROUND"
until "TIME"
wait 1s
type "HOBBY"
until "ROUND"
until "TIME"
wait 1s
type "LUCKY"
until "ROUND"
until "TIME"
wait 1s
type "CRAFT"
until "ROUND"
until "TIME"
wait 1s
type "POWER"
until "ROUND"
until "TIME"
wait 1s
type "FRESH"
until "ROUND"
until "TIME"
wait 1s
type "FUDGE"
until "ROUND"
until "TIME"
wait 1s
type "MODEL"
until "ROUND"
until "TIME"
wait 1s
type "PARTY"
until "ROUND"
until "TIME"
wait 1s
type "STOCK"
until "ROUND"
until "TIME"
wait 1s
type "BRICK"
until "ROUND"
until "TIME"
wait 1s
type "MOUTH"
until "ROUND"
until "TIME"
wait 1s
type "WORLD"
until "ROUND"
until "TIME"
wait 1s
type "WHOLE"
until "ROUND"
until "TIME"
wait 1s
type "CRAFT"
until "ROUND"
until "TIME"
wait 1s
type "WOMAN"
until "IT IS A DRAW"
expect-state scores [590,590]
shot "result"
press Y
expect-state wordsPlayed 0
expect "WORD 1 OF 10"
