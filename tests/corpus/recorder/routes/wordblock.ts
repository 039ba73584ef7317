import { click, file, hold, press, savedFile } from './spelling.ts';

const open = (icon) => `double-click "${icon}"\nwait 34`;
const CODER = `${open('Puzzle Coder')}\nuntil "Type a text"`;
const TEXT = 'type "A small beige box sat on the desk and said hello, and nobody in the room did any work for a week."';

const UNFIT_TEXTS = {
  Binary: Buffer.from([0, 1, 2, 255, 0, 0]),
  Chinese: 'The sign said 中 and no more.',
  Long: 'Many a word makes a long text. '.repeat(30),
  Wide: 'Pneumonoultramicroscopicsilicovolcanoconiosis is a word.',
};

export const routes = {
  'coder-editing': `${CODER}
    ${TEXT}
    ${press('Up', 'Up', 'Down', 'Shift+Down', 'Shift+Up', 'Enter', 'Cmd+Z', '中', 'Cmd+A', 'Cmd+C', 'Cmd+X', 'Cmd+V')}
    drag 60 84 to 200 100
    ${click('Edit', 'Copy', 'Edit', 'Cut', 'Edit', 'Paste', 'Edit', 'Undo', 'Edit', 'Select All', 'Edit', 'Clear')}
    expect-no "beige"`,

  'coder-saving': `${CODER}
    ${TEXT}
    ${click('Send…', 'Save…', 'Cancel', 'File', 'New', 'Cancel', 'File', 'New', 'Save')}
    ${file('Arrival', 'A file that lands while the dialog is open.')}
    type "Puzzle 1\\n"
    expect "is locked"
    ${click('OK')}
    press Cmd+A
    type "Arrival\\n"
    expect "Replace the existing"
    click "Cancel" 2
    press Enter
    ${click('Replace')}
    type "Another text for another day."
    ${click('File', 'Quit', 'Discard')}
    ${CODER}
    type "The third text is played at once."
    ${click('Play', 'Save')}
    expect-state screen "puzzle"`,

  'coder-by-keys': `${CODER}
    ${TEXT}
    ${press('Cmd+E', 'Cmd+N', 'Escape', 'Cmd+S', 'Enter', 'x', 'Cmd+P', 'Enter', 'Cmd+R', 'Enter', 'Cmd+Q', 'Cmd+D')}`,

  'coder-opening-texts': `${CODER}
    ${file('Plain', Buffer.from('Un caf\xe9 cr\xe8me, and a slice of cake.', 'latin1'))}
    expect "is in the folder"
    ${click('File', 'Open Text…')}
    type "Plain\\n"
    expect "Check its accents"
    ${press('Cmd+N', 'Cmd+D')}
    ${Object.entries(UNFIT_TEXTS)
      .map(([name, text]) => `press Cmd+O\n${file(name, text)}\npress Enter\nexpect "cannot be coded"\n${click('OK')}`)
      .join('\n')}`,

  'control-panel': `${savedFile('System Folder/Control Panel', { colour: true, sound: false })}
    wait 1
    expect-state display "colour"
    ${click('▣', 'Control Panel')}
    ${press('b', 's', 'c', 's')}
    ${click('Sound', 'Black & White', 'Sound', 'Colour', 'OK', 'File')}
    ${hold('Down')}
    ${hold('x')}
    suspend
    wait 5`,

  trash: `wait 1
    ${file('Binary', UNFIT_TEXTS.Binary)}
    wait 5
    press Enter
    wait 1s
    expect "it is not text"
    ${click('OK', 'File', 'Move to Trash')}
    ${press('Cmd+W', 'Cmd+W')}
    ${open('Trash')}
    press Right
    ${click('File', 'Put Away')}
    ${file('Rubbish', 'Not wanted.')}
    ${click('File', 'Move to Trash', 'Special', 'Empty Trash', 'Cancel', 'Special', 'Empty Trash', 'Empty')}`,

  'dragged-letters': `option open "Puzzle 2"
    wait 1
    ${file('Late', 'It arrives in the middle of a game.')}
    expect "A file has arrived"
    ${[100, 130, 160, 190].map((y) => `drag 100 270 to 256 200 to ${y + 60} ${y}`).join('\n')}
    ${press('z', 'Space', 'z')}
    ${hold('Space')}
    expect-state bought "Z"`,
};
