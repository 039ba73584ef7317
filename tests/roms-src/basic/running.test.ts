// What the measured vectors do not reach: the keyboard, BREAK, the disk, speed, and winding back.

import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Deck, readTape } from '../../../emulator/host.ts';
import { CATALOGUE, ROMS } from '../../../roms-src/catalogue.ts';
import { frozen } from '../../frozen/samples.ts';
import { enter, run, settle, shown, switchOn, tap } from './support.ts';

const paperOf = (deck) => Buffer.from(deck.files.get('printer.txt')).toString();

describe.for(['zx81', 'spectrum'])('%s', (machine) => {
  const start = (program, launch) => switchOn(machine, { program, ...launch });

  test('a tap waits until it is read, however late, and is there for a second look', async () => {
    const deck = await start(
      '10 FOR I=1 TO 200\n20 NEXT I\n30 IF INKEY$="" THEN GOTO 30\n40 PRINT INKEY$\n50 PAUSE 10\n60 PRINT LEN INKEY$',
    );
    deck.perform('press 7');
    settle(deck);
    expect(shown(deck).slice(0, 2)).toEqual(['7', '0']);
  });

  test('a program that waits for each key to be let go gets every one of a burst', async () => {
    const deck = await start(
      '10 IF INKEY$="" THEN GOTO 10\n20 PRINT INKEY$;\n30 LET A=SQR SQR 2\n40 IF INKEY$<>"" THEN GOTO 40\n50 GOTO 10',
    );
    deck.perform('type "12231"\nwait 500');
    expect(shown(deck)).toEqual(['12231']);
  });

  test('a key that is held stays down', async () => {
    const deck = await start('10 IF INKEY$="" THEN GOTO 10\n20 IF INKEY$="8" THEN GOTO 20');
    deck.perform('key-down 8\nwait 200');
    expect(deck.state().status).toBe('running');
    deck.perform('key-up 8\nwait 5');
    expect(deck.state().status).toBe('stopped');
  });

  test('answers may be typed ahead, spaces and all, and INKEY$ and PAUSE never see them', async () => {
    const deck = await start('10 LET A=SQR SQR 2\n20 INPUT A$\n30 INPUT A\n40 PRINT A$;A;LEN INKEY$\n50 PAUSE 500');
    deck.perform('type "A B\\n12"\nkey-down Enter\nwait 30');
    deck.perform('key-up Enter\nwait 100');
    expect([shown(deck), deck.state().status]).toEqual([['A B120'], 'paused']);
  });

  test('BREAK stops an endless loop, and CONT goes on with it', async () => {
    const deck = await start('10 LET A=0\n20 LET A=A+1\n30 GOTO 20');
    const counted = () => deck.inspect().variables[0].value;
    deck.perform(`wait 50\npress ${machine === 'zx81' ? 'Space' : 'Shift+Space'}`);
    const first = counted();
    expect(deck.state().report).toMatch(/^(D\/|L BREAK into program, )[23]0/);
    deck.perform('type "CONT\\n"\nwait 70\npress Escape');
    expect(counted()).toBeGreaterThan(first * 1.5);
    expect(deck.state().status).toBe('stopped');
  });

  test('machine code stops the program in plain words, and only if it is reached', async () => {
    const deck = await run(machine, '10 PRINT "A"\n20 IF 0 THEN RAND USR 30000\n30 RAND USR 30000');
    expect(shown(deck).join('|').toUpperCase()).toBe('A|LINE 30 NEEDS MACHINE CODE.|INKEY RUNS ONLY BASIC.');
    expect(deck.state()).toMatchObject({ status: 'stopped', line: 30 });
    expect((await run(machine, '10 RAND USR 0')).state().status).toBe('prompt');
  });

  test('the option speed divides the time', async () => {
    const frames = async (speed) => settle(await start('10 FOR I=1 TO 2000\n20 NEXT I', { options: { speed } }));
    expect((await frames('1')) / (await frames('10'))).toBeCloseTo(10, 0);
  });

  test('what is saved can be loaded on another day, with its variables', async () => {
    const first = await switchOn(machine);
    for (const line of ['10 PRINT A', 'LET A=42', 'SAVE "Mine"']) enter(first, line);
    const second = await switchOn(machine, { files: Object.fromEntries(first.files) });
    for (const line of ['LOAD "Mine"', 'GOTO 10']) enter(second, line);
    expect(shown(second)[0]).toMatch(/42$/);
    enter(second, 'LOAD "other"');
    expect(second.state().report).toBe('That loads a file that is not on the disk.');
  });

  test('LPRINT, LLIST and COPY write a text file, until the paper runs out', async () => {
    const deck = await run(machine, '10 LPRINT "A",1;TAB 2;"B"\n20 LLIST 25\n30 PRINT "SEEN"\n40 COPY');
    expect(paperOf(deck).trimEnd()).toBe('A               1\n  B\n  30 PRINT "SEEN"\n  40 COPY\nSEEN');
    const endless = await start('10 COPY\n20 GOTO 10');
    endless.advance(4000);
    expect(paperOf(endless)).toMatch(/^\n{5000,5022}\(Out of paper.*\)\n$/);
  });

  test('a VAL that calls itself for ever is report 4', async () => {
    const val = machine === 'zx81' ? 197 : 176;
    const deck = await run(machine, `10 LET A$=CHR$ ${val}+"A$"\n20 PRINT VAL A$`);
    expect(deck.state().report).toMatch(/^4/);
  });

  test('the variables can be inspected', async () => {
    const deck = await run(
      machine,
      '10 LET SUM=.1\n20 LET B$="X"\n30 DIM C(2,2)\n40 LET C(2,1)=5\n50 DIM D$(2,1)\n60 FOR I=3 TO 4',
    );
    const { line, variables } = deck.inspect();
    expect(line).toBe(60);
    expect(Object.fromEntries(variables.map(({ name, value }) => [name.toUpperCase(), value]))).toEqual({
      SUM: 0.1,
      B$: 'X',
      'C(2,2)': [
        [0, 0],
        [5, 0],
      ],
      'D$(2,1)': [' ', ' '],
      I: 3,
    });
  });

  test('the prompt lists the lines around the newest, and brings one down to be edited', async () => {
    const deck = await switchOn(machine);
    for (let line = 1; line <= 30; line++) enter(deck, `${line} print ${line}`);
    expect([deck.lines()[0], deck.lines()[21]]).toEqual(['   9 PRINT 9', '  30>PRINT 30']);
    tap(deck, 'Up', 'Right', 'Right', '7', 'Enter');
    expect(deck.lines()[20]).toBe('  29>PRINT 729');
  });

  test('going on from a checkpoint gives what a replay from the start does', async () => {
    const tape = readTape(frozen(`${machine}-basic.tape`), 'tape', ROMS);
    const seen = (deck) => [
      deck.lines(),
      deck.state(),
      deck.inspect().variables,
      deck.picture().pixels.join(''),
      [...deck.files.keys()],
    ];
    const [wound, straight] = [await Deck.replay(tape), await Deck.replay(tape)];
    wound.seek();
    const frames = [300, 560, 1130, 1777, 2300];
    const forwards = frames.map((frame) => straight.seek(frame) && seen(straight));
    expect(
      frames
        .toReversed()
        .map((frame) => wound.seek(frame) && seen(wound))
        .reverse(),
    ).toEqual(forwards);
  });

  test('a faulty listing is refused, with every fault', async () => {
    await expect(start('10 PRINT (\n20 LET')).rejects.toThrow(/^program:1:11: .*\nprogram:2:7: /);
    await expect(switchOn(machine, { options: { open: 'gane.bas' }, files: { 'game.bas': '' } })).rejects.toThrow(
      'did you mean "game.bas"',
    );
  });
});

