// The players whom WordBox remembers, and how they are seated.

export const MOST_PLAYERS = 100;
export const LONGEST_NAME = 12;

export const HANDS = ['Right', 'Left'] as const;
export type Hand = (typeof HANDS)[number];

export interface Player {
  readonly name: string;
  readonly hand: Hand;
}

/** In the order of joining. */
export type Roster = readonly Player[];

export const GUEST = 'Guest';
export const FIRST_ROSTER: Roster = [{ name: GUEST, hand: 'Right' }];

export const ROSTER_IS_FULL = `The roster is full: delete one of its ${MOST_PLAYERS} players first`;

export function playerNamed(roster: Roster, name: string): Player | undefined {
  return roster.find((player) => player.name.toLowerCase() === name.toLowerCase());
}

/** Why a name cannot join the roster, if it cannot. */
export function refusalOf(roster: Roster, name: string): string | undefined {
  if (roster.length >= MOST_PLAYERS) return ROSTER_IS_FULL;
  if (name === '') return 'Please type a name';
  if ([...name].length > LONGEST_NAME) return `A name has up to ${LONGEST_NAME} characters`;
  const namesake = playerNamed(roster, name);
  return namesake && `${namesake.name} is already here: try another name`;
}

/** Copies the hands of some players into the roster. */
export function rememberHands(roster: Roster, players: readonly Player[]): Roster {
  return roster.map(({ name, hand }) => ({ name, hand: playerNamed(players, name)?.hand ?? hand }));
}

/** AutoAccept: the last game's players again, if there are enough and all are still on the roster. */
export function seatAgain(roster: Roster, lastNames: readonly string[], count: number): Player[] | undefined {
  const players = new Set(lastNames.slice(0, count).flatMap((name) => playerNamed(roster, name) ?? []));
  return players.size === count ? [...players] : undefined;
}

/** A first guess at each seat: the last game's players, then others, and then anyone. */
export function suggestSeats(roster: Roster, lastNames: readonly string[], count: number): string[] {
  const known = lastNames.flatMap((name) => playerNamed(roster, name) ?? []);
  const names = [...new Set([...known, ...roster])].map((player) => player.name);
  return Array.from({ length: count }, (_, seat) => names[seat] ?? names[0] ?? '');
}
