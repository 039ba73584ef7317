inkey-tape 1
rom zx81-basic
revision 1
machine-revision 1
seed 1
option region pal
option open program
file "program" "# Auto 10\n10 DIM N$(2,8)\n20 DIM S(3)\n30 PRINT \"%W%H%O? \\\"A NAME\\\" \\##\\,,\\':\"\n40 INPUT N$(1)\n50 RAND\n60 LET TOTAL=0\n70 FOR I=1 TO 3\n80 LET S(I)=INT (RND*6)+1\n90 GOSUB 300\n100 NEXT I\n110 LET K$=INKEY$\n120 IF K$=\"\" THEN GOTO 110\n130 SCROLL\n140 PRINT N$(1, TO 3);\" HAS \";TOTAL;TAB 16;VAL K$**2\n150 LPRINT N$(1),TOTAL\n160 SAVE \"DICE\"\n170 PAUSE 20\n180 GOTO 60\n300 LET TOTAL=TOTAL+S(I)\n310 PLOT 10*I,S(I)+SQR 2\n320 RETURN\n"

wait 100
key-down A
wait 3
key-up A
wait 4
key-down d
wait 3
key-up d
wait 4
key-down a
wait 3
key-up a
wait 4
key-down Enter
wait 3
key-up Enter
wait 400
key-down 5
# parts1 524 8e92 d9a2 9004 276d 59bb fb2a c13b
sync 44082389
wait 3
key-up 5
wait 600
key-down 8
# parts1 1127 1c9a d9a2 9004 276d 59bb 672f ce1b
sync 9c9a65a8
wait 3
key-up 8
wait 600
key-down 2
# parts1 1730 51cd d9a2 9004 276d 59bb fb2a 2711
sync a26bc19a
wait 3
key-up 2
wait 600
key-down Escape
# parts1 2333 473a d9a2 9004 feec 9888 fb2a 9dd4
sync e75407f0
wait 3
key-up Escape
wait 10
# parts1 2346 6384 d9a2 9004 feec 9888 fb2a 9dd4
sync 883aeea2
