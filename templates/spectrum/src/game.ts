// Sheepdog. The scene wakes every few frames to move the animals, and is drawn from wherever they then are.

import { clamp, FOREVER, type Game, type Program } from 'inkey';
import { area, BLACK, GREEN, type Note, type Scene, type Spectrum, WHITE, YELLOW } from 'inkey/spectrum';
import { DOG, SHEEP } from './art.ts';

const FRAMES_A_STEP = 4;
const FIELD = area(1, 0, 32, 22);
const STRAW = area(8, 19, 8, 8);
/** From how many cells away a sheep minds the dog. */
const FEAR = { quiet: 4, barking: 9 };
/** A phone shows these as buttons, which can be held like keys. */
const ACTIONS = [
  ...['Left', 'Up', 'Down', 'Right'].map((key) => ({ label: key, key })),
  { label: 'Bark', key: 'Enter' },
];

const tune = (seconds: number, ...pitches: number[]): Note[] => pitches.map((pitch) => [seconds, pitch]);

/** The top left of its four cells. */
interface Animal {
  row: number;
  column: number;
}

const distance = (a: Animal, b: Animal): number => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
const isAsleep = (sheep: Animal): boolean => distance(sheep, { row: STRAW.row + 3, column: STRAW.column + 3 }) <= 3;

/** One step on, but no nearer than `margin` to the edge of the field. */
function stepped({ row, column }: Animal, down: number, across: number, margin: number): Animal {
  return {
    row: clamp(row + down, FIELD.row + margin, FIELD.row + FIELD.height - 2 - margin),
    column: clamp(column + across, margin, FIELD.width - 2 - margin),
  };
}

export function boot(zx: Spectrum): Game {
  let dog: Animal;
  let flock: Animal[] = [];
  let facing: 'left' | 'right' = 'right';
  let isBarking = false;
  let steps = 0;
  let nextStep = FOREVER;

  const seconds = (): number => Math.floor((steps * FRAMES_A_STEP) / zx.frameRate);
  const isScared = (sheep: Animal): boolean =>
    !isAsleep(sheep) && distance(sheep, dog) <= (isBarking ? FEAR.barking : FEAR.quiet);

  // `isDown` sees any number of keys at once, so the dog can run on a slant and bark as it goes.
  function moveDog(): void {
    const down = Number(zx.isDown('Down')) - Number(zx.isDown('Up'));
    const across = Number(zx.isDown('Right')) - Number(zx.isDown('Left'));
    dog = stepped(dog, down, across, 0);
    if (across !== 0) facing = across < 0 ? 'left' : 'right';
    if (zx.isDown('Enter') && !isBarking) zx.play('woof', tune(0.04, -5, -12));
    isBarking = zx.isDown('Enter');
  }

  function moveSheep(sheep: Animal): void {
    const isGrazing = !isScared(sheep) && zx.random.int(8) > 0;
    if (isGrazing || isAsleep(sheep)) return;
    const away = (gap: number): number => (isScared(sheep) ? Math.sign(gap) : zx.random.int(3) - 1);
    // Sheep keep clear of the edge, so that the dog can always get behind them.
    const next = stepped(sheep, away(sheep.row - dog.row), away(sheep.column - dog.column), 2);
    if (flock.some((other) => other !== sheep && distance(other, next) < 2)) return;
    Object.assign(sheep, next);
    if (isAsleep(sheep)) zx.play('yawn', tune(0.12, 12, 7));
  }

  const field: Scene<'won'> = {
    draw(canvas) {
      canvas.heading('My Game');
      canvas.fill(FIELD, { paper: GREEN, ink: BLACK });
      canvas.fill(STRAW, { paper: YELLOW, ink: BLACK });
      canvas.centre(STRAW.row + 3, 'BEDS', { tall: true }, STRAW);
      for (const { row, column } of flock.filter(isScared)) canvas.print(row - 1, column, 'baa', { picture: true });
      if (isBarking) canvas.print(dog.row - 1, Math.min(dog.column, 27), 'WOOF!', { picture: true });
      for (const sheep of flock) {
        if (isAsleep(sheep)) canvas.draw(sheep.row, sheep.column, SHEEP.asleep);
        else canvas.draw(sheep.row, sheep.column, SHEEP.awake, { ink: WHITE });
      }
      canvas.draw(dog.row, dog.column, DOG[facing], { ink: BLACK });
      const score = `Asleep: ${flock.filter(isAsleep).length} of ${flock.length}   Time: ${seconds()}`;
      canvas.centre(23, steps === 0 ? 'Arrows run. Enter barks.' : score, { ticking: true });
    },
    actions: () => ACTIONS,
    key() {
      // Nothing moves until the first key.
      if (nextStep === FOREVER) nextStep = zx.frame + 1;
    },
    deadline: () => nextStep,
    *timeout() {
      nextStep += FRAMES_A_STEP;
      moveDog();
      // Sheep are half as fast as the dog.
      if (++steps % 2 === 0) flock.forEach(moveSheep);
      if (!flock.every(isAsleep)) return undefined;
      isBarking = false;
      zx.play('lullaby', tune(0.2, 7, 4, 7, 4, 2, 0));
      yield* zx.wait(zx.seconds(1.5));
      // Otherwise one last bark would close the notice unread.
      zx.forgetKeys();
      yield* zx.tell('Good dog!', `${flock.length} sheep asleep in ${seconds()} seconds. Do not count them.`);
      return 'won';
    },
  };

  function* run(): Program {
    for (let count = 3; ; count = Math.min(count + 1, 7)) {
      dog = { row: 11, column: 0 };
      flock = Array.from({ length: count }, (_, at) => ({ row: 5 + 2 * at, column: 6 + zx.random.int(8) }));
      [steps, nextStep] = [0, FOREVER];
      yield* zx.show(field);
    }
  }

  return { run, state: () => ({ dog, flock }), syncFields: ['dog', 'flock'] };
}
