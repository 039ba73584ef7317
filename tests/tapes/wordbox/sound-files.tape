# Sound File Settings, and the file dialog over drives C: and Z:.
inkey-tape 1
rom wordbox
seed 124
clock 1998-09-04 15:40:00

press Shift+Ctrl+S
shot "settings"
click "C:\\System\\Apps\\WordBox\\Tot.snd"
shot "drive-c"
click "Disk"
press Right
expect "\\System\\Alarms\\"
click "Bells.snd"
shot "drive-z"
click "Chimes.snd"
press Enter
expect "Tot Z:\\System\\Alarms\\Chimes.snd"
press Enter
press Shift+Ctrl+S
expect "Tot Z:\\System\\Alarms\\Chimes.snd"
