// The Series 5: a clamshell with a green LCD, its backlight, the printed silkscreen and a real keyboard.

import { clamp, type Key } from '../../emulator/host.ts';
import { div, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { preference, setPreference } from '../page/preferences.ts';
import { arrow, type Cap, letter, named, type Row, symbols } from './caps.ts';
import type { Case, CaseHost } from './case.ts';
import { Keyboard } from './keyboard.ts';
import { programBar, sidebar } from './psion5-silkscreen.ts';
import './psion5.css';

const UNLIT = { ink: 0x0c100c, paper: 0x99aa88 };
const LIT = { ink: 0x1c2422, paper: 0xa8d8c4 };

/** What Fn gives is printed on the front of the key. */
function withFn(cap: Cap, second: Key | undefined, foot = second): Cap {
  return { ...cap, second, legends: { ...cap.legends, foot } };
}

function letters(faces: string, seconds = ''): Cap[] {
  return [...faces].map((face, at) => withFn(letter(face), seconds[at]?.trim() || undefined));
}

const SHIFT: Cap = { face: 'Shift', modifier: 'Shift', width: 1.3 };

const ROWS: readonly Row[] = [
  [
    named('Esc', 'Escape'),
    ...symbols('1! 2" 3£ 4$ 5% 6^ 7& 8* 9( 0)').map((cap, at) => withFn(cap, '_#\\@<>[]{}'[at])),
    named('Del', 'Backspace', { shifted: 'Delete' }),
  ],
  [...letters('QWERTYUIOP', '  €  ×÷+-='), named('Enter', 'Enter', { width: 1.3 })],
  [
    named('Tab', 'Tab', { width: 0.9 }),
    ...letters('ASDFGHJKL', '        ;'),
    ...symbols("'~").map((cap) => withFn(cap, ':')),
  ],
  [
    SHIFT,
    ...letters('ZXCVBN'),
    withFn(letter('M'), 'Lighter', '◐−'),
    ...symbols('.?').map((cap) => withFn(cap, 'Darker', '◐+')),
    withFn(arrow('Up'), 'PageUp', 'PgUp'),
    { ...SHIFT, width: 1.05 },
  ],
  [
    { face: 'Ctrl', modifier: 'Ctrl', width: 1.15 },
    { face: 'Fn', modifier: 'Second' },
    named('Menu', 'Menu', { width: 1.15 }),
    withFn(named('', 'Space', { width: 4 }), 'Backlight'),
    ...symbols(',/').map((cap) => withFn(cap, 'Help')),
    withFn(arrow('Left'), 'Home'),
    withFn(arrow('Down'), 'PageDown', 'PgDn'),
    withFn(arrow('Right', { width: 1.05 }), 'End'),
  ],
];

function mix(from: number, to: number, part: number): number {
  const channel = (shift: number): number => {
    const [start, end] = [(from >> shift) & 255, (to >> shift) & 255];
    return Math.round(start + (end - start) * part) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

export function build(host: CaseHost): Case {
  let lit = preference('backlight') === 'on';
  let contrast = 0;
  const lamp = iconButton('Backlight', ICONS.lamp, toggleBacklight);
  const glass = div('glass', sidebar(), programBar());

  function showBacklight(): void {
    lamp.setAttribute('aria-pressed', String(lit));
    glass.classList.toggle('lit', lit);
  }

  function toggleBacklight(): void {
    lit = !lit;
    setPreference('backlight', lit ? 'on' : 'off');
    showBacklight();
    host.retint();
  }

  function turnContrast(step: number): void {
    contrast = clamp(contrast + step, -4, 4);
    host.retint();
  }

  // These keys work the panel itself, so the program never hears of them.
  const panelKeys = new Map([
    ['Backlight', toggleBacklight],
    ['Lighter', () => turnContrast(-1)],
    ['Darker', () => turnContrast(1)],
  ]);
  const keyboard = new Keyboard(ROWS, (key, down) => {
    const work = panelKeys.get(key);
    if (!work) host.key(key, down);
    else if (down) work();
  });
  showBacklight();

  return {
    head: div('head', div('latch'), glass),
    glass,
    base: div('base', div('hinge'), keyboard.element),
    keyboard,
    size: { width: 784, height: 656, head: 336 },
    em: 16,
    command: 'Ctrl',
    takesTab: true,
    hint: 'F10 is Menu. Alt with a letter is Ctrl: use it where the browser keeps a shortcut for itself, as with N, Q and W.',
    tools: [lamp],
    tint(colour) {
      const { ink, paper } = lit ? LIT : UNLIT;
      const grey = (colour & 255) / 255;
      return mix(ink, paper, contrast < 0 ? grey - (1 - grey) * contrast * 0.1 : grey * (1 - contrast * 0.08));
    },
  };
}
