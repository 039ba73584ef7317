// A toy game with challenges, for testing the machinery under the real ones.
//
// A round is a word. The player types three letters, and scores one for each that is in the word. 1 to 9 start a
// round of their own, whose moves are only on the tape; L reads the list of challenges. The title is at rest.

import { ChallengeBook, CheckError, defineRom, InputError } from '../../emulator/index.ts';

export const WORDS = ['ALPHA', 'BRAVO', 'CHARM', 'DELTA', 'EAGLE', 'FLINT', 'GHOST', 'HOTEL', 'IVORY'];

export const DUEL_RULES = {
  check(given) {
    const terms = given.toUpperCase();
    if (!WORDS.includes(terms)) throw new InputError('that is not one of the words');
    return { terms, title: `Word ${WORDS.indexOf(terms) + 1}` };
  },
  score(terms, moves) {
    if (!/^[A-Z]{0,3}$/.test(moves)) throw new CheckError('a round has at most three letters');
    const hits = [...moves].map((letter) => terms.includes(letter));
    const points = hits.filter(Boolean).length;
    return { points, summary: `found ${points}`, sketch: hits.map((hit) => (hit ? '#' : '.')).join('') };
  },
  ofDay: (day) => WORDS[Number(day.slice(-2)) % WORDS.length],
  ofShare: ({ word, ...more }, files) => (Object.keys(more).length + files.size === 0 ? word : undefined),
  ofFile: (_, bytes) => new TextDecoder().decode(bytes).slice('duel '.length).trim(),
};

const SCORES = { name: 'scores', version: 1, parse: (data) => [...data] };

function boot(zx) {
  const book = new ChallengeBook(zx, DUEL_RULES);
  const scores = zx.disk.keep(SCORES, []);
  let round: { word: string; moves: string } | undefined;
  let challenge: ReturnType<typeof book.receive>;

  function* play(word, moves) {
    round = { word, moves };
    while (round.moves.length < 3) {
      const key = yield* zx.nextKey();
      if (/^[A-Z]$/.test(key)) round.moves += key;
      challenge?.saveProgress(round.moves);
    }
    challenge?.finish(round.moves);
    scores.set([...scores.value, `${word} ${round.moves}`]);
    yield* zx.nextKey();
    round = challenge = undefined;
  }

  return {
    *run() {
      zx.printAt(2, 0, 'CHOOSE A ROUND');
      challenge = book.receive();
      if (challenge) yield* play(challenge.terms, challenge.progress ?? '');
      for (;;) {
        const key = yield* zx.nextKey();
        if (key === 'L')
          zx.printAt(
            0,
            0,
            book
              .list()
              .map(({ title, detail }) => `${title} ${detail}`)
              .join('/'),
          );
        if (/^[1-9]$/.test(key)) yield* play(WORDS[key - 1], '');
      }
    },
    state: () => ({
      word: round?.word ?? null,
      moves: round?.moves ?? null,
      scores: scores.value,
      isPlayed: challenge?.isPlayed ?? null,
      standings: challenge?.standings.map(({ place, name, points }) => `${place} ${name} ${points}`) ?? [],
    }),
    syncFields: ['word', 'moves'],
    atRest: () => !round || round.moves.length === 3,
    shares: () => (challenge ? [challenge.share()] : []),
    currentGame: () =>
      round && {
        title: DUEL_RULES.check(round.word).title,
        outcome: round.moves.length === 3 ? DUEL_RULES.score(round.word, round.moves).summary : undefined,
        isOnDisk: challenge !== undefined,
        challenge: challenge?.id,
      },
  };
}

export const duel = defineRom({
  id: 'duel',
  title: 'Duel',
  machine: 'zx81',
  revision: 1,
  options: { word: { kind: 'launch', description: 'A word' } },
  challenges: { load: async () => DUEL_RULES, daily: true, ownsFile: (start) => start.startsWith('duel ') },
  load: async () => boot,
});
