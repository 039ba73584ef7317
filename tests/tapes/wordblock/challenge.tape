# A challenge arrives with two results. It is played, compared, practised and found again in the list.
inkey-tape 2
rom wordblock
challenge "v1 Puzzle 1"
from a1 "Ann"
result a1 "Ann" "TE.....x...............q......................"
result c3 "Wałęsa" "AEIO..zxq"
player b2 "Bob"

wait 1s
expect "Ann challenges you to"
expect-state shown ""
shot "cover"
click "Start"
type "t e h "
wait 1s
shot "playing"
type "c\na\ns\na\no\nn\nm\na\nn\no\nn\nc\na\ni\nr\nn\no\nn\nl\nr\na\ni\nw\na\ns\nr\ny\ni\nn\ng\no\nw\nr\ni\n"
expect-state status "solved"
wait 1s
shot "solved"
click "Results"
wait 2s
shot "results"
click "Practise"
expect "Practice: Puzzle 1"
press Cmd+L
shot "list"
press Escape
press Cmd+Q
double-click "System Folder"
until "WORDBLOCK Scores"
shot "system-folder"
