// The page of one game: puts its machine, its deck and its label together, and keeps them running.

import { type Deck, messageOf, Session, type Share, toFiles } from '../../emulator/host.ts';
import { type CaseMaker, MODELS } from '../cases/case.ts';
import { div, h } from '../page/dom.ts';
import { everyAnimationFrame } from '../page/frames.ts';
import { attempt, notify } from '../page/notices.ts';
import type { Page, Shell } from '../page/page.ts';
import { preference } from '../page/preferences.ts';
import { EMBEDDED, fragmentOf, type Visit } from '../page/routes.ts';
import { Claim } from '../saves/claim.ts';
import { store } from '../saves/store.ts';
import { Autosave } from './autosave.ts';
import { buildBar } from './bar.ts';
import { controlsOf } from './controls.ts';
import { DeckPanel } from './deck-panel.ts';
import { errandsOf, putOnDisk, showDialog } from './errands.ts';
import { FaultCard } from './fault.ts';
import { browserHost } from './host.ts';
import { howToPlay } from './how-to-play.ts';
import { Layout } from './layout.ts';
import { Playback } from './playback.ts';
import { offerProbe } from './probe.ts';
import { type Guest, Ribbon } from './ribbon.ts';
import { Speaker } from './speaker.ts';
import { Stage } from './stage.ts';
import './player.css';
import './compact.css';

/** Everything around the screen is brought up to date this often, and after a press. */
const SURROUNDINGS_MS = 125;

class Player implements Page {
  readonly element = div('player');
  readonly title: string;
  readonly game: NonNullable<Page['game']>;
  readonly #life = new AbortController();
  readonly #claim: Claim;
  readonly #playback: Playback;
  readonly #autosave: Autosave;
  readonly #stage: Stage;
  readonly #layout: Layout;
  readonly #ribbon: Ribbon;
  readonly #parts: readonly { update(): void }[];
  #guest: Guest | undefined;
  #updated = Number.NEGATIVE_INFINITY;
  /** Whether the game was offering a share when last asked. True at first, so that a resume opens nothing. */
  #offering = true;
  #address = '';
  #deckShown: Deck | undefined;

