// Sound File Settings: which file each of the seven events plays.

import type { Program } from '../../../../emulator/index.ts';
import { pickLine } from '../../../../emulator/psion5/index.ts';
import { SOUND_EVENTS, type SoundEvent, type SoundFiles } from '../../art/sounds.ts';
import type { GameState } from '../../state/game-state.ts';

const PATH_WIDTH = 350;

export function* editSoundFiles({ psion, saves: { sounds } }: GameState): Program {
  const choose = (event: SoundEvent, path: string): Program<string | undefined> =>
    psion.chooseFile({
      title: `Sound for ${event}`,
      path,
      accepts: (file) => /\.(snd|wav)$/i.test(file),
      refusal: (file) => psion.soundProblem(file),
      test: (file) => (psion.volume > 0 ? psion.play(file) : psion.inform('The volume is OFF', 'top right')),
    });
  const lines = SOUND_EVENTS.map((event) =>
    pickLine(event, sounds.value[event], PATH_WIDTH, (path) => choose(event, path)),
  );
  if (!(yield* psion.dialog({ title: 'Sound File Settings', lines }))) return;
  sounds.set(Object.fromEntries(lines.map((line) => [line.label, line.value])) as SoundFiles);
}
