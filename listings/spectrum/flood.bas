# Flood
# Choose colours to spread the sea from one corner, and sink all the tiles in seventeen moves.
#
# The board is 12 by 9, kept in b() with a rim of zeros, so a tile's neighbours are 1 and 13 places away.
# The shore is the e tiles that touch the sea: p() has their places and k() their colours.
# Auto 10

10 GO TO 500

# Sink the shore's tiles of colour k. Their neighbours join the shore, and may sink in turn.
100 LET i=1
110 IF i>e THEN RETURN
120 IF k(i)<>k THEN LET i=i+1: GO TO 110
130 LET p=p(i): LET p(i)=p(e): LET k(i)=k(e): LET e=e-1: LET n=n-1
140 LET r=INT (p/13): LET c=2*(p-13*r)+2
150 PRINT PAPER 1; INK 5;AT 2*r,c;"~ ";AT 2*r+1,c;"  ": BEEP .01,36-n/3
160 LET q=p-13: GO SUB 200: LET q=p+13: GO SUB 200: LET q=p-1: GO SUB 200: LET q=p+1: GO SUB 200
170 GO TO 110
200 IF b(q) THEN LET e=e+1: LET p(e)=q: LET k(e)=b(q): LET b(q)=0
210 RETURN

300 PRINT AT 0,18;"Moves left ";m;" "
310 IF n=0 THEN PRINT AT 21,0;"All sunk! Enter deals again.",: FOR i=0 TO 12 STEP 4: BEEP .1,i: NEXT i: GO TO 400
320 IF m=0 THEN PRINT AT 21,0;n;" left dry. Enter deals again.": BEEP .5,-12: GO TO 400
330 LET k=CODE INKEY$-48: IF k<2 OR k>6 THEN GO TO 330

# A colour that sinks nothing costs no move.
340 LET w=n: GO SUB 100: IF n<w THEN LET m=m-1
350 GO TO 300
400 IF INKEY$<>CHR$ 13 THEN GO TO 400

500 RANDOMIZE : BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
510 DIM b(143): DIM p(108): DIM k(108)
520 PRINT AT 0,4; INK 5;"FLOOD"
530 FOR r=1 TO 9: FOR c=1 TO 12
540 LET k=2+INT (RND*5): LET b(13*r+c)=k
550 PRINT PAPER k; INK 0;AT 2*r,2*c+2;k;" ";AT 2*r+1,2*c+2;"  "
560 NEXT c: NEXT r
570 LET n=108: LET m=17: LET e=0: LET q=14: LET k=b(q): GO SUB 200: GO SUB 100
580 PRINT AT 21,4;"Sink ";: FOR k=2 TO 6: PRINT " "; PAPER k; INK 0;" ";k;" ";: NEXT k
590 GO TO 300
