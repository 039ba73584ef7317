import { box, type Game, type InputEvent, type Point, type Program } from 'inkey';
import {
  type Bitmap,
  BLACK,
  CANCEL,
  CHECKER,
  ChoiceLine,
  type Column,
  type Command,
  checkLine,
  DARK,
  type Dialog,
  type DialogButton,
  type DialogLine,
  deferred,
  editLine,
  FONTS,
  type Font,
  type HelpTopic,
  type Ink,
  icon,
  LIGHT,
  ListModel,
  label,
  listLine,
  type Menu,
  type Note,
  OK,
  type Press,
  type Psion,
  paintBevel,
  paintWindow,
  pickLine,
  pictureLine,
  type Reaction,
  type Recording,
  radioLines,
  SCREEN,
  type Screen,
  ScrollModel,
  SEPARATOR,
  type Surface,
  synthesise,
  textLine,
  type ViewNode,
  type Volume,
  WHITE,
  WORKSPACE,
} from 'inkey/psion5';
import { type Actions, count, each, flag, hooksAre, is, key, type Place, place, text, texts } from './answers.ts';
import { describeEvent, useMachine } from './index.ts';
import { useFont, useSurface } from './surface.ts';

const picture: Bitmap = icon('##\n..' as string);
const font: Font = FONTS.system;
const ink: Ink = CHECKER;
const columns: readonly Column[] = [{ width: 40 as number, align: 'right', font }, {}];

function useModels(): void {
  const list = new ListModel(9 as number, count, count);
  for (const model of [new ScrollModel(9 as number, count), new ListModel(9, count), list] as ScrollModel[]) {
    [model.count, model.rows] = [20 as number, 4 as number];
    model.scrollTo(count);
    model.scrollBy(count);
    model.reveal(count);
    model.dragThumbTo(count, 10 as number);
    is<boolean>(model.key('Down' as string));
    is<number[]>([model.top, model.lastTop, model.page, model.thumbOffset(10 as number), ...model.visibleRows()]);
  }
  each([undefined, count], (row) => list.select(row));
  is<number | undefined>(list.selected);
}

function useSound(psion: Psion): void {
  const notes = (['flute', 'brass', 'string', 'bell'] as const).map(
    (voice): Note => ({
      at: 0 as number,
      seconds: 0.01 as number,
      hertz: 440 as number,
      toHertz: 880 as number,
      voice,
      vibrato: count,
    }),
  );
  const tune: Recording = synthesise([
    ...notes,
    { at: 0, seconds: 0.01, hertz: 440, voice: 'bell' },
  ] as readonly Note[]);
  is<number>((tune() satisfies Float32Array).length);
  psion.install({ name: text });
  psion.install({ name: text, icon: picture, sounds: { tune, own: () => new Float32Array(8) } });
  each([0, 1, 2, 3], (volume) => (psion.volume = volume satisfies Volume));
  is<0 | 1 | 2 | 3>(psion.volume);
  is<boolean>((psion.soundProblem(text) satisfies string | undefined) === undefined);
  psion.play(...texts);
  psion.beep(count, count);
}

function makeDialog(): Dialog {
  const choice = new ChoiceLine(text, [1, 2] as readonly number[], count, {
    show: (value: number) => `${value}`,
    width: 80 as number,
    changed: (_: number) => {},
  });
  choice.offer([1, 2, 3] as readonly number[]);
  choice.offer([1, 2, 3], count);
  [choice.enabled, choice.value] = [flag, count];
  is<[string, number, number]>([choice.label, choice.width, choice.value]);
  [choice.spoken(), choice.actions] satisfies [string, Actions];
  const own: DialogLine = {
    label: text,
    width: 80 as number,
    height: 20 as number,
    enabled: flag,
    actions: [] as Actions,
    scrolls: !flag,
    edits: !flag,
    nodes: (at) => [label(at.area, text), ...choice.nodes(at)],
    key: (pressed: string, at) => ((at.focused satisfies boolean) ? choice.key(pressed, at) : at.takeFocus()),
    entered() {},
    spoken: () => text,
  };
  const radios = radioLines({ yes: text, no: text });
  const edit = editLine(text, text, 9 as number);
  const check = checkLine(text, flag);
  const pick = pickLine(text, text, 80 as number, function* (value: string) {
    return flag ? value : undefined;
  });
  const list = listLine([texts] as readonly (readonly string[])[], { width: 80 as number, visible: count, columns });
  is<['yes' | 'no', string, boolean, string, number]>([radios.value, edit.value, check.value, pick.value, list.value]);
  [
    ...radios.lines,
    pick,
    list,
    listLine([], { width: 80, visible: 1 }),
    new ChoiceLine(text, texts, 'one'),
    pictureLine(picture),
    textLine(text),
    { width: count, nodes: () => [] },
    textLine(text, { label: text, width: count, font, ink, align: 'centre', ticking: flag }),
  ] satisfies DialogLine[];
  const more: DialogButton = { label: text, key: 'Ctrl+M' as string, run: (_: DialogLine | undefined) => {} };
  is<{ label: string; key: string }[]>([OK, CANCEL]);
  return {
    title: text,
    lines: [own, choice, edit, check] as readonly DialogLine[],
    focus: edit,
    buttons: [more, { label: 'Other', key: 'Ctrl+O' }, CANCEL, OK] as readonly DialogButton[],
    buttonsAt: flag ? 'bottom' : 'right',
    refusal: () => (flag ? undefined : text),
  };
}

