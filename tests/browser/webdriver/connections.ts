// Two ways to send a browser the commands of WebDriver. WebKit's driver takes them over HTTP. Firefox takes them
// itself, over its Marionette socket, so it needs no geckodriver, which Debian does not have.

import { once } from 'node:events';
import { connect } from 'node:net';

/** Each command's method and path in HTTP, and its name in Marionette. */
const COMMANDS = {
  go: ['POST', 'url', 'Navigate'],
  back: ['POST', 'back', 'Back'],
  run: ['POST', 'execute/sync', 'ExecuteScript'],
  act: ['POST', 'actions', 'PerformActions'],
  setTimeouts: ['POST', 'timeouts', 'SetTimeouts'],
};

export type Send = (command: keyof typeof COMMANDS, parameters?: object) => Promise<unknown>;

/** A command that is never answered then fails at its own line, well before the test's time is up. */
const LONGEST_ANSWER_MS = 60_000;

export async function overHttp(port: number, capabilities: object): Promise<Send> {
  async function request(method, path, parameters) {
    const [body, signal] = [JSON.stringify(parameters), AbortSignal.timeout(LONGEST_ANSWER_MS)];
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await request('POST', 'session', { capabilities: { alwaysMatch: capabilities } });
  return (command, parameters = {}) =>
    request(COMMANDS[command][0], `session/${sessionId}/${COMMANDS[command][1]}`, parameters);
}

/** A message is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(':'); colon > 0; colon = unread.indexOf(':')) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
    }
  }
}

/** Each command must be answered before the next is sent. */
export async function overMarionette(port: number): Promise<Send> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  const messages = messagesOf(socket);
  // The first is a greeting.
  await messages.next();
  let count = 0;
  async function request(name, parameters) {
    const json = JSON.stringify([0, ++count, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value ?? [0, 0, { error: name, message: 'Firefox has closed' }];
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await request('NewSession', {});
  return (command, parameters = {}) => request(COMMANDS[command][2], parameters);
}
