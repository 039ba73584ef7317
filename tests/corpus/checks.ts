// Holds today's source to what a release showed. Each failure names the screen, and says what to do about it.

import { centreOf, contains, needsOf, replay, replayOfLink } from './internals.ts';
import { diskOf } from './packing.ts';
import { spellBox, viewsAt } from './views.ts';

function failure(deck, where, problem, details) {
  const { rom, machine } = deck;
  const advice = [
    'What users recorded with that release depends on the old behaviour. Keep it for them: put the change behind',
    `a flag in roms-src/${rom.id}/revisions.ts or, if it is the machine's, in emulator/${machine.id}/revisions.ts.`,
    'See "Changing a game\'s behaviour" in docs/architecture.md. Never edit the corpus or record it again.',
  ];
  const screen = `${rom.title}, screen "${deck.state().screen}"`;
  const shown = deck.failure ? [] : ['The screen now:', ...deck.lines().filter((line) => line.trim())];
  return new Error(
    [`${screen}: ${problem} (${where}, frame ${deck.frame}).`, ...details, ...advice, ...shown].join('\n'),
  );
}

const sameList = (was, now) => was.length === now.length && was.every((item, at) => item === now[at]);

function listChanges(was, now, spell = (item) => JSON.stringify(item)) {
  const changes = [
    ...was.filter((item) => !now.includes(item)).map((item) => `  was: ${spell(item)}`),
    ...now.filter((item) => !was.includes(item)).map((item) => `  now: ${spell(item)}`),
  ];
  return changes.length > 0 ? changes : [`  was: ${was.map(spell).join(' ')}`, `  now: ${now.map(spell).join(' ')}`];
}

/** Where `now` departs from `was`. An object may have gained fields, at any depth. */
function departures(was, now, path) {
  const haveParts = was && now && typeof was === 'object' && typeof now === 'object';
  if (haveParts && Array.isArray(was) === Array.isArray(now) && (!Array.isArray(was) || was.length === now.length))
    return Object.keys(was).flatMap((field) => departures(was[field], now[field], `${path}.${field}`));
  return was === now ? [] : [`  ${path} was ${JSON.stringify(was)}, and is now ${JSON.stringify(now)}`];
}

function checkHitBoxes(deck, was, where) {
  const boxes = deck.hitBoxes();
  const now = boxes.map(spellBox).sort();
  if (sameList(was, now)) return;
  const withLabel = (spelt) => {
    const box = boxes.find((each) => spellBox(each) === spelt);
    const label = box && deck.text().findLast((item) => contains(box, centreOf(item.box)));
    return label ? `${spelt} "${label.text}"` : spelt;
  };
  throw failure(deck, where, 'its hit boxes have changed', listChanges(was, now, withLabel));
}

function checkText(deck, was, where) {
  const now = deck.text().map(({ text }) => text);
  if (!sameList(was, now)) throw failure(deck, where, 'its text has changed', listChanges(was, now));
}

/** Checks whichever parts the view has. */
export function checkView(deck, { boxes, text, state }, where) {
  if (boxes) checkHitBoxes(deck, boxes, where);
  if (text) checkText(deck, text, where);
  const changes = departures(state, deck.state(), 'state');
  if (changes.length > 0) throw failure(deck, where, 'its state has changed', changes);
}

/** The data of one of a game's own versioned files, or else the file as it is. */
function contentOf(file) {
  try {
    return JSON.parse(file).data ?? file;
  } catch {
    return file;
  }
}

/** Every file must be there, with all that it held. There may be new files, but none newly set aside. */
export function checkDisk(deck, was, where) {
  const now = diskOf(deck.files);
  const changes = [
    ...Object.keys(was).flatMap((name) => departures(contentOf(was[name]), contentOf(now[name]), name)),
    ...Object.keys(now).flatMap((name) => (name.endsWith('.aside') && !(name in was) ? [`  ${name} is new`] : [])),
  ];
  if (changes.length > 0) throw failure(deck, where, 'its disk has changed', changes);
}

/** A replay link carries only the files that the release read, so reading any other would break it. */
function checkNeeds(deck, was, where) {
  const more = Object.entries(needsOf(deck)).filter(([name, need]) => was[name] !== need && was[name] !== 'content');
  const details = more.map(([name, need]) => `  it now needs the ${need} of "${name}"`);
  if (more.length > 0) throw failure(deck, where, 'it reads files that the release did not', details);
}

function wind(deck, frame, where) {
  try {
    deck.seek(frame);
  } catch (error) {
    throw Object.assign(failure(deck, where, 'its tape no longer replays', [error.message]), { cause: error });
  }
}

/** To measure how much of each screen's code the corpus reaches, set INKEY_PAINT. No pixel is compared. */
function paintForCoverage(deck) {
  if (!process.env.INKEY_PAINT) return;
  for (const question of ['picture', 'describe', 'actions', 'zoom', 'shares']) deck[question]();
}

/** Replays one of the corpus's tapes to its end. */
export async function checkTape({ name, tape, checkpoints, disk, needs }, roms) {
  const deck = await replay(tape, name, roms);
  for (const [frame, view] of viewsAt(checkpoints)) {
    wind(deck, frame, name);
    checkView(deck, view, name);
    paintForCoverage(deck);
  }
  wind(deck, undefined, name);
  checkDisk(deck, disk, name);
  checkNeeds(deck, needs, name);
}

export async function checkReplayLink({ name, link, endOfLink }) {
  const deck = await replayOfLink(link);
  wind(deck, undefined, `the link to ${name}`);
  checkView(deck, endOfLink, `the link to ${name}`);
}
