// Lets a test that drives the browser read the machine. It is loaded only under WebDriver, and can change nothing.

import { onEnd } from '../page/parts.ts';
import type { GameControls } from './controls.ts';
import type { PlayArea } from './play-area.ts';
import type { Playback } from './playback.ts';

export function addTestHooks(playback: Playback, area: PlayArea, { isStray }: GameControls): void {
  const inkeyProbe = {
    rom: () => playback.deck.rom.id,
    mode: () => playback.session.mode,
    busy: () => playback.busy,
    frame: () => playback.edit(({ deck }) => deck.frame),
    state: () => playback.deck.state(),
    find: (label: string) => playback.deck.find(label),
    isStray,
    actions: () => playback.deck.actions(),
    wantsKeys: () => playback.deck.wantsKeys(),
    zoom: () => playback.deck.zoom(),
    tape: () => playback.deck.tape(),
    places() {
      const { whole, magnified } = area.places();
      const { width, height } = playback.deck.machine;
      return {
        size: { width, height },
        whole: whole.toJSON(),
        magnified: magnified?.toJSON(),
        window: area.closeUp.element.getBoundingClientRect().toJSON(),
      };
    },
  };
  Object.assign(window, { inkeyProbe });
  onEnd(() => Reflect.deleteProperty(window, 'inkeyProbe'));
}
