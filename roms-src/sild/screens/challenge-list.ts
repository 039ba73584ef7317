// The list of challenges, made from their cards alone.

import { type ChallengeCard, clamp, dayInWords, type Program } from '../../../emulator/index.ts';
import {
  type Area,
  area,
  BLACK,
  BLUE,
  buttonRow,
  type Canvas,
  CYAN,
  GREEN,
  inside,
  type Scene,
  type ScreenButton,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { FISH } from '../art/icons.ts';
import { shownName } from './names.ts';

const ON_A_PAGE = 5;
const PLACES: readonly Area[] = Array.from({ length: ON_A_PAGE }, (_, at) => area(1 + 4 * at, 0, 32, 4));
const STEPS: Readonly<Record<string, number>> = { Up: -1, Down: 1, PageUp: -ON_A_PAGE, PageDown: ON_A_PAGE };

const NONE = `No challenges yet.

To challenge a friend, play a deal and choose Share this deal in the menu.

The deals that you send and receive are listed here, and so is each deal of the day that you open.`;

function stampOf({ status }: ChallengeCard): { word: string; ink: number } {
  if (status === 'new') return { word: 'NEW', ink: YELLOW };
  return status === 'begun' ? { word: 'BEGUN', ink: CYAN } : { word: 'PLAYED', ink: GREEN };
}

function originOf({ day, from, people }: ChallengeCard, name = from): string {
  if (day) return `The deal of ${dayInWords(day)}`;
  return name ? `From ${name}` : people.length > 0 ? 'Between friends' : 'No friend has answered';
}

function drawCard(canvas: Canvas, place: Area, card: ChallengeCard, isSelected: boolean): void {
  const { row } = place;
  const { word, ink } = stampOf(card);
  canvas.fill({ ...place, row: row + 1, height: 3 }, { paper: isSelected ? BLUE : BLACK, bright: true });
  if (isSelected) canvas.draw(row + 2, 0, FISH, { ink: YELLOW });
  canvas.print(row + 1, 3, card.title, { ink: WHITE, bold: true });
  canvas.print(row + 1, 31 - word.length, word, { ink });
  canvas.print(row + 2, 3, originOf(card, card.from && shownName(card.from, 23)), { ink: CYAN });
  canvas.print(row + 3, 3, card.detail && shownName(card.detail, 28), { ink: WHITE });
}

function buttonsFor(count: number): ScreenButton[] {
  const forOne = [
    { label: 'Open', key: 'o' },
    { label: 'Delete', key: 'l' },
  ];
  const more = count > ON_A_PAGE ? [{ label: 'More', key: 'm' }] : [];
  return buttonRow(21, [...(count > 0 ? forOne : []), ...more, { label: 'Done', key: 'd' }]);
}

/** Gives the card to open. `remove` says whether the player went through with deleting one. */
export function listScene(
  all: readonly ChallengeCard[],
  selectedId: string | undefined,
  remove: (card: ChallengeCard) => Program<boolean>,
): Scene<ChallengeCard | 'done'> {
  let cards = all;
  let selected = 0;
  const select = (at: number): void => {
    selected = clamp(at, 0, Math.max(0, cards.length - 1));
  };
  const top = (): number => selected - (selected % ON_A_PAGE);
  select(cards.findIndex(({ id }) => id === selectedId));

  function* removeCard(card: ChallengeCard): Program<undefined> {
    if (yield* remove(card)) cards = cards.filter((other) => other !== card);
    select(selected);
  }

  return {
    draw(canvas) {
      const pages = Math.ceil(cards.length / ON_A_PAGE);
      canvas.heading(pages > 1 ? `Challenges ${1 + top() / ON_A_PAGE}/${pages}` : 'Challenges');
      if (cards.length === 0) canvas.paragraph(area(3, 1, 30, 16), NONE, { ink: WHITE, bright: true });
      PLACES.forEach((place, at) => {
        const card = cards[top() + at];
        if (card) drawCard(canvas, place, card, top() + at === selected);
      });
    },
    buttons: () => buttonsFor(cards.length),
    key(key, repeat) {
      if (Object.hasOwn(STEPS, key)) select(selected + (STEPS[key] ?? 0));
      if (repeat) return undefined;
      const card = cards[selected];
      if (key === 'm') select(top() + ON_A_PAGE < cards.length ? top() + ON_A_PAGE : 0);
      if (card && (key === 'l' || key === 'Delete')) return removeCard(card);
      if (key === 'o' || key === 'Enter') return card;
      return key === 'd' || key === 'Escape' ? 'done' : undefined;
    },
    other(event) {
      const at = event.type === 'button-up' ? PLACES.findIndex((place) => inside(place, event)) : -1;
      if (at >= 0 && cards[top() + at]) select(top() + at);
    },
    describe() {
      const card = cards[selected];
      return card ? [`${card.title} is chosen, ${selected + 1} of ${cards.length}. ${originOf(card)}.`] : [];
    },
  };
}
