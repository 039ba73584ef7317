# A bat and a ball that never stop. Keys 5 and 8 move the bat.
10 BORDER 1: PAPER 0: INK 7: CLS: DIM w(32)
20 FOR i=0 TO 7: READ n: POKE USR "a"+i,n: NEXT i
30 DATA 60,126,255,255,255,255,126,60
40 LET x=5: LET y=3: LET u=1: LET v=1: LET b=14: LET score=0
50 PLOT 0,163: DRAW INK 5;255,0
110 LET k$=INKEY$: LET b=b+(k$="8" AND b<26)-(k$="5" AND b>0)
130 PRINT AT 21,b;INK 6;" \''\''\'' ";AT y,x;" "
140 IF x+u<0 OR x+u>31 THEN LET u=-u
150 IF y+v<2 THEN LET v=1
160 IF y+v>20 THEN GO SUB 300
170 LET x=x+u: LET y=y+v: LET w(x+1)=w(x+1)+ATTR (y,x)/8
200 PRINT AT y,x;INK 2;BRIGHT 1;"\a": GO TO 110
300 LET v=-1: IF RND<.3 AND x>0 AND x<31 THEN LET u=-u
320 IF ABS (x-b-2)<3 THEN LET score=score+1
330 PRINT AT 0,0;INVERSE 1;"Score";INVERSE 0;" ";score: RETURN
