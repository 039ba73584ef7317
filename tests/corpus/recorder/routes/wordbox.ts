import { click, file, hold, press, savedFile, times } from './spelling.ts';

const BOARD = 'option board ANTSI/ORULT/OBDEA/HKEPS/IRNES';
const START = `${press('Ctrl+N', 'Ctrl+A', 'Enter')}\nexpect-state screen "playing"`;

/** A tenth of a second of silence, as a WAV file. */
function silence() {
  const wave = Buffer.alloc(844, 128);
  wave.write('RIFF....WAVEfmt ', 0);
  wave.write('data', 36);
  for (const [at, word] of [
    [4, 836],
    [16, 16],
    [20, 0x1_0001],
    [24, 8000],
    [28, 8000],
    [32, 0x8_0001],
    [40, 800],
  ])
    wave.writeUInt32LE(word, at);
  return wave;
}

/** The grid has no hit box for each cube, so strokes that graze the cubes' edges hold their shapes instead. */
const STROKES = ['drag 200 40 to 236 52 to 262 88 to 300 100', 'drag 370 200 to 330 186 to 310 140 to 255 133'];

/** Steps one line of the Preferences through its values, and writes on the grid with each. */
function eachPreference(line, values) {
  const change = `press Ctrl+K\n${times(line, 'press Down')}\n${press('Right', 'Enter', 'Ctrl+U')}`;
  return times(values, [change, ...STROKES, 'click 283 103', 'click 300 120', 'press Escape'].join('\n'));
}

/** Steps one line of New Game Options through its values, and plays a word with each. */
function eachTerm(line, values) {
  const game = `press Ctrl+N\n${times(line, 'press Down')}\n${press('Right', 'Ctrl+A', 'Enter')}`;
  return times(
    values,
    `${game}\ntype "rude\\ndepends\\nbruted\\n"\nwait 5m\npress Ctrl+T\nexpect-state screen "scores"`,
  );
}

const roster = (size) => Array.from({ length: size }, (_, at) => ({ name: `Player ${at + 101}`, hand: 'Right' }));

export const routes = {
  'each-preference': `${BOARD}
    option minutes unlimited
    ${START}
    ${[4, 2, 11, 2, 7, 2, 2].map((values, line) => eachPreference(line, values)).join('\n')}`,

  'each-term': `${[6, 3, 2].map((values, line) => eachTerm(line, values)).join('\n')}`,

  'a-full-roster': `${savedFile('roster.json', roster(100))}
    press Ctrl+A
    expect "100"
    ${click('OK')}
    press Ctrl+L
    ${hold('Down')}
    ${press('End', 'PageUp', 'Escape', 'Ctrl+D', 'Tab')}
    ${hold('Down')}
    ${press('Enter', 'Enter', 'Enter', 'Ctrl+A')}
    type "A name that is far too long 中"
    ${press('Ctrl+A', 'Ctrl+C', 'End', 'Ctrl+V')}
    ${['Cut', 'Paste'].map((command) => `press Ctrl+A\nclick -25 72\n${click(command)}`).join('\n')}
    press Enter`,

  'own-sounds': `${file('Quiet.wav', silence())}
    ${file('Noise.wav', 'This is no sound.')}
    ${press('Shift+Ctrl+S', 'Tab', 'Down', 'Left', 'Up')}
    expect "Noise.wav"
    ${click('Test')}
    expect "not a WAV"
    press Right
    ${click('Test', 'OK', 'OK')}
    ${press('Menu', 'Left', 'Down', 'Down', 'Right', 'Left', 'Right', 'Escape', 'Right', 'Home', 'Enter')}
    wait 20
    ${press('Shift+Ctrl+S', 'Tab', 'Ctrl+T')}`,

  'help-by-pen': `press Shift+Ctrl+H
    ${times(15, click('Next'))}
    drag 60 60 to 60 120 to 60 230
    ${click('Prev')}
    drag 350 150 to 350 60
    ${hold('Up')}`,

  'ten-bad-words': `${BOARD}
    ${START}
    ${['tnao', 'tnar', 'tsil', 'stna', 'ubde', 'hkep', 'kepd', 'irne', 'rnes', 'psed', 'dbor'].map((word) => `type "${word}\\n"`).join('\n')}
    move 250 100
    button-down left
    wait 4m
    button-up left
    expect-state screen "scores"
    ${file('prefs.json', 'not preferences')}
    expect "set aside"
    ${click('OK')}`,
};
