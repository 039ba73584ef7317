# Frog Choir
# Six frogs sing Frere Jacques with a toad who has only one note to remember, and then you conduct.
#
# Singer f sits at column 4*f-2 and sings the note n(f). The toad is singer 1.
# Auto 10

10 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
20 FOR i=0 TO 71: READ a: POKE USR "a"+i,a: NEXT i
30 PRINT AT 1,2; INK 4;"THE FROG CHOIR"
40 FOR i=1 TO 30: PLOT RND*255,96+RND*56: NEXT i
50 PRINT INK 6;AT 2,25;"▗▟█▙▖";AT 3,25;"█████";AT 4,25;"█████";AT 5,25;"▝▜█▛▘"
60 FOR r=15 TO 21: PRINT AT r,0; PAPER 1,,: NEXT r
70 FOR i=1 TO 14: PRINT AT 18+RND*3,RND*29; PAPER 1; INK 5;"~~": NEXT i
80 DIM n(7): FOR f=1 TO 7: READ n(f): LET c=4*f-2
90 PRINT INK 4+2*(f=1);AT 13,c;"\a\b\c";AT 14,c;"\d\e\f"; PAPER 1; INK 4;AT 15,c;"▀▀▀"; INK 7;AT 16,c+1;f: NEXT f

# The tune is pairs of digits: who sings, and for how many half beats.
100 LET t$="223242222232422242526442526461716151422261716151422222"
110 GO SUB 300
120 LET f=1: LET s$="zzz": GO SUB 400
130 LET f=2: LET s$="Ahem.": GO SUB 400: LET t$="22": GO SUB 300
140 LET s$="GERALD!": GO SUB 400
150 PRINT AT 14,2; INK 6;"\g\h\i";AT 11,1; INK 2;"BRAAAP"
160 FOR i=1 TO 16: BORDER 2*(i<16): BEEP .03,-22-RND*6: NEXT i
170 PRINT AT 14,2; INK 6;"\d\e\f";AT 11,0,,: PAUSE 40
180 LET f=1: LET s$="Sorry.": GO SUB 400: LET t$="24221224": GO SUB 300

200 PRINT #1;AT 1,0;"Your turn. Conduct with 1 to 7."
210 LET k$=INKEY$: IF k$<"1" OR k$>"7" THEN GO TO 210
220 LET t$=k$+"1": GO SUB 300: GO TO 210

# Sing t$.
300 FOR i=1 TO LEN t$ STEP 2: LET f=VAL t$(i): LET c=4*f-2
310 PRINT AT 14,c; INK 8;"\g\h\i";AT 11,c+1; INK 7;"la"
320 BEEP .2*VAL t$(i+1)-.06,n(f)
330 PRINT AT 14,c; INK 8;"\d\e\f";AT 11,c+1;"  "
340 NEXT i: RETURN

# Singer f says s$.
400 PRINT AT 11,4*f-3;s$: PAUSE 60: PRINT AT 11,0,,: RETURN

# A frog's top half, then its bottom half with the mouth shut and open, and the seven notes.
500 DATA 15,16,22,22,16,63,127,127
510 DATA 0,129,129,255,255,255,255,255
520 DATA 240,8,104,104,8,252,254,254
530 DATA 111,48,31,111,247,251,123,239
540 DATA 255,0,255,255,255,126,126,0
550 DATA 246,12,248,246,239,223,222,247
560 DATA 120,56,28,110,247,251,123,239
570 DATA 0,0,0,0,255,126,126,0
580 DATA 30,28,56,118,239,223,222,247
600 DATA -5,0,2,4,5,7,9
