# Skyscraper
# Drop each sliding floor on the last with one key, and lose whatever hangs over.
#
# The top of the tower starts at column L and is W wide. The next floor slides along row R, in direction D.
# Auto 10

10 GOTO 500

# A jump searches from the first line, so the loop that has to be quick comes first.
100 FOR X=E*(D<0) TO E*(D>0) STEP D
110 PRINT AT R,X;B$
120 IF INKEY$<>"" THEN GOTO 200
130 NEXT X
140 LET D=-D
150 GOTO 100

# The overhang turns grey and crumbles. K is how far out the floor was.
200 LET K=X+1-L
210 PRINT AT 2,0;"         "
220 IF K=0 THEN PRINT AT 2,1;"SPOT ON"
230 IF K=0 THEN GOTO 320
240 PRINT AT R,X+1;"▒▒▒▒▒▒▒▒"( TO W)
250 LET W=W-ABS K
260 IF K>0 THEN LET L=L+K
270 IF W>0 THEN PRINT AT R,L;F$( TO W)
280 FOR I=1 TO 6
290 NEXT I
300 IF W<1 THEN GOTO 400
310 PRINT AT R,0;S$( TO L);F$( TO W);S$(L+W+1 TO )
320 LET R=R-1
330 IF R=4 THEN GOTO 420
340 LET B$=" "+F$( TO W)+" "
350 LET E=30-W
360 LET D=-D
370 IF INKEY$<>"" THEN GOTO 370
380 GOTO 100

400 PRINT AT R,0;S$;AT 2,1;"MISSED. FLOORS BUILT: ";18-R
410 GOTO 450
420 LET X=L+INT ((W-1)/2)
430 PRINT AT 4,X;"▌";AT 3,X;"▌";AT 2,0;S$;AT 2,X;"▛▀"
440 PRINT AT 3,1;"TOPPED OUT";AT 5,1;W;" WIDE"
450 PRINT AT 21,0;"███%P%R%E%S%S█%E%N%T%E%R█%T%O█%B%U%I%L%D█%A%G%A%I%N███"
460 IF INKEY$<>"" THEN GOTO 460
470 IF INKEY$="" THEN GOTO 470

500 CLS
510 LET R=18
520 LET L=12
530 LET W=8
540 LET D=-1
550 LET F$="%:%:%:%:%:%:%:%:"
560 LET S$="                                "
570 PRINT "█%S%K%Y%S%C%R%A%P%E%R████%B%U%I%L%D█%1%4█%F%L%O%O%R%S██"
580 PRINT AT 19,0;" ▒▒  ▗   ▒  ████████  ▒▒   ▟▙ ▒ "
590 PRINT "▒▒▒▒▗█▖▒▒▒▒ ███▛▜███ ▒▒▒▒▒ ██▒▒▒"
600 PRINT "█████%E%N%T%E%R█%D%R%O%P%S█%T%H%E█%F%L%O%O%R██████"
610 GOTO 340
