import {
  type Action,
  type Boot,
  type Box,
  type Button,
  beeper,
  box,
  centredIn,
  centreOf,
  clamp,
  contains,
  type DateTime,
  type Disk,
  defineRom,
  type FileFormat,
  FOREVER,
  formatDateTime,
  freeName,
  type Game,
  InputError,
  type InputEvent,
  inset,
  intersection,
  type Json,
  type JsonObject,
  type Key,
  type Loaded,
  type Machine,
  type MachineId,
  moved,
  type OptionSpec,
  type OptionSpecs,
  type Options,
  overlaps,
  type Point,
  type Program,
  parseDateTime,
  Random,
  type Rom,
  type RomFor,
  type Share,
  type Sound,
  type Tone,
  typedCharacter,
  typedLetter,
  weekdayOf,
  type Zoom,
} from 'inkey';
import { type Actions, bytes, count, each, flag, is, key, type Place, place, point, text, texts } from './answers.ts';

function useGeometry(area: Box, spot: Point): void {
  is<number[]>([area.x, area.y, area.width, area.height, spot.x, spot.y, clamp(count, count, count)]);
  is<Place[]>([
    box(count, count, count, count),
    intersection(area, area),
    inset(area, count),
    inset(area, count, count),
  ]);
  is<Place[]>([moved(area, count, count), centredIn(area, count, count)]);
  is<boolean[]>([contains(area, spot), overlaps(area, area)]);
  is<{ x: number; y: number }>(centreOf(area));
}

function useHelpers(): void {
  const date: DateTime = { year: 1981 as number, month: count, day: count, hour: count, minute: count, second: count };
  is<number[]>([date.year, date.month, date.day, date.hour, date.minute, date.second, weekdayOf(date)]);
  is<string>(formatDateTime(date));
  is<DateTime | undefined>(parseDateTime(formatDateTime(date)));
  is<(string | undefined)[]>([typedCharacter(key), typedLetter('a' as Key)]);
  is<string>(freeName(text, (name: string): boolean => name === text));
  is<string>(String(FOREVER satisfies number));

  const random = new Random(count);
  is<[number, string, string[], number]>([random.int(count), random.pick(texts), random.shuffle(texts), random.state]);

  const error = new InputError(text, { file: text, line: count }, { cause: text });
  const errors: Error[] = [error, new InputError(text), new InputError(text, { file: text })];
  is<(string | number | undefined)[]>([error.name, error.reason, error.place?.file, error.place?.line]);
  is<string[]>(errors.map(({ message }) => message));

  const tone: Tone = { frequency: 440 as number, seconds: 0.01 as number };
  const own: Sound = { name: text, volume: count, rate: count, render: (): Float32Array => new Float32Array(1) };
  for (const sound of [own, beeper(text, [tone] as readonly Tone[]), beeper(text, [tone], count)]) {
    is<string>(sound.name);
    [sound.volume, sound.rate, sound.render()] satisfies [number, number, Float32Array];
  }
  is<number[]>([tone.frequency, tone.seconds]);
}

export const format: FileFormat<number> = {
  name: 'score.json' as string,
  version: count,
  parse: (data: unknown, version: number) => Number(data) + version,
  atMost: (value: number) => value + 100,
};

function useDisk(disk: Disk): void {
  is<boolean[]>([disk.write(text, text), disk.write('bytes', bytes), disk.has(text), disk.save(format, count)]);
  is<string[][]>([disk.list(), disk.list(text)]);
  is<Uint8Array | undefined>(disk.read(text));
  is<string>(disk.setAside(text));
  disk.remove('bytes' as string);
  is<number | undefined>(disk.load(format).value);
  disk.write('torn', '{');
  const { problem }: Loaded<string> = disk.load({ name: 'torn', version: 1, parse: String });
  is<{ cause: 'damaged' | 'newer'; name: string; keptAs: string } | undefined>(problem);
  [{}, { value: text, problem: { cause: 'newer', name: text, keptAs: text } }] satisfies Loaded<string>[];
}

