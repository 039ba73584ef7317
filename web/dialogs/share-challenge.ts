// Sends a challenge, with the player's name and result on it.

import { signal } from '@preact/signals-core';
import {
  challengeLink,
  type Invitation,
  type Rom,
  resultText,
  type Share,
  sentBy,
  thePlayer,
  toFiles,
} from '../../emulator/host.ts';
import { div, h, PRIMARY } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { HOST } from '../saves/host.ts';
import { namedPlayer } from '../saves/player.ts';
import { type Dialog, note } from './dialog.ts';
import { baseName } from './disk.ts';
import { addressOf, copyButton, copyField, shareSheetButton, TOO_LONG } from './sending.ts';
import { nameField, nameLabel, ticket } from './ticket.ts';

export type ChallengeShare = Share & Required<Pick<Share, 'challenge'>>;

/** The one file that a share has, such as a puzzle. Its name gets an extension, without which mail may refuse it. */
export function fileOf({ files }: Share): [name: string, bytes: Uint8Array] | undefined {
  const [file, ...more] = toFiles(files);
  if (!file || more.length > 0) return undefined;
  const name = baseName(file[0]);
  return [/\.[a-z][a-z\d]{0,9}$/i.test(name) ? name : `${name}.txt`, file[1]];
}

function waysToSend(dialog: Dialog, share: Share, invitation: Invitation): HTMLElement[] {
  const link = challengeLink(invitation);
  const url = addressOf(link);
  const hasResults = invitation.standings.length > 0;
  // A game's own file has no room for results.
  const [name, content] = (!hasResults && fileOf(share)) || [`${invitation.title}.tape`, link.tape];
  const save = dialog.button('Save as file', () => download(name, content), url ? {} : PRIMARY);
  if (!url) return [note(TOO_LONG), div('buttons', save)];
  const field = copyField('Link', url);
  const buttons = div(
    'buttons',
    copyButton(dialog, 'Copy link', url, field, PRIMARY),
    copyButton(dialog, hasResults ? 'Copy result' : 'Copy message', resultText(invitation, url), field),
    shareSheetButton(dialog, { text: resultText(invitation, ''), url }),
    save,
  );
  return [buttons, field];
}

/** Loads what a panel needs, and gives the part that builds it. */
export async function challengePanel(rom: Rom, share: ChallengeShare): Promise<(dialog: Dialog) => HTMLElement> {
  const known = await namedPlayer();
  // Until the player has a name, the ticket shows their result as "You".
  const me = known ?? { id: '', name: 'You' };
  const invitation = signal(await sentBy(rom, share.challenge, me));
  const isAsking = signal(!known);

  return (dialog) => {
    const field = nameField(known?.name ?? '');
    const focus = (): void => panel.querySelector<HTMLElement>('input, .primary')?.focus();
    async function sign(): Promise<void> {
      if (!field.value.trim()) return dialog.say('Type a name first, so that your friend knows who it is from.');
      invitation.value = await sentBy(rom, share.challenge, await thePlayer(HOST, field.value));
      isAsking.value = false;
      focus();
    }
    function rename(): void {
      isAsking.value = true;
      focus();
    }
    dialog.onEnter(field, sign);

    function parts(): HTMLElement[] {
      if (isAsking.value) return [nameLabel(field, dialog.button('OK', sign, PRIMARY))];
      const from = `From ${invitation.value.challenge.from?.name}. The link holds the whole challenge. `;
      const signature = h('p', { class: 'small' }, from, dialog.button('Change my name', rename, { class: 'plain' }));
      return [...waysToSend(dialog, share, invitation.value), signature];
    }

    const panel = h(
      'div',
      { class: 'panel', role: 'group', 'aria-label': share.label },
      () => [ticket(invitation.value)],
      parts,
    );
    panel.querySelector('input, .primary')?.setAttribute('autofocus', '');
    return panel;
  };
}
