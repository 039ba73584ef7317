// The dialog that lists the player's challenges. It reads only their cards.

import { type ChallengeCard, dayInWords, type Program } from '../../../emulator/index.ts';
import { buttonRow, dialogArea, label, type Mac, paragraph, SMALL_FONT, within } from '../../../emulator/mac/index.ts';
import type { Progress } from '../state/progress.ts';
import { legible, shownName } from './challenge-wording.ts';

const AREA = dialogArea(440, 232);
const LIST = within(AREA, 12, 30, 416, 146);
const NONE_YET = 'None yet. Open a puzzle, and choose Send Puzzle from the File menu to challenge a friend.';

function noteOn({ status, detail }: ChallengeCard): string {
  return shownName([status === 'done' ? '' : status, detail].filter(Boolean).join(', ') || 'no results yet');
}

function smallPrint({ from, people, changedAt }: ChallengeCard): string {
  const played = people.length > 0 ? ` Played by ${people.join(', ')}.` : '';
  return shownName(`${from ? `From ${from}, ` : ''}${dayInWords(changedAt)}.${played}`);
}

/** Gives the id of the challenge to open. `deleted` hears of each one that goes. */
export function* chooseChallenge(
  mac: Mac,
  { book, index }: Progress,
  deleted: (id: string) => void,
): Program<string | undefined> {
  const list = mac.newList(LIST);
  let cards: ChallengeCard[] = [];
  const selected = (): ChallengeCard | undefined => cards[list.selected ?? -1];
  const open = (): string | undefined => selected()?.id;

  function fill(place: number): void {
    cards = book.list();
    const rows = cards.map((card) => ({ label: legible(card.title), note: noteOn(card) }));
    list.show(rows, cards.length > 0 ? Math.min(place, cards.length - 1) : undefined);
  }

  function* remove(): Program {
    const card = selected();
    if (!card) return;
    const text = `${legible(card.title)} will leave this list, with your friends’ results. Your own score stays.`;
    if ((yield* mac.alert({ kind: 'caution', text, buttons: ['Delete', 'Cancel'] })) === 'Cancel') return;
    book.remove(card.id);
    index.unmarkChallenge(card.id);
    deleted(card.id);
    fill(list.selected ?? 0);
  }

  fill(0);
  const chosen = yield* mac.dialog<string | false>({
    area: AREA,
    view() {
      const card = selected();
      return [
        label(within(AREA, 12, 8, 416, 16), 'Challenges'),
        ...list.nodes<string>(open),
        ...(card ? [label(within(AREA, 12, 180, 416, 12), smallPrint(card), { font: SMALL_FONT })] : []),
        ...(cards.length === 0 ? [paragraph(within(LIST, 50, 54, 300, 48), NONE_YET, { align: 'centre' })] : []),
      ];
    },
    buttons: () =>
      buttonRow<string | false>(AREA.x + AREA.width - 12, AREA.y + 202, [
        { label: 'Delete…', key: 'Cmd+D', enabled: selected() !== undefined, choose: remove },
        { label: 'Cancel', key: 'Escape', choose: () => false },
        { label: 'Open', key: 'Enter', enabled: selected() !== undefined, choose: open },
      ]),
    key: (key) => list.key(key),
    actions: () => ['Up', 'Down'].map((key) => ({ label: key, key })),
    describe: () => ['Challenges. Up and Down select, Enter opens, Cmd+D deletes and Escape cancels.', list.describe()],
  });
  return chosen || undefined;
}
