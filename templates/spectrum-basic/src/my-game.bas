# My Game
# Take one, two or three matches, and leave the machine the last.
#
# m is how many matches are left, and t is how many are being taken.

10 BORDER 1: PAPER 1: INK 7: CLS: LET m=14
20 PRINT AT 1,7; PAPER 6; INK 0;" LAST MATCH LOSES "
30 FOR i=1 TO m: PRINT AT 7,2*i; INK 2;"▌"
40 FOR r=8 TO 11: PRINT AT r,2*i; INK 6;"▌": NEXT r: NEXT i
100 PRINT AT 17,2;"Take 1, 2 or 3"
110 LET t=CODE INKEY$-CODE "0": IF t<1 OR t>3 OR t>m THEN GO TO 110
120 GO SUB 500: IF m=0 THEN PRINT AT 17,2;"That was the last. I win.": BEEP .5,-12: STOP
200 LET t=m-1-4*INT ((m-1)/4): IF t=0 THEN LET t=1
210 PRINT AT 14,2; INK 5;"I take ";t: BEEP .3,0: GO SUB 500
220 IF INKEY$<>"" THEN GO TO 220
230 IF m>0 THEN GO TO 100
240 PRINT AT 17,2;"You win. I want a rematch.": BEEP .1,12: BEEP .3,19: STOP
500 PRINT AT 17,0,
510 FOR i=m TO m-t+1 STEP -1: BEEP .05,i
520 FOR r=7 TO 10: PRINT AT r,2*i;" ": NEXT r: PRINT AT 11,2*i; INK 0;"▖"
530 NEXT i: LET m=m-t: RETURN
