inkey-tape 1
rom spectrum-basic
revision 1
machine-revision 2
seed 1
option open program
file "program" "# Auto 10\n10 DEF FN d(n)=INT (RND*n)+1: DIM s(3): BORDER 1\n20 FOR i=0 TO 7: READ b: POKE USR \"a\"+i,b: NEXT i: DATA 255,129,165,129,129,165,129,BIN 11111111\n30 INPUT \"Who? \"; LINE n$: RANDOMIZE\n60 LET total=0: FOR i=1 TO 3: LET s(i)=FN d(6): GO SUB 300: NEXT i\n110 PAUSE 0: LET k$=INKEY$\n140 PRINT INK 2; PAPER 9;\"\\a\\': \";n$;\" has \";total,CODE k$^2\n150 LPRINT n$,total: SAVE \"dice\" DATA s(): BEEP .1,total: GO TO 60\n300 LET total=total+s(i): CIRCLE OVER 1;60*i,60,4*s(i): DRAW 9,9,1: RETURN\n"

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
# parts1 524 8e92 0786 9004 276d 59bb 672f e6f2
sync 208a8789
wait 3
key-up 5
wait 600
key-down 8
# parts1 1127 1c9a 0786 9004 276d 59bb 76d5 f783
sync 84f5dd40
wait 3
key-up 8
wait 600
key-down 2
# parts1 1730 51cd 0786 9004 276d 59bb 76d5 6cce
sync e35a6879
wait 3
key-up 2
wait 600
key-down Escape
# parts1 2333 473a 0786 9004 feec 9f2f 672f 7311
sync e23b9622
wait 3
key-up Escape
wait 10
# parts1 2346 6384 0786 9004 feec 9f2f 672f 7311
sync d39a94cb
