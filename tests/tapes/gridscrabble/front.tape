# Loading, the title, the rules and New Game.
inkey-tape 1
rom gridscrabble

wait 110
shot "poster"
until "New game"
shot "title"
click "Load"
expect "There are no chains"
click "OK"

click "Rules"
shot "rules-remix"
click "Next"
shot "rules-points"
click "Next"
shot "rules-attacks"
click "Next"
expect "Charges"
click "Next"
shot "rules-keys"
click "Next"
expect "Rules 6/6"
expect "GC_Collabs"
shot "rules-link"
click "Done"

click "New game"
shot "new-game"
click "Add player"
type "owl\n"
expect "\"owl\" is taken."
shot "name-taken"
press Backspace
press Backspace
press Backspace
type "Hippopotamus\n"
click "Colour: yellow"
shot "colour"
click "magenta"
click "Played by: Human"
shot "played-by"
click "Computer 3: ruthless"
shot "new-player"
click "OK"
click "Remixes: 10 each"
expect "Remixes: 20 each"
click "Start"
expect "Remix 1 of 60"
expect-state scores {"Fox":0,"Owl":0,"Hippopotamus":0}
