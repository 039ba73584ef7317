// A calendar of the challenges of the day, from which an earlier one can be played.

import { signal } from '@preact/signals-core';
import { addDays, type ChallengeCard, dayInWords, type Rom } from '../../emulator/host.ts';
import { type Child, div, h, iconButton } from '../page/dom.ts';
import { ICONS } from '../page/icons.ts';
import { addressOfDay, today } from '../page/today.ts';
import { readSummaries, type Summaries } from '../saves/summaries.ts';
import { type Dialog, openDialog } from './dialog.ts';
import './days.css';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

const firstOfMonth = (day: string): string => `${day.slice(0, -2)}01`;
/** At noon, so that no time zone makes it another day. */
const dateOf = (day: string): Date => new Date(`${day}T12:00`);

function dayCell(rom: Rom, day: string, cards: readonly ChallengeCard[]): HTMLElement {
  const number = String(Number(day.slice(-2)));
  if (day > today()) return h('span', { class: 'to-come', 'aria-hidden': true, 'data-day': number });
  const card = cards.find((one) => one.day === day);
  const words = { done: `done, ${card?.detail}`, begun: 'begun' }[card?.status as 'done' | 'begun'];
  const label = [dayInWords(day), words].filter(Boolean).join(': ');
  const current = day === today() ? 'date' : undefined;
  const look = { 'data-status': card?.status, 'aria-current': current };
  return h('a', { href: addressOfDay(rom, day), title: label, 'aria-label': label, ...look }, number);
}

function content(dialog: Dialog, roms: readonly [Rom, ...Rom[]], summaries: Summaries): Child[] {
  const game = signal(roms[0]);
  const first = signal(firstOfMonth(today()));

  function cells(): HTMLElement[] {
    const blanks = Array.from({ length: (dateOf(first.value).getDay() + 6) % 7 }, () => h('span'));
    const month = Array.from({ length: 31 }, (_, at) => addDays(first.value, at));
    const cards = summaries.get(game.value)?.cards ?? [];
    const ofMonth = month.filter((day) => firstOfMonth(day) === first.value);
    return [...blanks, ...ofMonth.map((day) => dayCell(game.value, day, cards))];
  }

  const turn = (days: number) => () => (first.value = firstOfMonth(addDays(first.value, days)));
  const tab = (rom: Rom): HTMLElement =>
    dialog.button(rom.title, () => (game.value = rom), { 'aria-pressed': () => game.value === rom });
  return [
    roms.length > 1 && div('buttons games', ...roms.map(tab)),
    div(
      'month',
      iconButton('The month before', ICONS.back, turn(-1)),
      h('h3', { 'aria-live': 'polite' }, () =>
        dateOf(first.value).toLocaleString('en', { month: 'long', year: 'numeric' }),
      ),
      iconButton('The month after', ICONS.back, turn(31), { disabled: () => first.value === firstOfMonth(today()) }),
    ),
    div('calendar', ...WEEKDAYS.map((name) => h('span', { class: 'eyebrow', 'aria-hidden': true }, name)), cells),
  ];
}

/** `roms` are games that have a challenge of the day. */
export async function days([rom, ...others]: readonly Rom[]): Promise<void> {
  if (!rom) return;
  const summaries = await readSummaries([rom, ...others]);
  openDialog('Earlier days', (dialog) => content(dialog, [rom, ...others], summaries), { class: 'narrow' });
}
