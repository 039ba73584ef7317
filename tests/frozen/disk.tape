inkey-tape 2
rom scrambled-words
revision 1
machine-revision 1
seed 4
file "old" "\u0001"

key-down Enter
wait 2
key-up Enter
wait 2
disk "notes" "Zoë was here"
disk "bytes" AP8=
disk "old"
wait 5
# parts1 9 a124 22f5 df21 59bb 4239 e180 5701
sync 4e3c0b26
