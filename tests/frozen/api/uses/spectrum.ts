import type { Game, InputEvent, Program } from 'inkey';
import {
  type Area,
  area,
  artOf,
  at,
  BLACK,
  BLUE,
  buttonColumn,
  buttonRow,
  type Canvas,
  type Choice,
  COMMA,
  CYAN,
  cellAt,
  chr,
  codeOf,
  contrast,
  DELETE,
  DOWN,
  ENTER,
  GREEN,
  inside,
  LEFT,
  MAGENTA,
  type Mouse,
  type Note,
  type Page,
  type Printable,
  type Prompt,
  type Question,
  RED,
  type Reaction,
  RIGHT,
  SCREEN,
  type Scene,
  type ScreenButton,
  type Spectrum,
  type Sprite,
  type Style,
  sprite,
  type TextStyle,
  tab,
  UP,
  WHITE,
  wrap,
  YELLOW,
} from 'inkey/spectrum';
import { type Actions, count, flag, hooksAre, is, key, point, text, texts } from './answers.ts';
import { describeEvent, format, useMachine } from './index.ts';

const cells: Area = { row: count, column: count, width: 20 as number, height: 6 as number };
const style: Style = { ink: count, paper: 7 as number, bright: flag, flash: !flag };
const textStyle: TextStyle = { ...style, bold: flag, tall: flag, ticking: !flag, picture: !flag };
const choice: Choice = { label: text, key: 'A' as string, style };
const choices: readonly Choice[] = [choice, { label: 'Back', key: 'Escape' }];
const button: ScreenButton = { label: text, key, style, row: 20, column: count, width: 8, height: 3 };

function useHelpers(): void {
  is<number[]>([BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE, contrast(count)]);
  is<string[]>([UP, DOWN, LEFT, RIGHT, ENTER, DELETE, chr(65 as number), artOf('A' as string), ...wrap(text, count)]);
  is<{ row: number; column: number; width: number; height: number }[]>([SCREEN, area(count, count, count, count)]);
  is<[boolean, { row: number; column: number }, number | undefined]>([
    inside(cells, point),
    cellAt(point),
    codeOf('A' as string),
  ]);
  is<(Area & { label: string; key: string; style?: Style })[][]>([
    buttonRow(count, choices),
    buttonRow(count, choices, count, 28 as number),
    buttonColumn(count, choices),
    buttonColumn(count, choices, 12 as number),
  ]);
  is<(number | boolean | undefined)[]>([
    style.ink,
    style.paper,
    style.bright,
    style.flash,
    textStyle.bold,
    textStyle.tall,
  ]);
}

function draw(canvas: Canvas): void {
  const letter: Sprite = sprite(artOf('A'), 'A' as string);
  [letter.width, letter.height, letter.glyphs.length] satisfies number[];
  canvas.border(count);
  canvas.fill(cells);
  canvas.fill(cells, style);
  canvas.tint(cells, { ...style, picture: flag });
  canvas.frame(cells);
  canvas.frame(cells, style, sprite(Array(24).fill('#.'.repeat(12)).join('\n')));
  canvas.heading(text);
  canvas.heading(text, cells);
  canvas.print(count, count, text);
  canvas.print(10, count, text, textStyle);
  canvas.centre(12, text);
  canvas.centre(count, text, textStyle, cells);
  [canvas.paragraph(cells, text), canvas.paragraph(cells, text, textStyle)] satisfies number[];
  canvas.draw(count, count, letter);
  canvas.draw(count, count, letter, style);
  canvas.paint(area(14, 0, 2, 2), (x: number, y: number): boolean => x > y);
}

function* useBasic(zx: Spectrum): Program {
  const items: Printable[] = [text, count, at(count, count), tab(count), COMMA, style, {}];
  const notes: readonly Note[] = [
    [0.01 as number, count],
    [0.01, null],
  ];
  zx.line = count;
  zx.ink(count);
  zx.paper(count);
  zx.bright(flag);
  zx.flash(flag);
  zx.border(count);
  zx.cls();
  zx.write(...items);
  zx.print(...items);
  zx.printAt(count, count, ...items);
  zx.plot(count, count);
  zx.play(text, notes);
  zx.randomize();
  zx.randomize(count);
  is<number[]>([zx.attr(count, count), zx.rnd(), zx.line]);
  is<string[]>([zx.udg('A' as string, artOf('A')), zx.udg('B', artOf('B'), '*' as string), zx.inkey(), zx.held()]);
  is<{ x: number; y: number; left: boolean; right: boolean }>(zx.mouse satisfies Mouse);
  yield* zx.beep(0.01 as number, count);
  yield* zx.pause(count);
  is<string[]>([yield* zx.nextKey(count), yield* zx.nextKey(), yield* zx.input(text)]);
  zx.input() satisfies Program<string>;
}

export const script = `wait 20\npress A\nwait 5\ntype "hi"\npress Enter\nwait 5\npress Space\nwait 50
click 20 170\nwait 20\npress A\nwait 20\npress Enter\nwait 20\ntype "3"\npress Enter\nwait 20\npress Escape\nwait 20`;

export function boot(zx: Spectrum): Game {
  function* later(): Program<string | undefined> {
    yield* zx.wait(1);
    return text;
  }
  const scene: Scene<string> = {
    draw,
    overlay: !flag,
    buttons: (): readonly ScreenButton[] => [button],
    focus: key,
    key: (pressed: string, repeat: boolean): Reaction<string> => (pressed === key && !repeat ? later() : undefined),
    other: (event: InputEvent) => void describeEvent(event),
    hovers: () => flag,
    deadline: () => 100_000 as number,
    timeout: () => text,
    actions: (): Actions => [{ label: text, key }],
    zoom: () => (flag ? cells : undefined),
    describe: () => texts,
  };
  const question: Question = { title: text, text, choices, focus: choice.key };
  const prompt: Prompt = {
    title: text,
    text,
    value: '1' as string,
    longest: count,
    digits: flag,
    refuse: (line: string) => (line === '' ? text : undefined),
  };
  const pages: readonly Page[] = [text, draw];

  function* run(): Program {
    useMachine(zx);
    useHelpers();
    is<number | undefined>(yield* zx.restore(format));
    yield* useBasic(zx);
    yield* zx.load(text, draw);
    is<string>(yield* zx.show(scene));
    is<string>(yield* zx.ask(question));
    yield* zx.tell(text, text);
    is<string | undefined>(yield* zx.prompt(prompt));
    yield* zx.read(text, pages);
    [
      zx.show<true>({ draw() {} }),
      zx.ask({ title: text, choices }),
      zx.prompt({ title: text, longest: 1 }),
    ] satisfies Program<unknown>[];
    zx.stop() satisfies never;
  }

  function state() {
    hooksAre(zx.actions(), zx.zoom(), zx.describe());
    return {};
  }
  return {
    run,
    state,
    syncFields: [],
    actions: () => zx.actions(),
    zoom: () => zx.zoom(),
    describe: () => zx.describe(),
  };
}
