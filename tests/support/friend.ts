// A person with a disk of their own, who opens challenge links and sends them on as a host would.

import { invitationOnTape } from '../../emulator/challenge/invitation.ts';
import { sentBy } from '../../emulator/challenge/sending.ts';
import { Deck } from '../../emulator/deck/deck.ts';
import { readLink } from '../../emulator/deck/link.ts';
import { challengeLink } from '../../emulator/deck/sharing.ts';

export class Friend {
  deck: Deck;

  constructor(rom, name: string, launch = {}) {
    this.rom = rom;
    this.person = { id: name.toLowerCase().replace(/[^a-z0-9]/g, '') || 'friend', name };
    this.launch = launch;
  }

  /** Switches off and on again, on the same disk. */
  async switchOn(launch = {}) {
    this.deck = await Deck.record(this.rom, { ...this.launch, files: this.deck?.files, ...launch });
    return this;
  }

  /** Accepts a link, or an invitation. */
  async open(link) {
    this.invitation = typeof link === 'string' ? await invitationOnTape(readLink(link, [this.rom])) : link;
    return this.switchOn({ challenge: this.invitation.challenge, player: this.person });
  }

  /** Acts out lines of a tape. */
  play(lines: string) {
    this.deck.perform(lines);
    return this;
  }

  /** The link to what the game has offered, or else to the first thing that it can share. */
  async send() {
    const share = this.deck.takeOffer() ?? this.deck.shares()[0];
    this.sent = await sentBy(this.rom, share.challenge, this.person);
    return `#${challengeLink(this.sent).fragment}`;
  }
}
