// Light or dark: as the system says, until the visitor chooses.

import { matches } from './browser.ts';
import { iconButton } from './dom.ts';
import { ICONS } from './icons.ts';
import { preference, setPreference } from './preferences.ts';

export function applyTheme(): void {
  document.documentElement.style.colorScheme = preference('theme') ?? '';
}

export function themeButton(): HTMLButtonElement {
  return iconButton('Light or dark', ICONS.theme, () => {
    const now = preference('theme') ?? (matches('(prefers-color-scheme: dark)') ? 'dark' : 'light');
    setPreference('theme', now === 'dark' ? 'light' : 'dark');
  });
}
