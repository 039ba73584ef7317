import { beeper, box, type Game, type Point, type Program, type Zoom } from 'inkey';
import {
  type Application,
  type Bitmap,
  BLACK,
  buttonRow,
  type Click,
  COLOURS,
  DESKTOP,
  type Dialog,
  deferred,
  dialogArea,
  dialogFrame,
  drawSprite,
  type Entry,
  type Font,
  fillRounded,
  type Ink,
  type Launcher,
  type ListBox,
  label,
  type Mac,
  type MacNode,
  type MacWindow,
  type Menu,
  type MenuItem,
  magnified,
  PATTERNS,
  type PushButton,
  paragraph,
  quoted,
  type Reaction,
  readSprite,
  SCREEN,
  SMALL_FONT,
  type Surface,
  SYSTEM_FOLDER,
  SYSTEM_FONT,
  type TextField,
  WHITE,
  within,
} from 'inkey/mac';
import {
  type Actions,
  bytes,
  count,
  each,
  flag,
  hooksAre,
  is,
  key,
  type Place,
  place,
  type point,
  text,
  texts,
} from './answers.ts';
import { useMachine } from './index.ts';
import { useFont, useSurface } from './surface.ts';

const picture: Bitmap = readSprite('##\n..' as string);
const font: Font = magnified(SMALL_FONT, count);
const ink: Ink = PATTERNS.grey;
const choose = (): Reaction<string> => text;

function useHelpers(): void {
  each([SYSTEM_FONT, SMALL_FONT, font], useFont);
  const {
    white,
    yellow,
    orange,
    red,
    magenta,
    purple,
    blue,
    cyan,
    green,
    darkGreen,
    brown,
    tan,
    lightGrey,
    grey,
    darkGrey,
    black,
  } = COLOURS;
  is<number[]>([
    white,
    yellow,
    orange,
    red,
    magenta,
    purple,
    blue,
    cyan,
    green,
    darkGreen,
    brown,
    tan,
    lightGrey,
    grey,
    darkGrey,
    black,
  ]);
  is<number[]>([BLACK, WHITE, PATTERNS.lightGrey.width, PATTERNS.darkGrey.width]);
  is<Place[]>([
    SCREEN,
    DESKTOP,
    dialogArea(count, count),
    within(place, count, count, count, count),
    dialogFrame(place).box,
  ]);
  is<string[]>([SYSTEM_FOLDER, quoted(text)]);
}

function useVolume({ volume }: Mac): Entry {
  volume.install({});
  volume.install({ name: text, inbox: 'Inbox' as string, files: { 'Read Me': text } });
  const file: Entry = volume.place('Inbox' as string, 'Note' as string);
  is<boolean[]>([volume.write(file, text), volume.write(file, bytes)]);
  is<{ kind: 'file' | 'folder'; name: string; folder: string; path: string; locked: boolean }>(file);
  is<(Entry | undefined)[]>([volume.find('Note' as string), ...volume.list(), ...volume.list('Inbox' as string)]);
  is<[string, string, string, Uint8Array]>([volume.name, volume.inbox, volume.nameOf('' as string), volume.read(file)]);
  is<boolean>(volume.move(file, 'Trash' as string));
  volume.emptyTrash();
  return { kind: 'file', name: text, folder: text, path: text, locked: flag };
}

