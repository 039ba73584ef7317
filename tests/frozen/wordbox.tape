inkey-tape 1
rom wordbox
revision 1
machine-revision 1
seed 2026
clock 2026-12-25 09:30:00

key-down Ctrl+A
wait 2
key-up Ctrl+A
wait 2
key-down Z
wait 2
key-up Z
wait 2
key-down o
wait 2
key-up o
wait 2
key-down "ë"
wait 2
key-up "ë"
wait 2
key-down Enter
wait 2
key-up Enter
wait 2
key-down Ctrl+K
wait 2
key-up Ctrl+K
wait 2
key-down Left
wait 2
key-up Left
wait 2
key-down Enter
wait 2
key-up Enter
wait 2
key-down Shift+Ctrl+S
wait 2
key-up Shift+Ctrl+S
wait 2
key-down Enter
wait 2
key-up Enter
wait 2
key-down Ctrl+N
wait 2
key-up Ctrl+N
wait 2
key-down 1
wait 2
key-up 1
wait 2
key-down Enter
wait 2
key-up Enter
wait 2
key-down Enter
wait 2
key-up Enter
wait 2
key-down Enter
wait 2
key-up Enter
wait 2
key-down Ctrl+U
wait 2
key-up Ctrl+U
wait 302
key-down Escape
sync e9558c95
wait 2
key-up Escape
wait 2
key-down S
wait 2
key-up S
wait 2
key-down I
wait 2
key-up I
wait 2
key-down T
wait 2
key-up T
wait 2
key-down E
wait 2
key-up E
wait 2
key-down Enter
wait 2
key-up Enter
wait 302
move 457 204
sync e3d0b738
button-down left
wait 2
move 457 168
wait 2
move 421 168
wait 2
move 457 132
wait 2
move 421 96
wait 2
button-up left
wait 302
key-down Escape
wait 2
key-up Escape
wait 2
key-down S
wait 2
key-up S
wait 2
key-down I
sync 8f85857f
wait 2
key-up I
wait 2
key-down R
wait 2
key-up R
wait 2
key-down E
wait 2
key-up E
wait 2
key-down E
wait 2
key-up E
wait 2
key-down Enter
wait 2
key-up Enter
wait 302
move 385 60
sync dd6b77c8
button-down left
wait 2
move 385 96
wait 2
move 421 60
wait 2
move 457 96
wait 2
move 457 60
wait 2
move 493 60
wait 2
button-up left
wait 302
move 457 204
button-down left
wait 2
move 457 168
wait 2
move 421 168
wait 2
move 457 132
sync ef8bdaeb
wait 2
move 421 96
wait 2
button-up left
wait 302
move 529 204
button-down left
wait 2
move 529 168
wait 2
move 493 204
wait 2
move 457 204
wait 2
move 457 168
wait 2
button-up left
wait 302
move 457 132
sync 009b74e7
button-down left
wait 2
move 493 96
wait 2
move 457 60
wait 2
move 493 60
wait 2
button-up left
wait 302
move 529 204
button-down left
wait 2
move 493 204
wait 2
move 457 168
wait 2
move 457 204
wait 2
button-up left
wait 302
key-down Escape
sync 8c526139
wait 2
key-up Escape
wait 2
key-down R
wait 2
key-up R
wait 2
key-down E
wait 2
key-up E
wait 2
key-down T
wait 2
key-up T
wait 2
key-down I
wait 2
key-up I
wait 2
key-down E
wait 2
key-up E
wait 2
key-down Enter
wait 2
key-up Enter
wait 302
move 421 132
sync 50eec966
button-down left
wait 2
move 457 168
wait 2
move 457 204
wait 2
move 493 204
wait 2
button-up left
wait 302
move 493 60
button-down left
wait 2
move 457 60
wait 2
move 421 60
wait 2
move 385 60
wait 2
button-up left
wait 302
move 493 132
sync b62d6fba
button-down left
wait 2
move 529 96
wait 2
move 529 132
wait 2
move 529 168
wait 2
move 493 204
wait 2
move 529 204
wait 2
button-up left
wait 302
key-down Ctrl+N
wait 2
key-up Ctrl+N
wait 302
key-down 1
sync 1c8c0f3b
wait 2
key-up 1
wait 2
key-down Enter
wait 2
key-up Enter
wait 302
key-down Enter
wait 2
key-up Enter
wait 302
key-down Enter
sync 505d6c15
wait 2
key-up Enter
wait 302
key-down Ctrl+U
wait 2
key-up Ctrl+U
wait 302
key-down Ctrl+R
sync 8e92fc4e
wait 2
key-up Ctrl+R
wait 302
key-down Ctrl+R
wait 2
key-up Ctrl+R
wait 302
move 457 132
sync b5b85fb9
button-down left
wait 2
move 421 132
wait 2
move 457 96
wait 2
move 493 96
wait 2
move 529 132
wait 2
button-up left
wait 302
move 493 60
button-down left
wait 2
move 529 60
wait 2
move 493 96
wait 2
move 457 60
wait 2
move 421 96
sync f92cb576
wait 2
move 457 96
wait 2
move 457 132
wait 2
move 493 168
wait 2
button-up left
wait 302
sync b050689b