describe('the ZX81', () => {
  test('a program that saves itself starts again from the next line', async () => {
    const first = await run('zx81', '10 LET A=5\n20 PRINT "KEPT"\n30 SAVE "GAME"\n40 PRINT A');
    expect(shown(await run('zx81', first.files.get('game.p')))).toEqual(['KEPT', '5', '0/40']);
  });

  test('FAST is about four times SLOW, and the American machine is slower still', async () => {
    const loop = '20 FOR I=1 TO 500\n30 NEXT I';
    const frames = async (program, region) => settle(await switchOn('zx81', { program, options: { region } }));
    expect((await frames(loop, 'pal')) / (await frames(`10 FAST\n${loop}`, 'pal'))).toBeCloseTo(4, 0);
    expect((await frames(loop, 'ntsc')) / (await frames(loop, 'pal'))).toBeCloseTo(1.82, 1);
  });

  test('the raw keyboard sees only what is held, and LAST_K sees two keys', async () => {
    const program = '10 FOR I=1 TO 20\n20 NEXT I\n30 PRINT LEN INKEY$;" ";PEEK 16421;" ";PEEK 16422';
    const deck = await switchOn('zx81', { program, options: { keyboard: 'raw' } });
    deck.perform('press 1\nkey-down q\nkey-down o\nwait 200');
    expect(shown(deck)[0]).toBe('0 219 249');
  });
});