function makeScreen(psion: Psion): Screen<string> {
  const node: ViewNode<string> = {
    box: place,
    text,
    ticking: !flag,
    opaque: flag,
    paint(surface: Surface) {
      useSurface(surface);
      paintBevel(surface, place, ink, ink, count);
      paintWindow(surface, place);
      paintWindow(surface, place, ink);
    },
    *press(press: Press): Program<string | undefined> {
      is<number[]>([press.x, press.y, press.frame]);
      const end: Point | undefined = yield* psion.track((_: Point) => {});
      is([end?.x, end?.y]);
      return text;
    },
  };
  [{ box: place }, { box: node.box, parts: (): readonly ViewNode<string>[] => [node] }] satisfies ViewNode<string>[];
  const run = (): Reaction<string> => text;
  const command: Command<string> = {
    label: text,
    key: 'Ctrl+A' as string,
    icon: picture,
    enabled: flag,
    ticked: flag,
    run,
  };
  const sidebar = (['Infrared', 'Zoom in', 'Zoom out'] as const).map(
    (name): Command<string> => ({ label: name, sidebar: name, run }),
  );
  const menu: Menu<string> = { label: text, items: [command, SEPARATOR, 'separator', { label: text, items: sidebar }] };
  return {
    title: text,
    view: (): readonly ViewNode<string>[] => [
      deferred(() => [node], place),
      deferred((): readonly ViewNode[] => [
        label(box(2, 70, 90, 20), text, { font, ink, align: 'left', ticking: flag }),
      ]),
      psion.button({ box: box(130, 2, 90, 40), label: text, text, latched: flag, run }),
      psion.button({ box: box(130, 50, 90, 40), label: text, run }),
      ...psion.listBox({ box: box(230, 2, 120, 90), model: new ScrollModel(2, 2), row: () => texts }),
      ...psion.listBox({
        box: box(360, 2, 120, 90),
        model: new ListModel(2, 2),
        row: (_: number) => texts,
        columns,
        rowHeight: 20 as number,
        ruled: flag,
        focused: flag,
        opensAtOnce: flag,
        touched() {},
        open: (_: number) => text,
      }),
    ],
    toolbar: (): readonly Command<string>[] => [command],
    menus: (): readonly Menu<string>[] => [menu],
    *opened(): Program {
      is<string>('opened');
    },
    key: (_: string, repeat: boolean) => (repeat ? text : undefined),
    other: (event: InputEvent) => void describeEvent(event),
    deadline: () => 100_000 as number,
    timeout: run,
    covered: (covered: boolean) => is<boolean>(covered),
    isEditing: () => !flag,
    zoom: () => (flag ? place : undefined),
    actions: (): Actions => [{ label: text, key }],
    describe: () => texts,
  };
}

export const script = `wait 20\npress Menu\nwait 20\npress Escape\nwait 20\nclick 20 20\nwait 20\npress Enter\nwait 20
press Escape\nwait 20\npress Escape\nwait 20\npress Escape\nwait 20\npress Escape\nwait 20`;

export function boot(psion: Psion): Game {
  function* run(): Program {
    useMachine(psion);
    useModels();
    useSound(psion);
    each([FONTS.system, FONTS.small, FONTS.smallBold, FONTS.toolbar], useFont);
    is<number[]>([BLACK, DARK, LIGHT, WHITE, FONTS.digital.height]);
    is<Place[]>([SCREEN, WORKSPACE]);
    each(['top left', 'top right', 'bottom left', 'bottom right'], (corner) => psion.inform(text, corner));
    psion.inform(text);
    const stop: () => void = psion.every(count, () => {});
    stop();
    is<string>(yield* psion.show(makeScreen(psion)));
    is<string | undefined>(yield* psion.dialog(makeDialog()));
    yield* psion.alert(text, text);
    is<boolean>(yield* psion.confirm(text, text));
    is<string | undefined>(
      yield* psion.chooseFile({
        title: text,
        path: 'C:\\Ada' as string,
        accepts: (_: string) => flag,
        refusal: (_: string) => (flag ? undefined : text),
        test: (_: string) => {},
      }),
    );
    const topic: HelpTopic = { title: text, paragraphs: texts };
    yield* psion.help([topic] as readonly HelpTopic[]);
    [
      psion.track(),
      psion.dialog({ title: text, lines: [] }),
      psion.chooseFile({ title: text }),
    ] satisfies Program<unknown>[];
    yield* psion.show({ view: () => [] });
  }

  function state() {
    hooksAre(psion.actions(), psion.zoom(), psion.describe());
    is<boolean>(psion.busy);
    return {};
  }
  return {
    run,
    state,
    syncFields: [],
    actions: () => psion.actions(),
    zoom: () => psion.zoom(),
    describe: () => psion.describe(),
  };
}
