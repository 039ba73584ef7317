// The random things that a monkey does to a live deck.

import { NAMED_KEYS } from '../../emulator/core/keys.ts';
import type { Deck } from '../../emulator/deck/deck.ts';
import { centreOf, type Random } from '../../emulator/index.ts';
import { spoilBytes, spoilFile } from './spoil.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const ODD_CHARACTERS = [...'0123456789AEQZ"#<>\\/.:?+-£éßİ中😀'];

function anyKey(random: Random): string {
  const kind = random.int(20);
  if (kind < 8) return random.pick(LETTERS);
  if (kind < 15) return random.pick(NAMED_KEYS);
  if (kind < 18) return random.pick(ODD_CHARACTERS);
  return random.pick(['Ctrl+', 'Cmd+', 'Shift+', 'Shift+Ctrl+']) + random.pick(random.int(3) ? LETTERS : NAMED_KEYS);
}

function anyPoint(deck: Deck, random: Random) {
  const kind = random.int(20);
  const { width, height } = deck.machine;
  const labels = kind < 5 ? deck.text() : [];
  if (labels.length > 0) return centreOf(random.pick(labels).box);
  if (kind < 17) return { x: random.int(width), y: random.int(height) };
  // Just off the display is where the Psion's silkscreen is.
  if (kind < 19) return { x: random.int(width + 120) - 60, y: random.int(height + 80) - 40 };
  return { x: random.int(40_000) - 20_000, y: random.int(40_000) - 20_000 };
}

const anyButton = (random: Random) => (random.int(6) ? 'left' : 'right');

function tap(deck: Deck, random: Random, key: string) {
  deck.send({ type: 'key-down', key });
  deck.advance(random.int(3));
  deck.send({ type: 'key-up', key });
}

function drag(deck: Deck, random: Random, moves: number) {
  const button = anyButton(random);
  deck.send({ type: 'move', ...anyPoint(deck, random) });
  deck.send({ type: 'button-down', button });
  for (let move = 0; move < moves; move++) {
    deck.advance(random.int(3));
    deck.send({ type: 'move', ...anyPoint(deck, random) });
  }
  deck.advance(random.int(3));
  deck.send({ type: 'button-up', button });
}

function dropJunk(deck: Deck, random: Random) {
  const files = [...deck.files].filter(([name]) => !name.endsWith('.aside'));
  const [name, bytes] = files.length > 0 ? random.pick(files) : ['junk', new Uint8Array(9)];
  if (random.int(2)) deck.dropFile(name, spoilFile(bytes, random));
  else deck.dropFile(random.pick(['junk', 'junk.txt', 'a/b', '<b>é']), spoilBytes(bytes, random));
}

type Trick = readonly [weight: number, play: (deck: Deck, random: Random) => void];

const KEY_TRICKS: readonly Trick[] = [
  [120, (deck, random) => tap(deck, random, anyKey(random))],
  [20, (deck, random) => tap(deck, random, random.pick([...deck.actions(), { key: 'Enter' }]).key)],
  [8, (deck, random) => deck.send({ type: 'key-down', key: anyKey(random) })],
  [8, (deck, random) => deck.send({ type: 'key-up', key: anyKey(random) })],
  [20, (deck, random) => deck.advance(random.int(40))],
  [2, (deck, random) => deck.advance(random.int(1500))],
  [4, (deck) => deck.send({ type: 'suspend' })],
  [1, dropJunk],
];

const POINTER_TRICKS: readonly Trick[] = [
  [80, (deck, random) => drag(deck, random, 0)],
  [30, (deck, random) => drag(deck, random, 1 + random.int(6))],
  [20, (deck, random) => deck.send({ type: 'move', ...anyPoint(deck, random) })],
  [10, (deck, random) => deck.send({ type: 'button-down', button: anyButton(random) })],
  [10, (deck, random) => deck.send({ type: 'button-up', button: anyButton(random) })],
  [8, (deck) => deck.perform('button-down left\nbutton-up left\nbutton-down left\nbutton-up left')],
];

export function makeMischief(deck: Deck, random: Random): void {
  const tricks = deck.machine.pointer === 'none' ? KEY_TRICKS : [...KEY_TRICKS, ...POINTER_TRICKS];
  let roll = random.int(tricks.reduce((sum, [weight]) => sum + weight, 0));
  const chosen = tricks.find(([weight]) => {
    roll -= weight;
    return roll < 0;
  });
  chosen?.[1](deck, random);
}