  constructor({ rom }: Visit, maker: CaseMaker, claim: Claim, shell: Shell) {
    const { signal } = this.#life;
    const session = new Session(rom, browserHost(claim));
    const speaker = new Speaker(signal);
    const playback = new Playback(session, speaker);
    const deck = new DeckPanel(playback, errandsOf(playback, shell));
    const controls = controlsOf(playback, () => this.#pressed());
    const leave = (): void => {
      this.#layout.choose('tape');
      deck.focus();
    };
    const stage = new Stage({ rom, maker, controls, signal, leave });
    const fault = new FaultCard(playback);
    this.#ribbon = new Ribbon(playback);
    const showOptions = (): Promise<void> => showDialog('options', playback);
    const bar = buildBar({ rom, stage, speaker, ribbon: this.#ribbon.element, showOptions });

    this.title = `${rom.title} · Inkey`;
    this.game = { rom, begin: (visit) => this.#begin(visit), putOnDisk: (file) => putOnDisk(playback, file) };
    this.#claim = claim;
    this.#playback = playback;
    this.#autosave = new Autosave(session);
    this.#stage = stage;
    this.#layout = new Layout(this.element, stage, signal);
    this.#parts = [bar, deck, fault];

    stage.element.append(fault.element);
    const side = h('aside', { class: 'side' }, deck.element, howToPlay(rom, stage.monitor.case));
    this.element.append(bar.element, stage.element, side, this.#layout.tabs);
  }

  shown(): void {
    const { signal } = this.#life;
    this.#layout.arrange();
    this.#listen(signal);
    // In a frame, taking the focus would scroll the page around it.
    if (!EMBEDDED) this.#stage.focus();
    if (preference('view') === 'terminal' && this.#stage.monitor.machine.characterScreen) {
      void attempt('The terminal view did not load.', () => this.#stage.useTerminal(true));
    }
    this.#tick(performance.now());
    everyAnimationFrame((time) => this.#tick(time), signal);
    offerProbe(this.#playback, this.#stage, signal);
  }

  async close(): Promise<void> {
    const wasShown = this.element.isConnected;
    this.#life.abort();
    if (wasShown) await this.#putAway();
    this.#claim.release();
  }

  async #begin(visit: Visit): Promise<void> {
    const { tape, side } = visit;
    await this.#playback.change(async (session) => {
      if (tape) {
        await session.open(tape);
        this.#guest = { ...visit, tape, key: session.key };
      } else if (side && (await store.read(side)) !== undefined) await session.resumeSide(side);
      else await session.playOwn();
    });
    this.#address = '';
    if (tape && !tape.headerOnly) this.#layout.choose('tape');
  }

  #listen(signal: AbortSignal): void {
    const playback = this.#playback;
    const release = (): void => {
      playback.guard(() => playback.deck.releaseAll());
      this.#stage.monitor.case.keyboard.releaseAll();
    };
    addEventListener('blur', release, { signal });
    addEventListener('pagehide', () => void this.#putAway(), { signal });
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? void this.#putAway() : playback.comeBack()),
      { signal },
    );
    // After the mouse has worked a control, the keys are the machine's again. Whoever came by keyboard keeps their place.
    let byPointer = false;
    const used = (control: string) => (event: Event) => {
      this.#updated = Number.NEGATIVE_INFINITY;
      if (byPointer && (event.target as Element).closest(control)) this.#stage.focus();
    };
    for (const type of ['pointerdown', 'keydown']) {
      this.element.addEventListener(type, () => (byPointer = type === 'pointerdown'), { capture: true });
    }
    for (const list of this.element.querySelectorAll('select')) {
      list.addEventListener('pointerdown', () => list.classList.add('clicked'));
      list.addEventListener('blur', () => list.classList.remove('clicked'));
    }
    this.element.addEventListener('click', used('button'));
    this.element.addEventListener('change', used('select'));
  }

  #putAway(): Promise<void> {
    this.#playback.leave();
    this.#stage.monitor.case.keyboard.releaseAll();
    return this.#autosave.now();
  }

  #pressed(): void {
    this.#autosave.notePress();
    this.#updated = Number.NEGATIVE_INFINITY;
    this.#noticeOffer(this.#shares());
  }

  #tick(time: number): void {
    const playback = this.#playback;
    playback.tick(time, document.hidden || document.querySelector('dialog[open]') !== null);
    if (!playback.midSeek) playback.guard(() => this.#stage.show(playback.deck, !playback.busy && playback.speed <= 1));
    if (!playback.busy) this.#autosave.tick(time);
    // A new tape may bring a ribbon, which must not push the screen about a moment later.
    if (time - this.#updated < SURROUNDINGS_MS && playback.deck === this.#deckShown) return;
    this.#updated = time;
    this.#deckShown = playback.deck;

    const guest = this.#guest?.key === playback.session.key ? this.#guest : undefined;
    const shares = this.#shares();
    this.#ribbon.update(guest, new Map(shares.flatMap(({ files }) => [...toFiles(files)])));
    for (const part of this.#parts) part.update();
    this.#noticeOffer(shares);
    if (!playback.busy) this.#showAddress(guest);
  }

  #shares(): readonly Share[] {
    const { deck } = this.#playback;
    return (deck.live && !deck.failure && this.#playback.guard(() => deck.shares())) || [];
  }

  #noticeOffer(shares: readonly Share[]): void {
    const offering = shares.some(({ offered }) => offered) || !this.#playback.deck.live;
    if (offering && !this.#offering && this.#playback.deck.live) void showDialog('share', this.#playback);
    this.#offering = offering;
  }

  /** The address follows the deck, so that a reload comes back to the same tape. */
  #showAddress(guest: Guest | undefined): void {
    const { session } = this.#playback;
    const address = guest?.link ?? fragmentOf(session.key);
    if (address !== this.#address && address !== location.hash) history.replaceState(null, '', address);
    this.#address = address;
  }
}

export async function openPlayer(visit: Visit, shell: Shell): Promise<Page> {
  const { rom } = visit;
  const maker = await MODELS[rom.machine].load();
  const claim = await Claim.take(rom.id);
  claim.onWanted = () => void shell.giveWay(rom);
  const player = new Player(visit, maker, claim, shell);
  try {
    await player.game.begin(visit).catch((error) => {
      if (!visit.tape) throw error;
      notify(`The tape was not opened. ${messageOf(error)}`);
      return player.game.begin({ rom });
    });
  } catch (error) {
    await player.close();
    throw error;
  }
  return player;
}
