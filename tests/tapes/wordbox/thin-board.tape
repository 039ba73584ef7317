# The first roll of this seed has only 10 words, so it is rolled again.
inkey-tape 1
rom wordbox
seed 1374
press Ctrl+N
click "AutoAccept"
click "Start Game"
expect-state screen "playing"
expect-no "U A A E O"
