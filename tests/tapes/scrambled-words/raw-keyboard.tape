# The real keyboard: a held key fills slot after slot, and SPACE is BREAK.
inkey-tape 1
rom scrambled-words
seed 5
option keyboard raw

press Enter
type "Ada\n\n"
until "TIME"
key-down E
wait 100
key-up E
expect-state typed "EE"
press Space
expect "D/390"
shot "break"
press Enter
expect "PRESS A KEY"
