# Quilt
# The machine sews one patchwork after another, from the middle outwards, and never the same twice.
#
# P$ is a strip of patches, and Q$ is the strip backwards. Each row takes them one patch further along than the
# last, which makes diamonds. Slicing strings is one of the few things that a ZX81 does quickly.
# Auto 10

10 RAND
20 LET D$="██▒%*%+█"
30 LET L$="  ▒+: "
40 LET P$=""
50 LET Q$=""

# Dark and light bands take turns, and each is one or two patches wide.
60 FOR I=1 TO 2
70 LET C$=(D$+L$)(6*I-INT (6*RND))
80 IF RND<.5 THEN LET C$=C$+C$
90 LET P$=P$+C$
100 LET Q$=C$+Q$
110 NEXT I
120 IF LEN P$<19 THEN GOTO 60
130 LET N=LEN P$

# S runs out and back, so that the diamonds repeat down the quilt as well as across.
140 FOR R=0 TO 10
150 LET S=8-ABS (8-R)
160 LET H$=P$(S+1 TO S+9)+Q$(N-S-7 TO N-S-1)
170 LET R$=H$(2 TO )+H$
180 PRINT AT 10-R,0;R$;AT 10+R,0;R$
190 NEXT R
200 PRINT AT 21,0;"  QUILT    ENTER SEWS ANOTHER"
210 PAUSE 300
220 GOTO 40
