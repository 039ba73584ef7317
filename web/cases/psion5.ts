// The Series 5: a clamshell with a green LCD, its backlight, the printed silkscreen and a real keyboard.

import { computed, signal } from '@preact/signals-core';
import { clamp, type Key } from '../../emulator/host.ts';
import { div, iconButton, set } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { preference, setPreference } from '../page/preferences.ts';
import { arrow, type Cap, letter, named, type Row, symbols } from './caps.ts';
import type { Case, SendKey } from './case.ts';
import { caseKeyboard } from './keyboard.ts';
import { programBar, sidebar } from './psion5-silkscreen.ts';
import { CASE_SIZES } from './sizes.ts';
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

export function build(send: SendKey): Case {
  const lit = computed(() => preference('backlight') === 'on');
  const contrast = signal(0);
  const toggleBacklight = (): void => setPreference('backlight', lit.value ? 'off' : 'on');
  const turnContrast = (step: number): void => {
    contrast.value = clamp(contrast.value + step, -4, 4);
  };
  const lamp = iconButton('Backlight', ICONS.lamp, toggleBacklight, { 'aria-pressed': () => lit.value });
  const glass = set(div('glass', sidebar(), programBar()), { '.lit': () => lit.value });

  // These keys work the panel itself, so the program never hears of them.
  const panelKeys = new Map([
    ['Backlight', toggleBacklight],
    ['Lighter', () => turnContrast(-1)],
    ['Darker', () => turnContrast(1)],
  ]);
  const keyboard = caseKeyboard(ROWS, (key, down) => {
    const work = panelKeys.get(key);
    if (!work) send(key, down);
    else if (down) work();
  });

  return {
    head: div('head', div('latch'), glass),
    glass,
    base: div('base', div('hinge'), keyboard.element),
    keyboard,
    size: CASE_SIZES.psion5,
    em: 16,
    command: 'Ctrl',
    takesTab: true,
    hint: 'F10 is Menu. Alt (Option on a Mac) with a letter is Ctrl: use it where the browser keeps a shortcut for itself, as with N, Q and W.',
    tools: [lamp],
    tint(colour) {
      const { ink, paper } = lit.value ? LIT : UNLIT;
      const grey = (colour & 255) / 255;
      const darker = contrast.value;
      return mix(ink, paper, darker < 0 ? grey - (1 - grey) * darker * 0.1 : grey * (1 - darker * 0.08));
    },
  };
}
