import { describe, expect, test } from 'vitest';
import { toBytes } from '../../emulator/host.ts';
import { spectrumBasic, zx81Basic } from '../../roms-src/basic/rom.ts';
import { recognise } from '../../web/programs/recognising.ts';
import { enterLine } from '../../web/programs/typed-lines.ts';
import { frozen } from '../frozen/samples.ts';

describe('a file is taken for a program', () => {
  const [P, TAP] = [frozen('zx81-basic.p'), frozen('spectrum-basic.tap')];
  const FAULTY = '10 PRINT "A"\n20 PRINT (\n30 GOTO 10\n';
  const RECIPE = '1 Go to the shop\n2 Let the cat out\n3 If it rains, run home\n';

  const machinesFor = (name, content, hasOtherUse) =>
    recognise([zx81Basic, spectrumBasic], { name, content: toBytes(content), hasOtherUse }).then(
      (readings) => readings.map(({ rom }) => rom.machine).join(),
      (error) => error.message,
    );

  // The last two columns are what Open makes of it, and a drop on a game that has a use for files.
  test.for([
    ['a.txt', '10 PRINT "A"', 'zx81,spectrum', 'zx81,spectrum'],
    ['a', '10 SCROLL\r\n20 GOTO 10\r\n', 'zx81', 'zx81'],
    ['a.txt', Buffer.from('\uFEFF10 border 2', 'utf16le'), 'spectrum', 'spectrum'],
    ['a.txt', '@top:\nBEEP 1,1\nGO TO @top\n', 'spectrum', 'spectrum'],
    ['a.bin', P, 'zx81', 'zx81'],
    ['a.p', TAP, 'spectrum', 'spectrum'],
    ['a.txt', FAULTY, 'zx81,spectrum', 'zx81,spectrum'],
    ['a.bas', '10 PRNT', 'zx81,spectrum', 'zx81,spectrum'],
    ['a.txt', '10 BORDER 1\n20 PRINT (\n30 CLS\n', 'spectrum', 'spectrum'],
    ['a.txt', RECIPE, 'zx81,spectrum', ''],
    ['a.txt', '1984 was a bright cold year.', '', ''],
    ['a.txt', '1. Milk\n2. Eggs\n', '', ''],
    ['a.txt', '3\n14\n15\n', '', ''],
    ['a.txt', 'Dear Ada,\nCome to tea.\n', '', ''],
    ['a.png', Uint8Array.of(137, 80, 78, 71, 0, 0, 1), '', ''],
    ['a.bas', 'Sub Main()\nEnd Sub\n', expect.stringContaining('not a BASIC listing'), ''],
    ['a.bas', '', expect.stringContaining('no program'), ''],
    ['a.p', P.slice(0, 200), expect.stringContaining('cut off'), expect.stringContaining('cut off')],
    ['a.tap', TAP.slice(0, 40), expect.stringContaining('cut off'), expect.stringContaining('cut off')],
  ])('by its content: %s, case %#', async ([name, content, opened, dropped]) => {
    expect([await machinesFor(name, content, false), await machinesFor(name, content, true)]).toEqual([
      opened,
      dropped,
    ]);
  });
});

describe('a line typed at the prompt', () => {
  const LISTING = '# Title\n10 CLS\n\n# The loop\n30 PRINT 1;\\\n2\n';

  test.for([
    ['', '10 CLS', '10 CLS\n'],
    [LISTING, '5 RAND', '# Title\n5 RAND\n10 CLS\n\n# The loop\n30 PRINT 1;\\\n2\n'],
    [LISTING, '20 RAND', '# Title\n10 CLS\n20 RAND\n\n# The loop\n30 PRINT 1;\\\n2\n'],
    [LISTING, '40 RAND', `${LISTING}40 RAND\n`],
    [LISTING, '10 RAND', LISTING.replace('CLS', 'RAND')],
    [LISTING, '10', LISTING.replace('10 CLS\n', '')],
    [LISTING, '30 RAND', '# Title\n10 CLS\n\n# The loop\n# Was: 30 PRINT 1;2\n30 RAND\n'],
    ['@top:\nGOTO @top', '10 CLS', '@top:\nGOTO @top\n# Typed: 10 CLS\n'],
  ])('takes its place in the listing, and loses no line that is only there: case %#', ([listing, typed, expected]) => {
    expect(enterLine(listing, typed, new Set(['10 CLS']))).toBe(expected);
  });
});
