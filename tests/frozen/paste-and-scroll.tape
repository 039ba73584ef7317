inkey-tape 2
rom wordbox
revision 1
machine-revision 2
option shortcuts alt
option clipboard host

key-down Ctrl+A
wait 2
key-up Ctrl+A
wait 2
key-down Ctrl+V
wait 2
key-up Ctrl+V
wait 22
paste "Łucja\t½\n"
key-down Enter
wait 2
key-up Enter
wait 2
key-down Shift+Ctrl+H
wait 2
key-up Shift+Ctrl+H
wait 2
scroll 420 150 4
wait 10
scroll 420 150 -1
move 420 12
button-down left
wait 2
button-up left
wait 2
sync aeb63bb2
