# The worked example of the rules, played at one machine: cuts, an attack along, a Charge and two late joiners.
inkey-tape 1
rom gridscrabble
option open example.txt
file "example.txt" "gridscrabble 1\nremixes 10\nplayer Fox red\nplayer Owl cyan\n"

click "Everyone is here"
shot "empty"
click 52 68
expect-state cursor "E8 across"
expect "double letter"
type "gri"
expect "so far, but not yet a word"
type "d"
expect "Earns 21 = 7 x 3"
shot "preview"
press Enter
expect-state remix 0
shot "confirm"
press Enter
shot "landing"
wait 96
expect "Fox: GRID +21"
shot "entering"

# Owl enters on a first letter, which is no attack.
type "h8cat"
press Enter
shot "clash"
press Escape
type "dog\n\n"

# Elk joins, and cuts a G on green.
click "Menu"
shot "menu"
click "Join"
type "\n\n"
shot "joined"
click "Elk plays now"
expect-state turn "Elk"
type "e7 age"
expect "Cut! Fox -6"
shot "cut"
type "\n\n"

# Yak joins, and cuts GRID on its gold. Snap finds the place.
press Escape
type "j\n\n"
click "Yak plays now"
type "g5ski"
wait 96
shot "misplaced"
click "Snap"
expect-state cursor "G6 down"
expect "Cut! Fox -16"
type "\n\n"

type "pages\t"
expect "Earns 10 = 9 + 1"
expect "Swallow! Elk -7"
wait 96
shot "attack-along"
type "\n\n"

click "Skip"
shot "skip"
click "Yes!"
type "+\n"
type "g6salt\n\n"
type "+\n"

press Escape
click "Key and scores"
shot "key"
click "Done"
press Escape
click "Backups"
click "Goto"
type "4\n"
expect "Yak: SKI +15"
shot "backup"
click "Done"

# Ten letters, on one Charge.
type "h10gamekeeper"
shot "charged"
type "\n\n"
expect "That was the last remix"
until "Owl wins!"
expect-state scores {"Fox":9,"Owl":21,"Elk":-1,"Yak":19}
shot "result"