describe('the Spectrum', () => {
  test('IN sees two keys at once, and LAST_K the last', async () => {
    const deck = await switchOn('spectrum', {
      program: '10 PAUSE 0: FOR i=1 TO 50: NEXT i: PRINT IN 64510;" ";IN 57342;" ";PEEK 23560',
    });
    deck.perform('key-down q\nkey-down o\nwait 20');
    expect(shown(deck)[0]).toBe('190 189 111');
  });

  test('CODE, SCREEN$ and DATA are saved, verified and loaded', async () => {
    const save =
      '10 DIM a(2): LET a(2)=7: POKE 40000,9: PRINT AT 9,0;"art": SAVE "s" SCREEN$: SAVE "c" CODE 40000,1: SAVE "d" DATA a(): VERIFY "c" CODE';
    const { files } = await run('spectrum', save);
    const load = '10 LOAD "s" SCREEN$: LOAD "c" CODE 50000: LOAD "d" DATA b(): PRINT AT 11,0;PEEK 50000;b(2)';
    const deck = await run('spectrum', load, { files: Object.fromEntries(files) });
    expect([deck.lines()[9], deck.lines()[11], deck.state().report]).toEqual(['art', '97', '0 OK, 10:4']);
  });

  test('LOAD reads on through the tape that was opened, and MERGE keeps the lines that it has', async () => {
    const deck = await switchOn('spectrum');
    for (const line of [
      '10 LOAD ""',
      'SAVE "a" LINE 10',
      '10 PRINT "two": MERGE ""',
      'SAVE "b" LINE 10',
      '10',
      '20 PRINT "three"',
      'SAVE "c"',
    ])
      enter(deck, line);
    const tape = Buffer.concat(['a', 'b', 'c'].map((name) => deck.files.get(`${name}.tap`)));
    const both = await run('spectrum', undefined, { files: { 'all.tap': tape }, options: { open: 'all.tap' } });
    expect(shown(both).join('|')).toBe('Program: b         two|Program: c         three|0 OK, 20:1');
  });

  test('BEEP sounds, and takes its own time at any speed', async () => {
    const deck = await switchOn('spectrum', { program: '10 BEEP 1,0', options: { speed: '50' } });
    expect([settle(deck), deck.takeSounds().map(({ name }) => name)]).toEqual([50, ['beep']]);
  });

  test('a function that doubles its work at each level is stopped', async () => {
    const deck = await run(
      'spectrum',
      '10 DEF FN f(n)=VAL (("1" AND n<1)+(CHR$ 168+"f(n-1)+"+CHR$ 168+"f(n-1)" AND n>0)): PRINT FN f(60)',
    );
    expect(deck.state().report).toBe('4 Out of memory, 10:2');
  });

  test('nonsense after a jump is never noticed', async () => {
    const deck = await switchOn('spectrum', { program: '10 GO TO 30: REM\n30 PRINT "here": POKE 23768,59: GO TO 10' });
    deck.advance(10);
    expect(shown(deck).slice(0, 2)).toEqual(['here', 'here']);
  });
});

test('the five games, their machines and the catalogue load none of the interpreter', async () => {
  const entryPoints = [
    'roms-src/catalogue.ts',
    ...CATALOGUE.flatMap(({ id, machine }) => [`roms-src/${id}/game.ts`, `emulator/${machine}/hardware.ts`]),
  ];
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    write: false,
    metafile: true,
    packages: 'external',
  });
  const loaded = new Set(entryPoints);
  for (const file of loaded) {
    for (const { path, kind, external } of metafile.inputs[file].imports)
      if (kind !== 'dynamic-import' && !external) loaded.add(path);
  }
  expect([...loaded].filter((file) => file.includes('roms-src/basic/')).sort()).toEqual([
    'roms-src/basic/revisions.ts',
    'roms-src/basic/rom.ts',
  ]);
});
