# Failure, plain success and special praise, then the Open dialog that remembers all three.
inkey-tape 1
rom wordblock
option open "Puzzle 1"

type "a e i o u "
expect-state score 0
expect-state status "playing"
shot "zero"
type "z\n"
expect-state status "failed"
expect-state shown ""
wait 24
shot "wiping"
until "WIPED OUT"
shot "failed"

click "Next Puzzle"
# Guessed from the end backwards, so that no sequence forms.
type "t s h n r e o "
press End
type "i\n"
press End
type "f\n"
press End
type "a\n"
press End
type "g\n"
press End
type "i\n"
press End
type "m\n"
press End
type "d\n"
press End
type "a\n"
press End
type "a\n"
press End
type "b\n"
press End
type "a\n"
press End
type "d\n"
press End
type "a\n"
press End
type "l\n"
press End
type "p\n"
press End
type "k\n"
press End
type "i\n"
press End
type "d\n"
press End
type "i\n"
press End
type "d\n"
press End
type "l\n"
press End
type "b\n"
press End
type "i\n"
press End
type "g\n"
press End
type "i\n"
press End
type "d\n"
press End
type "a\n"
press End
type "a\n"
press End
type "u\n"
press End
type "y\n"
press End
type "f\n"
press End
type "i\n"
expect-state status "solved"
expect "Solved!"
wait 1s
shot "solved"

press Enter
type "o\nu\nr\nd\no\ng\nh\na\ns\nn\ne\nv\ne\nr\nc\na\nu\ng\nh\nt\nt\nh\ne\np\no\ns\nt\nm\na\nn\na\nn\nd\nh\na\ns\nn\no\ni\nd\ne\na\nw\nh\na\nt\nh\ne\nw\no\nu\nl\nd\nd\no\nw\ni\nt\nh\nh\ni\nm\ni\nf\nh\ne\nd\ni\nd\n"
expect "Magnificent!"
wait 5s
shot "praised"

press Enter
type "s "
press Cmd+O
shot "scores"
press Escape
click "Display"
click "Colour"
wait 30
type "f\no\nr\na\nl\ne\no\nn\ne\nl\na\nd\nd\ne\nr\nu\ne\nd\no\nn\nc\ne\nb\nu\ny\ne\nr\nm\nu\nt\nc\no\nl\nl\ne\nc\nt\ni\nt\nf\nr\no\nm\nt\nh\ne\ng\na\nr\nd\ne\nn\na\nn\nd\nh\ne\nl\np\nm\ne\nd\no\nw\nn\nf\nr\no\nm\nt\nh\ne\nr\no\no\nf\n"
wait 5s
shot "praised-in-colour"
