// The visitor's date and time, and long work done in slices.

import { type DateTime, dateTimeOf } from '../../emulator/host.ts';

/** A timer may have to wait for two slices, and for the page to be drawn after each. */
const SLICE_MS = 6;

export function now(): DateTime {
  return dateTimeOf(new Date());
}

/** `0:07`, `12:34`, `1:02:03`. */
export function duration(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (value: number): string => String(value).padStart(2, '0');
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

/** Lets the page draw and take input before the work goes on. Unlike a timer, it is never throttled. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Calls `work` until it gives true, breathing whenever its time is up. */
export async function inSlices(work: (hasTime: () => boolean) => boolean): Promise<void> {
  for (;;) {
    const end = performance.now() + SLICE_MS;
    if (work(() => performance.now() < end)) return;
    await breathe();
  }
}
