# Missed Words does not offer HIMS, and marks WEER as rare.
inkey-tape 1
rom wordbox
option board HIMSX/XXXXX/XXXXX/XXXXX/WEERX
option minutes 1
press Ctrl+N
click "AutoAccept"
click "Start Game"
wait 65s
press Escape
press Ctrl+M
expect-state screen "missed"
expect-no "HIMS"
expect "WEER rare"
