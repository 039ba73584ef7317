# Caterpillar
# Eat fifteen flowers, growing longer and quicker, and find out what you become.
#
# The body is a ring of places in y() and x(), with the head at h and the tail at t. ATTR tells what lies ahead.
# Auto 10

10 GO TO 500

# One step. A jump searches from the first line, so this comes first.
100 LET k=CODE INKEY$: IF NOT k THEN GO TO 130
110 IF v THEN IF k=8 OR k=9 OR k=111 OR k=112 THEN LET v=0: LET u=1-2*(k=8 OR k=111): GO TO 130
120 IF u THEN IF k=10 OR k=11 OR k=97 OR k=113 THEN LET u=0: LET v=1-2*(k=11 OR k=113)
130 PRINT AT y,x; INK 4;"\a": LET y=y+v: LET x=x+u: LET a=ATTR (y,x)
140 PRINT AT y,x; INK 6;"\b": IF a<>71 THEN IF a<>67 THEN GO TO 300
150 LET h=h+1-60*(h=60): LET y(h)=y: LET x(h)=x
160 IF a=67 THEN GO TO 200
170 IF g THEN LET g=g-1: GO TO 190
180 PRINT AT y(t),x(t);" ": LET t=t+1-60*(t=60)
190 FOR i=s TO 15: NEXT i: GO TO 100

# Each flower that is eaten leaves a toadstool somewhere.
200 LET s=s+1: LET g=g+2: PRINT AT 0,16+s; INK 3;"\c": BEEP .04,s+8
210 IF s=15 THEN GO TO 400
220 GO SUB 250: PRINT AT r,c; INK 2;"\d"
230 GO SUB 250: PRINT AT r,c; INK 3;"\c": GO TO 190

# Find a free place that is not straight ahead.
250 LET r=3+INT (RND*17): LET c=2+INT (RND*28)
260 IF ATTR (r,c)<>71 OR r=y OR c=x THEN GO TO 250
270 RETURN

300 PRINT AT y,x; INK 2; FLASH 1;"\b": BEEP .2,-5: BEEP .4,-12
310 PRINT #1;AT 0,0;"Ouch. Flowers eaten: ";s: GO TO 460

400 FOR r=2 TO 20: PRINT AT r,1;TAB 31;: NEXT r
410 FOR r=18 TO 6 STEP -1: LET c=15+2*SIN r
420 PRINT AT r,c; INK 6;"\f\g";AT r+1,c; INK 3;"\h\i": BEEP .12,30-r
430 IF r>6 THEN PRINT AT r,c;"  ";AT r+1,c;"  "
440 NEXT r: PRINT AT 11,6;"You are a butterfly!"
450 FOR c=1 TO 30: PRINT AT 20,c; INK 2+c-5*INT (c/5);"\c": NEXT c
460 PRINT #1;AT 1,0;"Press Enter to hatch again."
470 IF INKEY$<>CHR$ 13 THEN GO TO 470
480 GO TO 530

500 RANDOMIZE : BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
510 FOR i=0 TO 71: READ a: POKE USR "a"+i,a: NEXT i
520 DIM y(60): DIM x(60)
530 CLS : PRINT INK 6;"CATERPILLAR";TAB 17; INK 7;"..............."
540 FOR c=0 TO 31: PRINT INK 4; BRIGHT 0;AT 1,c;"\e";AT 21,c;"\e": NEXT c
550 FOR r=2 TO 20: PRINT INK 4; BRIGHT 0;AT r,0;"\e";AT r,31;"\e": NEXT r
560 LET y=11: LET x=5: LET u=1: LET v=0: LET h=1: LET t=1: LET g=3: LET s=0
570 LET y(1)=y: LET x(1)=x: PRINT AT y,x; INK 6;"\b"
580 PRINT #1;AT 0,0;"Steer with arrows, or Q A O P.";AT 1,0;"Press a key to start."
590 IF INKEY$<>"" THEN GO TO 590
600 IF INKEY$="" THEN GO TO 600
610 INPUT "": GO TO 230

# The graphics: body, head, flower, toadstool, hedge, and a butterfly in four.
700 DATA 60,126,255,255,255,255,126,60
710 DATA 66,60,126,153,255,219,102,60
720 DATA 40,124,238,124,40,22,24,16
730 DATA 60,94,251,255,24,24,24,60
740 DATA 102,255,223,253,127,191,255,102
750 DATA 100,242,153,157,253,127,63,15
760 DATA 38,79,153,185,191,254,252,240
770 DATA 63,127,109,125,57,17,0,0
780 DATA 252,254,182,190,156,136,0,0
