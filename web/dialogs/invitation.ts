// The invitation to a challenge. It spoils nothing, and stores nothing until the player accepts.

import { challengeLink, type Interruption, type Invitation, type Person, thePlayer } from '../../emulator/host.ts';
import { type Child, div, h, PRIMARY } from '../page/dom.ts';
import { EMBEDDED, fragmentOf, fullAddress } from '../page/routes.ts';
import { SITE_TITLE } from '../page/site.ts';
import type { Playback } from '../player/playback.ts';
import { HOST } from '../saves/host.ts';
import { type Dialog, note, openDialog, warning } from './dialog.ts';
import { nameField, nameLabel, ticket } from './ticket.ts';

export interface Question {
  readonly invitation: Invitation;
  readonly interruption: Interruption | undefined;
  /** Undefined if the player has yet to give a name. */
  readonly me: Person | undefined;
}

export function leftOutInWords({ name, reason }: Invitation['leftOut'][number]): string {
  return `${name}’s result was left out: ${reason.replace(/\.$/, '')}.`;
}

function interruptionInWords({ title, isPutAside }: Interruption): string {
  const fate = isPutAside ? 'It will be put aside, and you can go back to it.' : 'It will wait for you.';
  return `You have a game in progress${title === 'Your game' ? '' : `: ${title}`}. ${fate}`;
}

/** A frame has storage of its own, so a result that was made there would be nowhere else. */
function wayOutOfFrame(dialog: Dialog, invitation: Invitation): Child[] {
  const { fragment } = challengeLink(invitation);
  const href = fullAddress(fragment ? `#${fragment}` : fragmentOf(invitation.rom.id));
  const link = h('a', { ...PRIMARY, href, target: '_blank', autofocus: true }, `Open in ${SITE_TITLE}`);
  return [
    note(`Challenges are played in the full player.${fragment ? '' : ' Open the file again there.'}`),
    div('buttons answers', link, dialog.button('Not now', dialog.close)),
  ];
}

function hasPlayed({ invitation, me }: Question): boolean {
  return invitation.standings.some(({ id }) => id === me?.id);
}

function content(dialog: Dialog, playback: Playback, question: Question): Child[] {
  const { invitation, interruption, me } = question;
  const field = me || invitation.isOver ? undefined : nameField('');
  async function accept(): Promise<void> {
    // Someone who gives no name is asked again when they send their result.
    if (field?.value.trim()) await thePlayer(HOST, field.value);
    await playback.change((session) => session.accept(invitation));
    dialog.close();
  }
  if (field) dialog.onEnter(field, accept);
  // A phone's keyboard would cover the invitation before it had been read.
  const startsInField = field !== undefined && matchMedia('(pointer: fine)').matches;
  if (startsInField) field.autofocus = true;
  const about = [
    ticket(invitation, hasPlayed(question)),
    ...invitation.leftOut.map((result) => note(leftOutInWords(result))),
  ];
  if (EMBEDDED) return [...about, ...wayOutOfFrame(dialog, invitation)];
  return [
    ...about,
    interruption && (interruption.isPutAside ? warning : note)(interruptionInWords(interruption)),
    field && nameLabel(field),
    div(
      'buttons answers',
      dialog.button(hasPlayed(question) || invitation.isOver ? 'See the results' : 'Accept', accept, {
        ...PRIMARY,
        autofocus: !startsInField,
      }),
      dialog.button('Not now', dialog.close),
    ),
  ];
}

function greeting(question: Question): string {
  const { from, day } = question.invitation.challenge;
  if (!from?.name) return day ? 'The day’s challenge' : 'A challenge for you';
  if (from.id === question.me?.id) return 'Your own challenge';
  if (question.invitation.isOver) return `${from.name} sends a finished game`;
  return hasPlayed(question) ? `${from.name} has answered` : `${from.name} challenges you`;
}

export function invite(playback: Playback, question: Question): Dialog {
  return openDialog(greeting(question), (dialog) => content(dialog, playback, question), { class: 'narrow' });
}
