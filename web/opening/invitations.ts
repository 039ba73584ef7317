// Decides whether a challenge opens at once, or the player is asked first.

import { signal } from '@preact/signals-core';
import { cardsAmong, type Interruption, type Invitation, type Person } from '../../emulator/host.ts';
import { invite, leftOutInWords } from '../dialogs/invitation.ts';
import { notify } from '../page/notices.ts';
import { onEnd } from '../page/parts.ts';
import { EMBEDDED, type GameRequest } from '../page/routes.ts';
import { namedPlayer } from '../saves/player.ts';

export interface Arrival {
  /** The fragment that it came in. The address keeps this until the player has answered. */
  readonly link?: string;
  /** The player picked it, as they do a challenge of the day. Nobody sent it. */
  readonly isChosen?: boolean;
}

export function requestOfInvitation(invitation: Invitation, { link, isChosen = false }: Arrival = {}): GameRequest {
  const isAsking = signal(true);
  let interruption: Interruption | undefined;
  let me: Person | undefined;
  return {
    rom: invitation.rom,
    address: () => (isAsking.value ? link : undefined),
    async insert(session) {
      await session.playOwn();
      me = await namedPlayer();
      if (EMBEDDED) return;
      interruption = await session.interruptionBy(invitation);
      const isKnown = cardsAmong(session.deck.files).some(({ id }) => id === invitation.id);
      const isWelcome = isKnown ? !interruption?.isPutAside : isChosen && !interruption;
      if (!isWelcome) return;
      await session.accept(invitation);
      isAsking.value = false;
      if (invitation.leftOut.length > 0) notify(invitation.leftOut.map(leftOutInWords).join(' '));
    },
    shown(playback) {
      if (!isAsking.value) return;
      const dialog = invite(playback, { invitation, interruption, me });
      onEnd(() => (isAsking.value = false), dialog.end);
    },
  };
}
