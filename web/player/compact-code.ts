// The compact layout's code and styles load when they are first needed, so a large window does without them.

import { signal } from '@preact/signals-core';

export const compactCode = signal<typeof import('./compact.ts')>();

export async function loadCompactCode(): Promise<void> {
  compactCode.value ??= await import('./compact.ts');
}
