// Reading and writing programs, as a host or an editor does it.

import { describe, expect, test } from 'vitest';
import { romsForProgram } from '../../../emulator/host.ts';
import { ROMS } from '../../../roms-src/catalogue.ts';
import { frozen } from '../../frozen/samples.ts';
import { measured, ROM_OF, run, shown } from './support.ts';

const zx81 = await ROM_OF.zx81.language.load();
const spectrum = await ROM_OF.spectrum.language.load();
const LANGUAGES = { zx81, spectrum };

const bytesOf = (language, content) =>
  Buffer.from(language.read(content).source.write(language.writes[1], 'x')).toString('hex');

describe.for(Object.entries(LANGUAGES))('%s', ([machine, language]) => {
  const clean = '10 PRINT "HI";A\n20 IF A<=1 THEN GOTO 10\n30 FOR I=1 TO 5 STEP 2\n';

  test.for(
    Object.entries({
      CRLF: clean.replaceAll('\n', '\r\n'),
      'CR alone': clean.replaceAll('\n', '\r'),
      'a byte order mark': Buffer.from(`\uFEFF${clean}`),
      'UTF-16': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      'UTF-16 with no mark': Buffer.from(clean, 'utf16le'),
      'UTF-16, high byte first': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
      'keywords in lower case': clean.replace(/[A-Z]{3,}|IF|TO/g, (word) => word.toLowerCase()),
      'GO TO': clean.replace('GOTO', 'GO  TO'),
      'curly quotes': clean.replace('"HI"', '“HI”'),
      'blank lines, indents, tabs and comments': `# mine\n\n${clean.replaceAll('\n', ' \n\n  ').replaceAll('0 ', '0\t')}`,
      'lines out of order': clean.split('\n').reverse().join('\n'),
      'a line given twice, and one deleted': `10 STOP\n40 STOP\n${clean}40\n`,
      'no spaces': clean.replaceAll(' ', ''),
      'a joined line': clean.replace('THEN ', 'THEN \\\n  '),
    }),
  )('a listing with %s reads like a clean one', ([, content]) => {
    expect(bytesOf(language, content)).toBe(bytesOf(language, clean));
  });

  test('every measured program comes back the same from a listing and from a machine file', () => {
    for (const { listing } of measured(`${machine}-vectors`).vectors.filter(({ report }) => report !== 'refused')) {
      const { source } = language.read(listing.join('\n'));
      const saved = source.write(language.writes[1], 'x');
      expect(bytesOf(language, language.read(saved).source.listing()), listing[0]).toBe(
        Buffer.from(saved).toString('hex'),
      );
    }
  });

  test('every code survives in a REM, and every graphic of the palette in a string', () => {
    const codes = Array.from({ length: 256 }, (_, code) => `\\{${code}}`).join('');
    const text = `1 REM ${codes}\n2 PRINT "${language.graphics.map(({ escape: written }) => written).join('A')}A"\n`;
    expect(bytesOf(language, language.read(text).source.listing())).toBe(bytesOf(language, text));
  });

  test('each faulty line gets its line, its column and the cause', () => {
    const text =
      '10 PRINT (1\n# fine\n20 LET A="X"\n30 PRINT "😀"\n40 PRINT 1+\\\n  *2\nGOTO 10\n50 PRNT 1\n60 PRINT 1E99\n70 PRINT "A';
    expect(language.read(text).faults.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
      '1:12 expected ")", but found the end of the line',
      '3:10 expected a number, but this is a string',
      '4:11 the machine has no character for "😀"',
      '6:3 expected a value, but found "*"',
      '7:1 a line starts with its number, from 1 to 9999',
      '8:4 a statement starts with a keyword, such as LET or PRINT',
      '9:10 this number is too big',
      '10:10 this string has no closing quote',
    ]);
  });

  test('a file that is cut off anywhere after its start, foreign, empty or too large gets one message', () => {
    const whole = frozen(`${machine}-basic${language.writes[1]}`);
    for (let length = 13; length < whole.length; length += 4) {
      expect(language.read(whole.subarray(0, length)).faults).toEqual([{ message: expect.stringMatching(/cut off/) }]);
    }
    const messageOf = (content) =>
      language
        .read(content)
        .faults.map(({ message }) => message)
        .join('|');
    expect(messageOf(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'))).toMatch(/^this is not a BASIC[^|]*$/);
    expect(messageOf('Dear Clive,\n\nThank you.\n')).toMatch(/^this is not a BASIC[^|]*$/);
    expect(messageOf('')).toBe('there is no program in this file');
    expect(messageOf(new Uint8Array(2e6))).toBe("a program's file is at most 1 MB");
    expect(messageOf(Array.from({ length: 999 }, (_, at) => `${at + 1} REM ${'A'.repeat(60)}`).join('\n'))).toMatch(
      /^the program does not fit[^|]*$/,
    );
    expect(messageOf(`10 PRINT ${'('.repeat(50_000)}`)).toBe('this expression is too long');
  });

  test('a variable may look like a keyword, or start with one', async () => {
    const deck = await run(machine, '10 LET TOTAL=1\n20 LET len=2\n30 LET SINK=3\n40 PRINT TOTAL;len+1;SINK;LEN "AB"');
    expect(shown(deck)[0]).toBe('1332');
    const { source } = language.read(`10 PRINT \\{${machine === 'zx81' ? '53}\\{46}' : '80}\\{73}'}`);
    expect(shown(await run(machine, source.listing()))[0]).toMatch(/^2/);
  });

  test('labels number a listing that has no numbers', async () => {
    const deck = await run(machine, 'LET A=0\n@again:\nLET A=A+1\nIF A<3 THEN GOTO @again\nPRINT A');
    expect(shown(deck)[0]).toBe('3');
  });

  test('it names the lines that call machine code', () => {
    const text = '10 RAND USR 16514\n20 RAND USR 0\n30 PRINT "USR 5"\n40 LET A=USR B';
    expect(language.read(text).source.machineCodeLines).toEqual([10, 40]);
  });

  test('spans colour a line', () => {
    const coloured = (line) => language.spans(line).map(({ kind, start, end }) => `${kind} ${line.slice(start, end)}`);
    expect(coloured(' 10 if a1<2.5e3 then print "to";x')).toEqual([
      'line-number 10',
      'keyword if',
      'number 2.5e3',
      'keyword then',
      'keyword print',
      'string "to"',
    ]);
    expect(coloured('20 REM go to 5')).toEqual(['line-number 20', 'keyword REM', 'comment go to 5']);
  });
});

test("the ZX81's conventions all give the same codes", () => {
  const zxtext2p = bytesOf(zx81, '10 PRINT "%A%1\\##\\@@\\: \\"£"');
  expect(bytesOf(zx81, '10 PRINT "\\A\\1\\!:\\|:\\: `\\\\"')).toBe(zxtext2p);
  expect(bytesOf(zx81, '10 print "\\A6%1▒🮐▌""£"')).toBe(zxtext2p);
});

test('a .P81 is a .P after a name, and junk after either is passed over', () => {
  const file = frozen('zx81-basic.p');
  expect(bytesOf(zx81, Buffer.concat([Buffer.from([38, 39, 168]), file, Buffer.from('junk')]))).toBe(
    Buffer.from(file).toString('hex'),
  );
});

test("BASin's header gives the starting line and the variables", async () => {
  const header =
    'Check 1A2B\nAuto 20\n\n# Run-time Variables\nVar hi score: Num = 7.5\nVar a: NumArray(2) = 3, 4\nVar n$: Str = "Ada"\n';
  const deck = await run('spectrum', `${header}10 STOP\n20 PRINT hiscore;a(2);n$;"\\{i2}!"`);
  expect(shown(deck)).toEqual(['7.54Ada!', '0 OK, 20:1']);
});

test('a damaged block of a tape is named', () => {
  const tape = Buffer.from(frozen('spectrum-basic.tap'));
  tape[40] ^= 1;
  expect(spectrum.read(tape).faults).toEqual([{ message: 'this .TAP file is damaged: block 2 fails its checksum' }]);
});

test('the content tells which machine a program is for, when it can', async () => {
  const machinesOf = async (content) => (await romsForProgram(ROMS, 'a', content)).map(({ rom }) => rom.machine);
  expect(await machinesOf('10 SCROLL')).toEqual(['zx81']);
  expect(await machinesOf('10 CLS: STOP')).toEqual(['spectrum']);
  expect(await machinesOf('10 CLS')).toEqual(['zx81', 'spectrum']);
  expect(await machinesOf(frozen('zx81-basic.p'))).toEqual(['zx81']);
  await expect(machinesOf('10 BORDER 1\n20 INK\n30 BEEP 1')).rejects.toThrow(
    /^a:2:7: expected a value.*\na:3:10: expected ","/,
  );
  await expect(machinesOf(frozen('spectrum-basic.tap').subarray(0, 50))).rejects.toThrow(
    'a: this .TAP file is cut off',
  );
});
