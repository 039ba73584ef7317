# Files from outside: an altered puzzle, a damaged score file, a sound puzzle that is dropped in, and the Trash.
inkey-tape 1
rom wordblock
option open Altered
file "Altered" "WORDBLOCK PUZZLE 1\nBFLLM FMHGN LWRGM TJWPR DCNWB CPKCN DWMPH PNMRD\nCTMNR NRRTH JFDSR HNKMF BPMKT CGMRF MJSSB FGKPJ\nWLSGW JBGSK GPKDP MBHCH MKCTJ SGCWP DMJRW SCHGJ\nRBJHP LWSRG WTFRP JNM\nCHECK SHKKDGDF\n"
file "System Folder/WORDBLOCK Scores" "{\"inkey\":1,\"data\":"

expect "set aside"
shot "damaged"
click "OK"
expect "altered"
expect "begin with “Puzzle 1”"
shot "altered"
click "OK"
file "From Zoë" "WORDBLOCK PUZZLE 1\rLFLLM FMHGN LWRGM TJWPR DCNWB CPKCN DWMPH PNMRD\rCTMNR NRRTH JFDSR HNKMF BPMKT CGMRF MJSSB FGKPJ\rWLSGW JBGSK GPKDP MBHCH MKCTJ SGCWP DMJRW SCHGJ\rRBJHP LWSRG WTFRP JNM\rCHECK SHKKDGDF\r"
expect "has arrived"
press Cmd+O
press Enter
type "e u "
expect-state shown "_ù e__ _e ___é? __’_ __ __e _u__, __ë — 2 ___u_e_’ ____."
wait 1s
shot "accents"
press Cmd+Q
file "notes.txt" "Buy more labels."
until "51 items"
shot "dropped"
drag "notes.txt" to "Trash"
expect "50 items"
drag "Special" to "Empty Trash"
until "for good"
shot "empty-trash"
click "Empty"