export function useMachine(machine: Machine): void {
  const options: Options = machine.options;
  options satisfies Readonly<Record<string, string>>;
  is<number[]>([machine.revision, machine.frameRate, machine.frame, machine.seconds(count), machine.random.int(100)]);
  is<number[]>([machine.phase(count), machine.phase(count, count, count)]);
  is<DateTime>(machine.now());
  machine.chapter(text);
  machine.wait(count) satisfies Program;
  useDisk(machine.disk);
}

/** A program reads events, and a test of it may make them. */
export function describeEvent(event: InputEvent): (string | number | boolean)[] {
  if (event.type === 'key-down') return [event.key, event.repeat];
  if (event.type === 'key-up') return [event.key];
  if (event.type === 'move') return [event.x, event.y];
  if (event.type === 'file') return [event.name];
  if (event.type === 'button-down' || event.type === 'button-up') {
    return [event.button satisfies Button satisfies 'left' | 'right', event.frame, event.x, event.y];
  }
  return [event.type];
}

const events: InputEvent[] = [
  { type: 'key-down', key, repeat: flag },
  { type: 'key-up', key },
  { type: 'move', ...point },
  { type: 'button-down', button: 'left', frame: count, ...point },
  { type: 'button-up', button: 'right', frame: count, ...point },
  { type: 'suspend' },
  { type: 'file', name: text },
];

/** A program may yield what it waits for by hand. */
function* waitByHand(): Program<InputEvent | undefined> {
  yield { until: count, input: flag, hovers: flag };
  return yield { until: FOREVER, input: true };
}

const json: Json[] = [text, count, flag, null, texts, { nested: [{}] }];
const action: Action = { label: text, key };
const zoom: Zoom = { ...place, onlyBeside: flag };
const share: Share = { label: text, options: { level: text }, files: { a: text, b: bytes }, offered: flag };

const leastGame: Game = { *run() {}, state: () => ({}), syncFields: [] };
const game: Game = {
  *run(): Program {
    yield* waitByHand();
  },
  state: (): JsonObject => ({ json }),
  syncFields: ['json'] as readonly string[],
  atRest: () => flag,
  shares: (): readonly Share[] => [share, { label: text, options: {} }],
  actions: (): Actions => [action],
  zoom: () => (flag ? zoom : count ? place : undefined),
  describe: () => texts,
};

function useGame(used: Game): void {
  used.run() satisfies Program;
  is<[JsonObject, readonly string[], boolean | undefined]>([used.state(), used.syncFields, used.atRest?.()]);
  is<Actions | undefined>(used.actions?.());
  is<(Place & { onlyBeside?: boolean }) | undefined>(used.zoom?.());
  is<readonly string[] | undefined>(used.describe?.());
  for (const { label, options, files, offered } of used.shares?.() ?? []) {
    is<[string, Options, string | Uint8Array | undefined, boolean | undefined]>([label, options, files?.a, offered]);
  }
}

const level: OptionSpec = { description: text, kind: 'setting', default: 'one' as string, values: texts };
const options: OptionSpecs = {
  level,
  page: { description: text, kind: 'launch', range: [count, 9] as readonly [number, number] },
  name: { description: text, kind: 'preference', format: { pattern: '[a-z]+' as string, expects: text } },
};

const boot: Boot<'zx81'> = (zx) => {
  is<string>(zx.region);
  return game;
};

export const rom: RomFor<'zx81'> = defineRom({
  id: 'uses' as string,
  title: text,
  machine: 'zx81',
  revision: count,
  options,
  summary: text,
  origin: text,
  howToPlay: texts,
  demo: async () => text,
  load: async () => boot,
});

function useRom(used: Rom): void {
  is<[string, string, MachineId, number]>([used.id, used.title, used.machine, used.revision]);
  is<unknown[]>([
    used.summary?.length,
    used.origin?.length,
    used.howToPlay?.join(),
    used.options?.level?.values?.join(),
  ]);
  used.demo?.() satisfies Promise<string> | undefined;
  used.load() satisfies Promise<unknown>;
}

export function useIndex(): void {
  useGeometry(place, point);
  useHelpers();
  is<unknown>(events.map(describeEvent));
  each([leastGame, game], useGame);
  useRom(rom);
  each(['zx81', 'spectrum', 'psion5', 'mac'], (machine) => {
    is<MachineId>(
      defineRom({ id: 'least', title: text, machine, revision: 1, load: async () => () => leastGame }).machine,
    );
  });
}
