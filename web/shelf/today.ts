// The top of the shelf: today's challenges, the player's run of days, and whatever is waiting for them.

import { type ChallengeCard, dayInWords, type Rom, runOfDays } from '../../emulator/host.ts';
import { button, div, h } from '../page/dom.ts';
import { showDialog } from '../page/on-demand.ts';
import { fragmentOf } from '../page/routes.ts';
import { addressOfDay, today } from '../page/today.ts';
import type { Summaries } from '../saves/summaries.ts';
import '../page/stripes.css';
import './today.css';

const MOST_WAITING = 6;
const WAITING: Partial<Record<ChallengeCard['status'], string>> = {
  'my-turn': 'Your turn',
  begun: 'Unfinished',
  new: 'Not played yet',
};

function dayTicket(rom: Rom, cards: readonly ChallengeCard[]): HTMLElement {
  const card = cards.find(({ day }) => day === today());
  const isDone = card?.status === 'done';
  const words = isDone ? card.detail || 'Done' : card?.status === 'begun' ? 'Continue' : 'Play';
  const link = h(
    'a',
    { href: addressOfDay(rom, today()), 'data-machine': rom.machine, '.done': isDone },
    h('span', { class: 'game' }, rom.title),
    ' ',
    h('span', { class: 'state' }, isDone && h('span', { class: 'unseen' }, 'Done: '), words),
  );
  return h('li', {}, link);
}

/** Today's have their tickets, and an earlier day that was only looked at is not owed to anyone. */
function isWaiting({ status, day, from }: ChallengeCard): boolean {
  return status in WAITING && day !== today() && !(day && status === 'new' && !from);
}

function waitingLines(summaries: Summaries): HTMLElement[] {
  const isMyTurn = (card: ChallengeCard): number => Number(card.status === 'my-turn');
  return [...summaries]
    .flatMap(([rom, { cards }]) => cards.map((card) => ({ rom, card })))
    .filter(({ card }) => isWaiting(card))
    .sort((a, b) => isMyTurn(b.card) - isMyTurn(a.card) || b.card.changedAt.localeCompare(a.card.changedAt))
    .slice(0, MOST_WAITING)
    .map(({ rom, card: { id, status, title, from, day } }) => {
      const origin = from ? `from ${from}` : day && dayInWords(day);
      const words = [`${rom.title}: ${title}`, origin].filter(Boolean).join(', ');
      const href = fragmentOf(`${rom.id}/challenge/${id}`);
      return h('li', {}, h('a', { href }, h('b', {}, WAITING[status]), ' ', h('span', {}, words)));
    });
}

function runInWords(summaries: Summaries): string {
  const run = runOfDays(
    [...summaries.values()].flatMap(({ cards }) => cards),
    today(),
  );
  if (run === 0) return 'The same for everyone.';
  return run === 1 ? 'A run of 1 day.' : `A run of ${run} days.`;
}

export function todayPanel(roms: readonly Rom[], summaries: () => Summaries): HTMLElement {
  const daily = roms.filter(({ challenges }) => challenges?.daily);
  const date = (): string => {
    // The summaries are read again when the tab comes back, which may be on another day.
    summaries();
    return dayInWords(today());
  };
  return h(
    'section',
    { class: 'today', 'aria-label': 'Today', hidden: daily.length === 0 },
    div(
      'today-head',
      h('h2', {}, 'Today', ' ', h('span', { class: 'eyebrow' }, date)),
      h(
        'p',
        { class: 'small' },
        () => runInWords(summaries()),
        ' ',
        button('Earlier days', () => showDialog(({ days }) => days(daily)), { class: 'plain' }),
      ),
    ),
    h('ul', { class: 'day-tickets' }, () => daily.map((rom) => dayTicket(rom, summaries().get(rom)?.cards ?? []))),
    h('ul', { class: 'waiting', 'aria-label': 'Waiting for you' }, () => waitingLines(summaries())),
  );
}
