# Auto 10
10 DEF FN d(n)=INT (RND*n)+1: DIM s(3): BORDER 1
20 FOR i=0 TO 7: READ b: POKE USR "a"+i,b: NEXT i: DATA 255,129,165,129,129,165,129,BIN 11111111
30 INPUT "Who? "; LINE n$: RANDOMIZE
60 LET total=0: FOR i=1 TO 3: LET s(i)=FN d(6): GO SUB 300: NEXT i
110 PAUSE 0: LET k$=INKEY$
140 PRINT INK 2; PAPER 9;"\a\': ";n$;" has ";total,CODE k$^2
150 LPRINT n$,total: SAVE "dice" DATA s(): BEEP .1,total: GO TO 60
300 LET total=total+s(i): CIRCLE OVER 1;60*i,60,4*s(i): DRAW 9,9,1: RETURN
