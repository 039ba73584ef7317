# Bedtime
# Put out every light in a house where each switch also works the rooms next door.
#
# L(R,C) is 1 for a lit room, and T counts those. A night starts from N+1 switches, so it can always be solved.
# Auto 10

10 GOTO 500

# Work the switch of room K, from 0 to 15.
100 LET Y=INT (K/4)+1
110 LET X=K-4*Y+5
120 LET C=X
130 FOR R=Y-(Y>1) TO Y+(Y<4)
140 GOSUB 200
150 NEXT R
160 LET R=Y
170 FOR C=X-1+2*(X=1) TO X+(X<4) STEP 2
180 GOSUB 200
190 NEXT C
195 RETURN
200 LET L(R,C)=NOT L(R,C)
210 LET T=T+2*L(R,C)-1
220 IF NOT V THEN RETURN

# Draw one window.
230 IF L(R,C) THEN PRINT AT 4*R+1,4*C-2;"   ";TAB 4*C-2;" ";CHR$ (33+4*R+C);" ";TAB 4*C-2;"   "
240 IF NOT L(R,C) THEN PRINT AT 4*R+1,4*C-2;"███";TAB 4*C-2;"█";CHR$ (161+4*R+C);"█";TAB 4*C-2;"███"
250 RETURN

# Twelve switches a night.
300 FOR M=20 TO 31
310 LET K=CODE INKEY$-38
320 IF K<0 OR K>15 THEN GOTO 310
330 PRINT AT 17,51-M;"."
340 GOSUB 100
350 IF T=0 THEN GOTO 400
360 NEXT M
370 PRINT AT 19,20;"SUNRISE. NO";TAB 20;"SLEEP AT ALL"
380 GOTO 430
400 PRINT AT 2,16;"Z";AT 1,17;"Z";AT 0,18;"Z";AT 19,20;"GOOD NIGHT."
410 LET N=N+1
420 IF N=6 THEN PRINT TAB 20;"ALL 5 DONE."
430 PRINT AT 21,0;"██████████%P%R%E%S%S█%E%N%T%E%R███████████"
440 IF INKEY$<>"" THEN GOTO 440
450 IF INKEY$="" THEN GOTO 450
460 IF N<6 THEN GOTO 520

# Set the puzzle in FAST, and out of sight: V is 0.
500 RAND
510 LET N=1
520 FAST
530 CLS
540 DIM L(4,4)
550 DIM U(16)
560 LET T=0
570 LET V=0
580 FOR I=0 TO N
590 LET K=INT (16*RND)
600 IF U(K+1) THEN GOTO 590
610 LET U(K+1)=1
620 GOSUB 100
630 NEXT I
640 IF T=0 THEN GOTO 540
650 LET V=1
660 PRINT "        ▄█▄  ▄▄";TAB 0;"     ▗▄█████▄██";TAB 0;"   ▄███████████▄";TAB 0;"▗▟███████████████▙▖"
670 FOR R=4 TO 20
680 PRINT " ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒"
690 NEXT R
700 PRINT "████████████████████████████████"
710 FOR R=1 TO 4
720 FOR C=1 TO 4
730 GOSUB 230
740 NEXT C
750 NEXT R
760 PRINT AT 1,20;"██%B%E%D%T%I%M%E███";AT 3,20;"NIGHT ";N;" OF 5"
770 PRINT AT 6,20;"PUT OUT ALL";TAB 20;"THE LIGHTS.";AT 9,20;"A LETTER";TAB 20;"SWITCHES ITS"
780 PRINT TAB 20;"ROOM AND THE";TAB 20;"ROOMS NEXT";TAB 20;"TO IT.";AT 16,20;"GOES LEFT";TAB 20;"************"
790 SLOW
800 GOTO 300
