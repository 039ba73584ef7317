# Six players with long names, on a board that is nearly full.
inkey-tape 1
rom gridscrabble
option open six.txt
file "six.txt" "gridscrabble 1\nlexicon 1\nremixes 75\nplayer Bartholomew blue\nplayer \"Anne-Sophie\" red\nplayer \"Grandma Jo\" magenta\nplayer Christopher green\nplayer \"Zoë Müller\" cyan\nplayer Hippopotamus yellow\nBartholomew J18 across CAMPER\n\"Anne-Sophie\" J14 down MIMIC\n\"Grandma Jo\" J14 across MUEZZINS\nChristopher O13 down WIND\n\"Zoë Müller\" Q7 down FLIPPERS\nHippopotamus Q11 across PIZZAZZ\nBartholomew M16 down COP\n\"Anne-Sophie\" D16 across SYNONYMS\n\"Grandma Jo\" L7 down ZOOPHYTE\nChristopher O16 across DIPS\n\"Zoë Müller\" P8 across FLYOVER\nHippopotamus T6 down KUVASZ\nBartholomew skip\n\"Anne-Sophie\" G11 down FIASCOES\n\"Grandma Jo\" E11 across KEFFIYEH\nChristopher R16 down SIN\n\"Zoë Müller\" V2 down POACHERS\nHippopotamus V11 down ZUGZWANG\nBartholomew skip\n\"Anne-Sophie\" A14 across BUZZERS\n\"Grandma Jo\" G8 across BUZZWORD\nChristopher R18 across NOD\n\"Zoë Müller\" S3 across MOTORIZE\nHippopotamus P8 across FLYOVERS\nBartholomew skip\n\"Anne-Sophie\" A12 down WOBBLES\n\"Grandma Jo\" G1 down HECATOMB\nChristopher T13 down JINXED\n\"Zoë Müller\" Z1 down WHEEZES\nHippopotamus skip\nBartholomew C3 across BRUNCH\n\"Anne-Sophie\" A18 across SQUIRES\n\"Grandma Jo\" A1 across MEZUZAH\nChristopher S15 across KNOWN\n\"Zoë Müller\" X2 down WICKED\nHippopotamus Q11 across PIZZAZZES\nBartholomew C3 down BEASTS\n\"Anne-Sophie\" I18 across SCAMPERS\n\"Grandma Jo\" A1 down MEZUZOTH\nChristopher T13 across JIG\n\"Zoë Müller\" T1 down HOOD\nHippopotamus V18 across GAWKY\nBartholomew C5 across ASH\n\"Anne-Sophie\" C11 down DIZZY\n\"Grandma Jo\" G5 across TZATZIKI\nChristopher T13 across JIGGED\n\"Zoë Müller\" O1 across SHEIKHS\nHippopotamus Z14 down JAZZY\nBartholomew E5 down HIKE\n\"Anne-Sophie\" E13 down SEXY\n\"Grandma Jo\" K1 down PIZAZZ\nChristopher X10 down WERE\n\"Zoë Müller\" P1 down HOOTED\nHippopotamus Y15 across FA\nBartholomew A8 across HAS\n\"Anne-Sophie\" C12 across IT\n\"Grandma Jo\" I1 across ZIPPY\nChristopher T17 across EON\n\"Zoë Müller\" O3 across ZOO\nHippopotamus X16 down POW\nBartholomew B8 down ARM\n\"Anne-Sophie\" G13 across ARK\n\"Grandma Jo\" skip\nChristopher O11 down REWIND\n\"Zoë Müller\" P5 across ENVY\nHippopotamus skip\nBartholomew A4 across UTE\n\"Anne-Sophie\" P16 down IFS\n\"Grandma Jo\" G1 down HECATOMBS\nChristopher N12 across MERE\n\"Zoë Müller\" R1 down IF\nHippopotamus skip\nBartholomew E5 down HIKED\n\"Anne-Sophie\" I10 down KINK\n"

shot "who"
click "Everyone is here"
shot "board"
click "Hint"
until "Earns"
shot "hint"
type "\n\n"
until "wins!"
shot "result"
