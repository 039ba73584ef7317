// `inkey link`: prints the link that opens a tape in the player.

import {
  challengeLink,
  Deck,
  InputError,
  isBareChallenge,
  LIMITS,
  type Link,
  packLink,
  quote,
  replayLink,
  type Tape,
  writeHeader,
} from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { print, tell } from '../io/output.ts';
import { setUp } from '../launch.ts';
import { loadTape } from '../load-tape.ts';
import { wind } from '../wind.ts';

interface LinkFlags extends RomFlags {
  readonly url?: string;
}

function siteOf({ url }: LinkFlags): string {
  const site = url ?? process.env.INKEY_URL ?? '';
  if (site === '' || /^(https?|file):\/\/\S+$/i.test(site)) return site.replace(/#.*/, '');
  const file = url === undefined ? 'INKEY_URL' : '--url';
  throw new InputError(`${quote(site)} is not an address, such as https://example.org/inkey/`, { file });
}

/** A tape with no input is a place to start. Its files are all kept, since whoever plays on may need them. */
function linkToStart(tape: Tape): Link {
  const { rom, challenge, files } = tape.header;
  if (challenge && isBareChallenge(tape)) return challengeLink({ rom, challenge });
  const text = writeHeader(tape.header);
  const fragment = packLink(text);
  return {
    tape: text,
    carries: [...files.keys()],
    fragment: fragment.length > LIMITS.linkLength ? undefined : fragment,
  };
}

export async function link(path: string, flags: LinkFlags): Promise<void> {
  const site = siteOf(flags);
  const tape = await loadTape(path, await setUp(flags));
  const deck = await Deck.replay(tape);
  const failure = wind(deck, tape.file);
  const {
    fragment,
    carries,
    names = [],
  }: Link & { names?: readonly string[] } = tape.headerOnly ? linkToStart(tape) : replayLink(deck);
  if (fragment === undefined) {
    const reason = `too long for a link, which holds ${LIMITS.linkLength} characters`;
    throw new InputError(`${reason}; send the file, or cut it with "inkey tape trim"`, { file: tape.file });
  }
  print(`${site}#${fragment}`);
  if (carries.length > 0) tell(`It carries these files: ${carries.map(quote).join(', ')}`);
  if (names.length > 0) tell(`It carries these names: ${names.map(quote).join(', ')}`);
  if (failure) throw failure;
}
