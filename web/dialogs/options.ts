// The options of the machine and the game. Changing one switches the machine off and on, on the same disk.

import { type OptionSpec, optionsOf } from '../../emulator/host.ts';
import { type Child, div, h, PRIMARY } from '../page/dom.ts';
import { setPreference } from '../page/preferences.ts';
import type { Playback } from '../player/playback.ts';
import { choice, type Dialog, note, openDialog, row } from './dialog.ts';

type Field = HTMLSelectElement | HTMLInputElement;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Only a setting has a value that lasts. The others are empty until the visitor gives one. */
function fieldFor(name: string, spec: OptionSpec, given: string | undefined): Field {
  const isSetting = spec.kind === 'setting';
  const value = isSetting ? (given ?? spec.default ?? '') : '';
  if (!spec.values) {
    const [inputmode, placeholder] = spec.range ? ['numeric', spec.range.join(' to ')] : [];
    return h('input', {
      class: 'field',
      'aria-label': capitalised(name),
      value,
      inputmode,
      placeholder,
      autocapitalize: 'off',
    });
  }
  const words = spec.values.map((word) => [word, word] as const);
  return choice(capitalised(name), isSetting ? words : [['', 'no change'], ...words], value);
}

function content(dialog: Dialog, playback: Playback): Child[] {
  const { deck } = playback;
  const offered = Object.entries(optionsOf(deck.rom)).filter(([, spec]) => !spec.setByHost);
  const fields = offered.map(([name, spec]) => {
    const field = fieldFor(name, spec, deck.header.options[name]);
    field.disabled = !deck.live;
    return { name, spec, field };
  });

  async function restart(): Promise<void> {
    const chosen = Object.fromEntries(
      fields.map(({ name, field }) => [name, field.value.trim()]).filter(([, value]) => value),
    );
    // Finger or mouse belongs to this device, and so to every game on it.
    if (chosen.pointer && chosen.pointer !== deck.header.options.pointer) setPreference('pointer', chosen.pointer);
    await playback.change((session) => session.restart({ options: chosen }));
    dialog.close();
  }

  for (const { field } of fields) dialog.onEnter(field, restart);
  return [
    ...fields.map(({ name, spec, field }) => row(capitalised(name), capitalised(spec.description), field)),
    note(
      deck.live
        ? 'Restarting switches the machine off and on. Its disk stays, and a game in progress is put aside for you to come back to.'
        : 'A replay keeps the options that it was recorded with.',
    ),
    deck.live && div('buttons', dialog.button('Restart', restart, PRIMARY)),
  ];
}

export function options(playback: Playback): void {
  openDialog('Options', (dialog) => content(dialog, playback));
}
