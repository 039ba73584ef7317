// A challenge as both its sender and its receiver see it: a ticket with its title and the results so far. An
// invitation's `moves` and `terms` are spoilers, and nothing here reads them.

import { dayInWords, type Invitation, LIMITS } from '../../emulator/host.ts';
import { div, h } from '../page/dom.ts';
import '../page/stripes.css';
import './ticket.css';

type Standing = Invitation['standings'][number];

function topScore({ points, name, summary }: Standing, label: string): HTMLElement {
  return h(
    'p',
    { class: 'to-beat', title: `${name}: ${summary}` },
    h('strong', {}, String(points)),
    ' ',
    h('span', { class: 'eyebrow' }, label),
  );
}

function standingLine({ place, name, summary }: Standing): HTMLElement {
  const columns = [h('span', { class: 'place' }, String(place)), h('b', {}, name), h('span', {}, summary)];
  return h('li', {}, ...columns.flatMap((column) => [column, ' ']));
}

/** `hasPlayed` is for a receiver whose own result is among them, and who so has nothing left to beat. */
export function ticket({ rom, title, note, challenge, standings }: Invitation, hasPlayed = false): HTMLElement {
  const [best] = standings;
  const words = div(
    'words',
    h('p', { class: 'eyebrow' }, challenge.day ? `${rom.title} · ${dayInWords(challenge.day)}` : rom.title),
    h('h3', {}, title),
    note && h('p', { class: 'note' }, note),
  );
  return h(
    'div',
    { class: 'ticket', 'data-machine': rom.machine },
    div('ticket-head', words, best && best.points > 0 && topScore(best, hasPlayed ? 'top score' : 'to beat')),
    best && h('ul', { class: 'standings', 'aria-label': 'Results' }, ...standings.map(standingLine)),
  );
}

export function nameField(name: string): HTMLInputElement {
  // The limit counts characters, and `maxlength` counts an emoji as two.
  const maxlength = LIMITS.nameLength * 2;
  return h('input', { class: 'field', value: name, maxlength, autocomplete: 'nickname', enterkeyhint: 'go' });
}

export function nameLabel(field: HTMLInputElement, button?: HTMLElement): HTMLElement {
  const hint = `Friends see it beside your results. Up to ${LIMITS.nameLength} letters.`;
  return div('name', h('label', {}, 'Your name', field), button, h('p', { class: 'small' }, hint));
}