function makeApplication(mac: Mac): Application<string> {
  const window: MacWindow = mac.newWindow(place, { resizable: flag });
  window.frame = box(140, 50, 340, 270);
  is<Place[]>([window.frame, window.content, mac.newWindow(place).content]);

  const field: TextField = mac.newTextField(
    { width: 90 as number, rows: count, maxLength: 9 as number, accepts: (_: string) => flag },
    text,
  );
  is<boolean>(field.setText(text));
  field.key('a' as string);
  is<string[]>([field.text, mac.newTextField({ width: 90 }).text]);

  const list: ListBox = mac.newList(box(300, 80, 150, 66));
  list.show([]);
  list.show(
    [
      { label: text, icon: picture, note: text, dimmed: !flag },
      { label: 'Bob', note: undefined },
    ] as const,
    0 as number,
  );
  list.key('Down' as string);
  is<number | undefined>(list.selected);
  list.describe() satisfies string;

  const node: MacNode<string> = {
    box: box(2, 30, 120, 60),
    text,
    ticking: !flag,
    opaque: flag,
    cursor: 'cross',
    paint(surface: Surface) {
      useSurface(surface);
      fillRounded(surface, place, ink);
      fillRounded(surface, place, ink, [2, 1] as readonly number[]);
      drawSprite(surface, picture, count, count);
      drawSprite(surface, picture, count, count, ink, ink);
    },
    *press(click: Click): Program<string | undefined> {
      is<[number, number, number, boolean]>([click.x, click.y, click.frame, click.double]);
      const end: Point | undefined = yield* mac.track((_: Point) => {});
      is([end?.x, end?.y]);
      return text;
    },
  };
  [
    { box: place },
    { box: node.box, parts: () => [node] },
    label(place, text),
    paragraph(place, text),
    ...list.nodes<string>(),
  ] satisfies MacNode<string>[];
  window.nodes({ title: text, active: flag }, []) satisfies MacNode[];
  const button: PushButton<string> = {
    label: text,
    box: box(150, 280, 70, 20),
    key,
    ringed: flag,
    enabled: flag,
    choose,
  };
  const item: MenuItem<string> = { label: text, key: 'A' as string, enabled: flag, checked: flag, choose };
  const menu: Menu<string> = { title: text, items: [item, '-', { label: 'Least', choose() {} }] };
  return {
    view: (active: boolean): readonly MacNode<string>[] => [
      deferred(() => [node], node.box),
      ...window.nodes<string>({ title: text, active, close: choose }, [
        label(box(150, 80, 100, 30), text, { font, ink, align: 'right' }),
        paragraph(box(150, 110, 100, 30), text, { font, ink, align: 'centre' }),
        mac.button({ label: text, box: box(150, 150, 70, 20), choose() {} }),
        mac.checkBox<string>({ label: text, at: { x: 150, y: 180 } as typeof point, on: flag, choose }),
        mac.radioButton<string>({ label: text, at: { x: 150, y: 200 }, on: flag, choose }),
        field.node({ x: 300, y: 180 } as typeof point, flag),
        ...list.nodes(choose),
      ]),
    ],
    menus: (): readonly Menu<string>[] => [menu, field.editMenu()],
    buttons: (): readonly PushButton<string>[] => [button],
    about: { label: 'About', choose },
    start: (): Reaction<string> => is<string>('started'),
    caption: () => (flag ? text : undefined),
    key: (_: string, repeat: boolean) => (repeat ? text : undefined),
    dropped: (file: Entry) => file.name,
    deadline: () => 100_000 as number,
    timeout: choose,
    actions: (): Actions => [{ label: 'Next', key: 'Tab' }],
    zoom: () => (flag ? { ...place, onlyBeside: flag } : undefined),
    describe: () => texts,
  };
}

function makeDialog(): Dialog<string> {
  const buttons: PushButton<string>[] = buttonRow(
    300 as number,
    120 as number,
    [{ label: text, key, ringed: flag, enabled: flag, choose }] as const,
  );
  is<Place[]>(buttons.map((button) => button.box));
  return {
    area: dialogArea(240, 100),
    view: (_: boolean) => [],
    buttons: () => buttons,
    key: (_: string, repeat: boolean) => (repeat ? text : undefined),
    dropped: (file: Entry) => file.name,
    deadline: () => 100_000 as number,
    timeout: choose,
    actions: (): Actions => [],
    zoom: () => (flag ? place : undefined),
    describe: () => texts,
  };
}

export const script = `wait 20\nclick 20 50\nwait 20\npress Enter\nwait 20\npress Enter\nwait 20\npress Escape\nwait 20
press Escape\nwait 20\npress Escape\nwait 20`;

export function boot(mac: Mac): Game {
  function* run(): Program {
    useMachine(mac);
    useHelpers();
    const select = useVolume(mac);
    mac.colour = flag;
    is<boolean[]>([mac.colour, mac.finger]);
    mac.beep();
    mac.play(beeper(text, []));
    is<string>(yield* mac.run(makeApplication(mac)));
    is<string>(yield* mac.withCursor('watch', mac.dialog(makeDialog())));
    is<'Yes' | 'No'>(yield* mac.alert({ kind: 'caution', text, buttons: ['Yes', 'No'] }));
    is<Entry | undefined>(yield* mac.askOpen({ select, noteOf: (file: Entry) => (file.locked ? text : undefined) }));
    is<Entry | undefined>(yield* mac.askSave({ prompt: text, name: text }));
    yield* mac.showText(text, text);
    yield* mac.report(mac.disk.load({ name: 'absent', version: 1, parse: String }).problem);
    each(['note', 'caution', 'stop'], (kind) => mac.alert({ kind, text }) satisfies Program<'OK'>);
    each(['arrow', 'plus', 'cross', 'beam', 'watch'], (cursor) => mac.withCursor(cursor, mac.wait(1)));
    [
      mac.track(),
      mac.askOpen(),
      mac.askOpen({ select: undefined }),
      mac.desktop({ programs: [] }),
      mac.run({ view: () => [], menus: () => [] }),
      mac.dialog({ area: place, view: () => [] }),
    ] satisfies Program<unknown>[];
    const launcher: Launcher = { name: text, icon: picture, colour: count, run: (): Program => mac.wait(1) };
    const programs: readonly Launcher[] = [launcher, { name: 'Least', *run() {} }];
    (yield* mac.desktop({ programs, iconOf: (file: Entry) => (file.locked ? picture : undefined) })) satisfies never;
  }

  function state() {
    const { actions, zoom, describe } = mac.hooks;
    hooksAre(actions(), zoom() satisfies Zoom | undefined, describe());
    return {};
  }
  return { run, state, syncFields: [], ...mac.hooks };
}
