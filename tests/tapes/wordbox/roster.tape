# Adding, listing and deleting players, and the names that are refused.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

press Ctrl+D
expect "Guest is the only player"
press Ctrl+A
press Enter
expect "Please type a name"
type " GUEST \n"
expect "Guest is already here"
shot "duplicate"
press Escape
press Ctrl+A
type "Ann\n"
press Ctrl+A
type "Bob\n"
press Ctrl+A
type "Cleo\n"
press Ctrl+A
type "Dmitri\n"
press Ctrl+A
type "Eve\n"
press Ctrl+A
type "Françoise\n"
press Ctrl+A
type "Gus\n"
press Ctrl+A
type "Hal\n"
press Ctrl+A
type "Ivy\n"
press Ctrl+A
type "Jo\n"
wait 2s
press Ctrl+L
expect "11 of 100"
shot "list"
press Enter
press Ctrl+D
shot "delete"
press Tab
type "h"
shot "long-pop-up"
press Enter
click "Delete"
expect "Hal deleted"
shot "deleted"
