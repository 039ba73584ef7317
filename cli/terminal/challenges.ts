// Challenges in the terminal: the invitation before play, and the link to send after it.

import { createInterface } from 'node:readline/promises';
import {
  challengeLink,
  checkPersonName,
  dayInWords,
  InputError,
  type Interruption,
  type Invitation,
  type Person,
  playerName,
  type Rom,
  resultText,
  type Session,
  type SessionHost,
  type Share,
  sentBy,
  shareLink,
  thePlayer,
} from '../../emulator/host.ts';
import { print, tell } from '../io/output.ts';

/** Undefined if the player presses Ctrl+C or Ctrl+D. */
async function ask(question: string): Promise<string | undefined> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return await new Promise((answer) => {
      lines.on('close', () => answer(undefined));
      lines.question(question).then(answer, () => answer(undefined));
    });
  } finally {
    lines.close();
  }
}

/** Asks for a name if there is none yet. Undefined if the player will not give one. */
async function namedPlayer(host: SessionHost): Promise<Person | undefined> {
  while ((await playerName(host)) === '') {
    const typed = await ask('Your name, as your friends will see it: ');
    if (typed === undefined) return undefined;
    try {
      return await thePlayer(host, checkPersonName(typed));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(`${error.reason}.`);
    }
  }
  return thePlayer(host);
}

function describe(invitation: Invitation, interrupts?: Interruption): string {
  const { rom, title, note, isOver, challenge, standings, leftOut } = invitation;
  const { from, day } = challenge;
  const fate = interrupts?.isPutAside ? `be put aside; "inkey play ${rom.id} --back" returns to it` : 'wait for you';
  return [
    `${from ? `${from.name} ${isOver ? 'sends a finished game of' : 'challenges you to'} ` : ''}${rom.title}: ${title}${day ? `, ${dayInWords(day)}` : ''}`,
    note,
    ...standings.map(({ name, summary }) => `  ${name}: ${summary}`),
    ...leftOut.map(({ name, reason }) => `${name}'s result was left out: ${reason}`),
    interrupts && `${interrupts.title} is not finished, and will ${fate}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Shows an invitation, and starts the challenge if the player wants it. Nothing is stored if they do not. */
export async function invite(session: Session, host: SessionHost, invitation: Invitation): Promise<boolean> {
  tell(describe(invitation, await session.interruptionBy(invitation)));
  const answer = await ask(`${invitation.isOver ? 'Open' : 'Play'} it? [Y/n] `);
  if (answer === undefined || !/^(y|yes)?$/i.test(answer.trim())) return false;
  if (invitation.challenge.from && !(await namedPlayer(host))) return false;
  await session.accept(invitation);
  return true;
}

/** Prints a share as text to send. `site` is the address of a player, which may be unknown. */
export async function printShare(rom: Rom, host: SessionHost, share: Share, site: string): Promise<void> {
  const me = share.challenge && (await namedPlayer(host));
  if (share.challenge && !me) return;
  const sent = share.challenge && me && (await sentBy(rom, share.challenge, me));
  const { fragment } = sent ? challengeLink(sent) : shareLink(rom, share);
  if (fragment === undefined) return tell(`${share.label} is too long for a link.`);
  tell(site ? 'Send this:' : 'Send this. The link can be pasted into Open in the player, or given to "inkey play":');
  print(sent ? resultText(sent, `${site}#${fragment}`) : `${site}#${fragment}`);
}
