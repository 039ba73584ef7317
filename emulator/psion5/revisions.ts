// The changes in the Psion's behaviour since its first release.

import { defineRevisions } from '../core/revisions.ts';

export const REVISIONS = defineRevisions({
  pastesText: { since: 2, what: 'An edit box takes pasted text whole, and may share the clipboard with the player.' },
  spellsShortcuts: { since: 2, what: 'Menus, dialogs and help name shortcuts as the setting `shortcuts` asks.' },
});
