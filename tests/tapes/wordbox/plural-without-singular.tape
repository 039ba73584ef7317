# INTRO scores, as INTROS does.
inkey-tape 1
rom wordbox
option board INTRO/XXXXS/XXXXX/XXXXX/XXXXX
press Ctrl+N
click "AutoAccept"
click "Start Game"
type "intros\n"
expect-state verdict "good"
type "intro\n"
expect-state verdict "good"
