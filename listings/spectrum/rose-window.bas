# Rose Window
# Straight threads across a circle weave the times tables into curves of stained glass.
#
# There are n pins round the circle, and a thread runs from each pin i to pin i*t.
# Auto 10

10 BORDER 0: PAPER 0: INK 7: BRIGHT 1: CLS
20 LET n=120: DIM x(n): DIM y(n)
30 PRINT #1;AT 1,0;"Cutting the glass..."

# Turning one point a step at a time is far quicker than SIN and COS for every pin.
40 LET s=SIN (2*PI/n): LET c=COS (2*PI/n): LET u=0: LET v=86
50 FOR i=1 TO n: LET w=u*c+v*s: LET v=v*c-u*s: LET u=w
60 LET x(i)=INT (128+u): LET y(i)=INT (88+v): PLOT x(i),y(i): NEXT i

# A cell has only one ink, so the colours are laid down first, in rings, and INK 8 leaves them be.
70 LET r$="76662222333344445555555555555555"
80 FOR r=0 TO 10: FOR c=0 TO 10
90 LET a=CODE r$(1+INT ((r*r+r+c*c+c)/7))+16
100 LET p=22896+32*r: LET q=22864-32*r
110 POKE p+c,a: POKE p-c-1,a: POKE q+c,a: POKE q-c-1,a
120 NEXT c: NEXT r: INK 8

200 READ t: IF t=0 THEN RESTORE : GO TO 200
210 PRINT #1;AT 1,0;"The ";t;" times table",
220 FOR i=1 TO n: LET j=i*t-n*INT ((i*t-.5)/n)
230 PLOT x(i),y(i): DRAW x(j)-x(i),y(j)-y(i): NEXT i
240 PRINT #1;AT 1,21;"Key: next": PAUSE 300
250 FOR r=0 TO 21: PRINT AT r,0,,: NEXT r: PRINT #1;AT 1,0,,: GO TO 200
300 DATA 2,3,6,41,29,62,49,4,0
