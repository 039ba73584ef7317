# Text from outside meets the Mac's characters in the Coder.
inkey-tape 2
rom wordblock

double-click "Puzzle Coder"
until "Type a text"
paste "Wałęsa met Erdoğan\tfor 1½ hours, in a room with no chairs.\nNeither sat."
shot "changed"
click "OK"
paste " Bravo 🎉"
shot "refused"
click "OK"
expect "Its lines run on"
shot "lines"
