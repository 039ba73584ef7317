// The seven events that make a sound, and the sound files that come with the program.

import { type Note, type Recording, synthesise } from '../../../emulator/psion5/index.ts';

export const FOLDER = 'C:\\System\\Apps\\WordBox\\';

export const FIRST_SOUNDS = {
  'Bad Word': `${FOLDER}Dwop.snd`,
  'Word Too Short': `${FOLDER}Click.snd`,
  'Duplicate Word': `${FOLDER}Twang.snd`,
  Tot: `${FOLDER}Tot.snd`,
  SuperTot: `${FOLDER}SuperTot.snd`,
  GameOver: `${FOLDER}GameOver.snd`,
  'Made HiScore': 'Z:\\System\\Alarms\\Fanfare.snd',
};

export type SoundEvent = keyof typeof FIRST_SOUNDS;
export type SoundFiles = Readonly<Record<SoundEvent, string>>;

export const SOUND_EVENTS = Object.keys(FIRST_SOUNDS) as SoundEvent[];

/** Notes one after another, each a pitch and a length. */
function tune(voice: Note['voice'], ...notes: (readonly [number, number])[]): Note[] {
  let end = 0;
  return notes.map(([hertz, seconds]) => {
    const at = end;
    end += seconds;
    return { at, seconds: seconds * 0.92, hertz, voice };
  });
}

export const OWN_SOUNDS: Readonly<Record<string, Recording>> = {
  [FIRST_SOUNDS['Bad Word']]: synthesise([
    { at: 0, seconds: 0.05, hertz: 330, toHertz: 620, voice: 'flute' },
    { at: 0.04, seconds: 0.2, hertz: 620, toHertz: 130, voice: 'flute' },
  ]),
  [FIRST_SOUNDS['Word Too Short']]: synthesise([{ at: 0, seconds: 0.035, hertz: 1300, toHertz: 700, voice: 'bell' }]),
  [FIRST_SOUNDS['Duplicate Word']]: synthesise([
    { at: 0, seconds: 0.7, hertz: 175, toHertz: 215, voice: 'string', vibrato: 0.05 },
  ]),
  // The playground's taunt.
  [FIRST_SOUNDS.Tot]: synthesise(tune('flute', [784, 0.2], [659, 0.14], [880, 0.08], [784, 0.22], [659, 0.3])),
  // A trombone, giving up.
  [FIRST_SOUNDS.SuperTot]: synthesise([
    ...tune('brass', [294, 0.28], [277, 0.28], [262, 0.28]),
    { at: 0.84, seconds: 0.85, hertz: 247, toHertz: 228, voice: 'brass', vibrato: 0.03 },
  ]),
  [FIRST_SOUNDS.GameOver]: synthesise(
    [1047, 784, 659, 523].map((hertz, index) => ({ at: index * 0.14, seconds: 0.7, hertz, voice: 'bell' })),
  ),
};
