// The changes in the Mac's behaviour since its first release.

import { defineRevisions } from '../core/revisions.ts';

export const REVISIONS = defineRevisions({
  pastesText: { since: 2, what: 'A text field takes pasted text whole, and may share the clipboard with the player.' },
  selectAllEndsTyping: { since: 2, what: 'Undo brings back a text that was selected and typed over.' },
  putAwayGoesHome: { since: 2, what: 'Put Away returns a file to the folder that it came from, and not to the inbox.' },
  roomyIcons: { since: 2, what: 'A folder has fewer columns if the names of its icons need the room.' },
  spellsShortcuts: { since: 2, what: 'Menus name shortcuts as the setting `shortcuts` asks.' },
});
