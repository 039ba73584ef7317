// The tape that plays on the shelf: one person and three computers take up a chain.

const CHAIN = `gridscrabble 1
player Fox yellow
player Owl cyan computer 2
player Elk red computer 3
player Yak green computer 2
Fox J9 across SPECTRUM
Owl L5 down RUBBERY
Elk O8 down BRIGHT
Yak J9 down SCREEN
Fox Q7 down GAMES
Owl G5 across BORDER
Elk O13 across TAPES
Yak E12 across CASTLE`;

export const DEMO = `inkey-tape 1
rom gridscrabble
revision 1
seed 1

wait 170
file "demo.txt" ${JSON.stringify(CHAIN)}
press E
wait 40

click 148 92
wait 25
type "squeezed"
wait 60
press Enter
wait 25
press Enter
wait 210

click 172 52
wait 25
type "whizzed"
wait 60
press Enter
wait 25
press Enter
wait 210

click 164 68
wait 25
type "fizzling"
wait 60
press Enter
wait 25
press Enter
wait 210

click 220 12
wait 25
type "whizzing"
wait 50
shot "still"
wait 10
press Enter
wait 25
press Enter
wait 210
expect-state remix 24
`;
