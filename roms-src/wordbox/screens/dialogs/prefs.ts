// The Prefs dialog.

import type { Program } from '../../../../emulator/index.ts';
import { ChoiceLine } from '../../../../emulator/psion5/index.ts';
import {
  CUBE_STYLES,
  type CubeStyle,
  cubeSize,
  LEAST_SENSITIVITY,
  SELECT_METHODS,
  SELECT_REGIONS,
  VOLUMES,
  WIDEST_SPACING,
} from '../../rules/prefs.ts';
import { HANDS, rememberHands } from '../../rules/roster.ts';
import { range } from '../../rules/wording.ts';
import type { GameState } from '../../state/game-state.ts';

const sensitivitiesFor = (style: CubeStyle): number[] => range(LEAST_SENSITIVITY, cubeSize(style) / 2);

export function* editPrefs(state: GameState): Program {
  const { prefs, turn } = state;
  const volume = new ChoiceLine('Volume', VOLUMES, prefs.volume);
  const sensitivity = new ChoiceLine('Pen Sensitivity', sensitivitiesFor(prefs.cubeStyle), prefs.sensitivity);
  const style = new ChoiceLine('Cube Style', CUBE_STYLES, prefs.cubeStyle, {
    changed: (chosen) => sensitivity.offer(sensitivitiesFor(chosen), Math.min(sensitivity.value, cubeSize(chosen) / 2)),
  });
  const spacing = new ChoiceLine('Cube Spacing', range(0, WIDEST_SPACING), prefs.spacing, {
    show: (pixels) => (pixels === 0 ? 'NONE' : String(pixels)),
  });
  const method = new ChoiceLine('Cube Select Method', SELECT_METHODS, prefs.method);
  const region = new ChoiceLine('Cube Select Region', SELECT_REGIONS, prefs.region);
  const hand = turn && new ChoiceLine('Player is', HANDS, turn.seat.hand, { show: (side) => `${side} handed` });

  const lines = [volume, style, spacing, method, sensitivity, region, ...(hand ? [hand] : [])];
  if (!(yield* state.psion.dialog({ title: 'Preferences', lines }))) return;
  state.setPrefs({
    volume: volume.value,
    cubeStyle: style.value,
    spacing: spacing.value,
    method: method.value,
    sensitivity: sensitivity.value,
    region: region.value,
  });
  if (!turn || !hand) return;
  turn.changeHand(hand.value);
  state.saves.roster.set(rememberHands(state.saves.roster.value, [turn.seat]));
}
