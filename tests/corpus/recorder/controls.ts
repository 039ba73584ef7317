// Lists what can be done on the screen that is showing. A control has an `id`, which is the same whenever it shows
// again, and `lines` of a tape that work it.

import { centreOf, contains, NAMED_KEYS } from '../internals.ts';
import { hold, times } from './routes/spelling.ts';

/** Of a row of boxes of one size, or of the lines of a list, so many are told apart. */
const MOST_ALIKE = 26;
const MOST_LINES = 6;
/** Of boxes of one size, so many are also dragged and double-clicked. */
const MOST_HANDLED = 2;
const MOST_MENU_ITEMS = 14;

const withoutNumbers = (text) => text.replace(/\d+/g, '#');
const spell = ({ x, y }) => `${x} ${y}`;

/** Tells screens apart, but not one position in a game from the next. */
export function screenOf(deck) {
  const [said = ''] = deck.describe();
  const dialog = /^([^:(]+).* dialog\./.exec(said)?.[1];
  if (dialog) return `${withoutNumbers(dialog)} dialog`;
  const { screen } = deck.state();
  const menu = /^\w+ menu/.exec(said)?.[0];
  const keys = new Set(deck.actions().map(({ key }) => withoutNumbers(key)));
  return menu ? `${screen} ${menu}` : `${screen} [${deck.machine.pointer === 'none' ? '' : [...keys]}]`;
}

const isMenu = (screen) => screen.endsWith(' menu');

function silkscreen() {
  const sidebar = Array.from({ length: 5 }, (_, icon) => `click -25 ${24 + 48 * icon}`);
  return [...sidebar, ...Array.from({ length: 9 }, (_, icon) => `click ${80 * icon - 40} 260`)];
}

function otherHandling(deck, box, id, text, random) {
  const centre = centreOf(box);
  const inside = text.filter((item) => contains(box, centreOf(item.box)));
  const controls = [];
  const near = { x: centre.x + random.int(81) - 40, y: centre.y + random.int(81) - 40 };
  if (inside.length === 0 || deck.machine.id === 'mac')
    controls.push({ id: `${id} drag`, lines: `drag ${spell(centre)} to ${spell(near)}` });
  if (deck.machine.id === 'mac') controls.push({ id: `${id} twice`, lines: `double-click ${spell(centre)}` });
  // A box that holds several lines is a list, which works out for itself which line was pressed.
  if (inside.length > 1) {
    for (const [at, item] of inside.slice(-MOST_LINES).entries())
      controls.push({ id: `${id} line ${at}`, lines: `click ${spell(centreOf(item.box))}` });
  }
  return controls;
}

function pointerControls(deck, screen, random) {
  const text = deck.text();
  const { width, height, id: machine } = deck.machine;
  const anywhere = () => `${random.int(width)} ${random.int(height)}`;
  const elsewhere = [`click ${anywhere()}`, `drag ${anywhere()} to ${anywhere()}`, `click 1 ${height - 1}`];
  if (machine === 'spectrum') elsewhere.push(`right-click ${anywhere()}`, `right-drag ${anywhere()} to ${anywhere()}`);
  // The icons for other programs do the same on every screen, so they are tried on the first only.
  if (machine === 'psion5' && !isMenu(screen))
    elsewhere.push(...silkscreen().slice(0, screen.startsWith('welcome') ? 14 : 6));
  const controls = elsewhere.map((lines, at) => ({ id: `elsewhere ${at}`, lines }));

  if (isMenu(screen)) {
    const items = text.slice(-MOST_MENU_ITEMS).filter(({ text }) => /[a-z]|^OFF$/.test(text) && !/\d/.test(text));
    return [...controls, ...items.map(({ text, box }) => ({ id: text, lines: `click ${spell(centreOf(box))}` }))];
  }
  const alike = new Map();
  for (const box of deck.hitBoxes()) {
    const size = `${box.width}x${box.height}`;
    const nth = (alike.get(size) ?? 0) + 1;
    alike.set(size, nth);
    if (nth <= MOST_ALIKE) controls.push({ id: `${size} ${nth}`, lines: `click ${spell(centreOf(box))}` });
    if (nth <= MOST_HANDLED) controls.push(...otherHandling(deck, box, `${size} ${nth}`, text, random));
  }
  return controls;
}

function keyControls(deck, screen) {
  const { id: machine } = deck.machine;
  const keys = isMenu(screen) ? ['Left', 'Right', 'Up', 'Home', 'End', 'Escape', 'Menu', 'Space', 'p'] : NAMED_KEYS;
  const routes = [...keys, ...deck.actions().map(({ key }) => key)].map((key) => `press ${key}`);
  if (!isMenu(screen)) routes.push('press Shift+Tab', 'type "e"', 'type "2"', hold('Enter'));
  // Going down a menu or a dialog a line at a time, and choosing or changing what is there.
  const depth = isMenu(screen) ? 7 : screen.endsWith(' dialog') ? 5 : machine === 'spectrum' ? 3 : 0;
  for (let down = 1; down <= depth; down++)
    routes.push(`${times(down, 'press Down')}\npress ${screen.endsWith(' dialog') ? 'Right' : 'Enter'}`);
  if (deck.isEditing()) {
    const editing = ['Shift+Left', 'Ctrl+C', 'Shift+Home', 'Ctrl+X', 'Ctrl+V', 'Ctrl+A', 'Ctrl+Left', 'Ctrl+Right'];
    routes.push(['type "Zoë was here"', ...editing.map((key) => `press ${key}`), 'press Enter'].join('\n'));
  }
  return routes.map((lines) => ({ id: lines, lines }));
}

/** The shortcuts are tried on each of a game's main screens, whatever is in front of it. */
function shortcuts(deck, screen) {
  const modifier = { psion5: 'Ctrl', mac: 'Cmd' }[deck.machine.id];
  if (!modifier || isMenu(screen) || screen.endsWith(' dialog')) return [];
  return Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `press ${modifier}+${letter}`).map((lines) => ({
    id: `${deck.state().screen}: ${lines}`,
    lines,
  }));
}

/** `way` is `mouse`, `finger`, `pen` or `keys`. */
export function controlsOf(deck, way, random) {
  const screen = screenOf(deck);
  const controls = way === 'keys' ? keyControls(deck, screen) : pointerControls(deck, screen, random);
  const own = controls.map(({ id, lines }) => ({ id: `${screen}: ${id}`, lines }));
  return way === 'keys' ? [...own, ...shortcuts(deck, screen)] : own;
}
