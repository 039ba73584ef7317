// What a session needs once it has more than a new game: saves to read, visits to end, and challenges to take. It
// gets these from HISTORY, in opening.ts.

export { hasPresses, isWorthWatching } from '../tape/questions.ts';
export { thePlayer } from './player.ts';
export { resumeRecord } from './resume.ts';
export { openReplay, startFrom, takePlaceOf } from './side-games.ts';
export { isOutdated, SECONDS_TO_SEE, Upgrade } from './upgrade.ts';
export { endVisit } from './visit.ts';
