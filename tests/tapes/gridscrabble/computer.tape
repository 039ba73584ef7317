# The default game: Enter, three times over, starts one against the gentlest computer.
inkey-tape 1
rom gridscrabble
seed 1

press Enter
press Enter
press Enter
type "jukebox\n\n"
wait 30
expect "Owl is thinking"
shot "thinking"
wait 20
expect-state remix 2
wait 96
shot "answered"

# The next word is begun before the computer has moved.
type "+\npock"
shot "typing-ahead"
until "Remix 5"
expect-state word "POCK"
