inkey-recording 1

inkey-tape 1
rom sild
revision 1
machine-revision 1
seed 102
clock 2026-01-02 03:04:05

key-down f
key-up f
key-down e
wait 2
key-up e
wait 2
key-down p
wait 2
key-up p
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 20 124
button-down left
wait 2
move 240 104
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 160 164
button-down left
wait 2
button-up left
wait 2
move 20 124
button-down left
wait 2
button-up left
wait 2
move 144 104
button-down left
wait 2
button-up left
wait 2
button-down left
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 20 124
button-down left
wait 2
move 208 104
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
key-down 1
wait 2
key-up 1
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Right
wait 2
key-up Right
wait 2
key-down Right
wait 2
key-up Right
wait 2
key-down Right
wait 2
key-up Right
wait 2
key-down Right
wait 2
key-up Right
wait 2
key-down Right
wait 2
key-up Right
wait 2
key-down a
wait 2
key-up a
wait 32
key-down f
# parts1 254 5fd2 5f92 ba16 6146 54f4 3253 a651 3a93 3608 0a3d 7d5f
sync 1191d78a
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 20 124
button-down left
wait 2
move 240 104
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
key-down 1
wait 2
key-up 1
wait 2
key-down t
wait 2
key-up t
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 20 124
button-down left
wait 2
button-up left
wait 2
move 36 160
button-down left
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 224 164
button-down left
wait 2
button-up left
wait 2
move 20 124
button-down left
wait 2
button-up left
wait 2
move 160 104
button-down left
wait 2
button-up left
wait 2
button-down left
wait 2
button-up left
wait 32
# parts1 428 21d8 5f92 ba16 6146 54f4 3253 1e7d 76a0 2590 9e4c 7d5f
sync 03430892

inkey-tape 1
rom sild
revision 1
machine-revision 1
seed 103
clock 2026-01-02 03:04:05
file "sild-settings" "{\"inkey\":1,\"data\":{\"level\":\"easy\"}}"
file "sild-game" "{\"inkey\":1,\"data\":{\"level\":\"easy\",\"deal\":5607,\"first\":true,\"position\":{\"pattern\":[\"GGGPGGGG\",\"PGGPPPGG\",\"PGPPPGPG\",\"GPPPPPPP\",\"PGPPPGPG\",\"PGGPPPGG\",\"GGGPGGGG\"],\"columns\":[\"GGGPGGGG\",\"PPPPGG\",\"GPPPGPG\",\"PPPPPP\",\"GPPPGPGP\",\"GG\",\"GGGGP\"],\"box\":[{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"G\"}],\"supply\":[{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#/#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#/#\",\"colour\":\"P\"},{\"shape\":\"#/#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#/#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"##\",\"colour\":\"G\"},{\"shape\":\"#/#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"##\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"P\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#\",\"colour\":\"G\"},{\"shape\":\"#/#\",\"colour\":\"P\"}],\"paid\":[0],\"score\":2}}}"
file "sild-scores" "{\"inkey\":1,\"data\":{\"easy\":{\"tried\":[5607],\"best\":[]},\"medium\":{\"tried\":[],\"best\":[]},\"hard\":{\"tried\":[],\"best\":[]}}}"

key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 224 164
button-down left
wait 2
button-up left
wait 2
move 20 124
button-down left
wait 2
button-up left
wait 2
move 160 104
button-down left
wait 2
button-up left
wait 2
button-down left
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 160 164
button-down left
wait 2
button-up left
wait 2
move 20 124
button-down left
wait 2
button-up left
wait 2
move 160 104
button-down left
wait 2
button-up left
wait 2
button-down left
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 20 124
button-down left
wait 2
move 176 104
wait 2
button-up left
wait 32
key-down f
key-up f
key-down Up
wait 2
key-up Up
wait 2
move 160 164
button-down left
wait 2
button-up left
wait 2
move 20 124
button-down left
wait 2
button-up left
wait 2
move 192 104
button-down left
wait 2
button-up left
wait 2
button-down left
wait 2
button-up left
wait 32
# parts1 190 1733 a8c3 ba16 6146 54f4 3253 abb6 3a93 f977 74a3 7d5f
sync 5875ecf2
