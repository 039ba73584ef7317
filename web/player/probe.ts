// Lets a test that drives the browser read the machine. It exists only under WebDriver, and can change nothing.

import type { Playback } from './playback.ts';
import type { Stage } from './stage.ts';

export function offerProbe(playback: Playback, stage: Stage, signal: AbortSignal): void {
  if (!navigator.webdriver) return;
  const inkeyProbe = {
    rom: () => playback.deck.rom.id,
    mode: () => playback.session.mode,
    busy: () => playback.busy,
    frame: () => playback.deck.frame,
    state: () => playback.deck.state(),
    find: (label: string) => playback.deck.find(label),
    tape: () => playback.deck.tape(),
    places() {
      const [whole, magnified] = stage.places.map((place) => place.toJSON());
      const { width, height } = playback.deck.machine;
      return {
        size: { width, height },
        whole,
        magnified,
        window: stage.closeUp.element.getBoundingClientRect().toJSON(),
      };
    },
  };
  Object.assign(window, { inkeyProbe });
  signal.addEventListener('abort', () => Reflect.deleteProperty(window, 'inkeyProbe'));
}
