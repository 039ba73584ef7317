// The help viewer, laid out as the Data program is: a card, the list of topics, and a Find box.

import { CLOSE, FIND, NEXT, PREVIOUS } from '../../../charset/psion/system-icons.ts';
import { inset } from '../../core/boxes.ts';
import type { Action } from '../../core/game.ts';
import { type Box, box } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import { ListModel } from '../../gui/list-model.ts';
import { ScrollModel } from '../../gui/scroll-model.ts';
import type { ViewNode } from '../../gui/view.ts';
import { plural } from '../../text/words.ts';
import type { Command, Menu } from '../command.ts';
import { BLACK, CHECKER, DARK, FONTS, WHITE } from '../look/style.ts';
import type { Screen } from '../screen.ts';
import type { System } from '../system.ts';
import { textButton } from '../widgets/button.ts';
import { EditBox } from '../widgets/edit-box.ts';
import { label, paintText } from '../widgets/label.ts';
import { pressRow } from '../widgets/list-box.ts';
import { SCROLL_BAR_WIDTH, scrollBar } from '../widgets/scroll-bar.ts';
import { type CardRow, type HelpTopic, SETTINGS, type Setting, setCard } from './card.ts';

const CARD = box(0, 0, 358, 213);
const HEADING = box(9, 5, 317, 21);
const BODY = box(9, 29, 317, 181);
const TOPICS = box(367, 2, 197, 208);
const TOPIC_HEIGHT = 23;
const FOOT = box(0, 213, 570, 27);

export class HelpViewer implements Screen<'closed'> {
  readonly title = 'Help';
  readonly #system: System;
  readonly #everyTopic: readonly HelpTopic[];
  readonly #query = new EditBox('', 30);
  #topics: readonly HelpTopic[];
  #list: ListModel;
  #setting: Setting = SETTINGS[0];
  #card: { topic?: HelpTopic; rows: CardRow[]; scroll: ScrollModel } = { rows: [], scroll: new ScrollModel(0, 0) };

  constructor(system: System, topics: readonly HelpTopic[]) {
    this.#system = system;
    this.#everyTopic = topics.map(({ title, paragraphs }) => ({
      title,
      paragraphs: paragraphs.map((text) => system.spell(text)),
    }));
    this.#topics = this.#everyTopic;
    this.#list = new ListModel(topics.length, Math.floor(TOPICS.height / TOPIC_HEIGHT), 0);
    this.#turnToSelected();
  }

  view(): ViewNode<'closed'>[] {
    return [...this.#cardNodes(), ...this.#topicNodes(), ...this.#footNodes()];
  }

  toolbar(): Command<'closed'>[] {
    const { scroll } = this.#card;
    return [
      { label: 'Page up', icon: PREVIOUS, key: 'PageUp', run: () => scroll.scrollBy(-scroll.page) },
      { label: 'Page down', icon: NEXT, key: 'PageDown', run: () => scroll.scrollBy(scroll.page) },
      { label: 'Find', icon: FIND, key: 'Enter', run: () => this.#find() },
      { label: 'Go back', icon: CLOSE, key: 'Escape', run: () => 'closed' },
    ];
  }

  menus(): Menu<'closed'>[] {
    const zoom = (sidebar: 'Zoom in' | 'Zoom out', key: Key, setting: Setting): Command => ({
      label: sidebar,
      sidebar,
      key,
      enabled: setting !== this.#setting,
      run: () => {
        this.#setting = setting;
        this.#turnToSelected(true);
      },
    });
    const showAll = (): void => {
      this.#query.clear();
      this.#find();
    };
    return [
      { label: 'File', items: [{ label: 'Close', key: 'Ctrl+E', run: () => 'closed' }] },
      {
        label: 'View',
        items: [
          zoom('Zoom in', 'Ctrl+M', SETTINGS[1]),
          zoom('Zoom out', 'Shift+Ctrl+M', SETTINGS[0]),
          { label: 'All topics', key: 'Ctrl+A', run: showAll },
        ],
      },
    ];
  }

  key(key: Key): void {
    if (key === 'Up' || key === 'Down') this.#step(key === 'Up' ? -1 : 1);
    else this.#query.key(this.#system, key);
  }

  paste(text: string): void {
    this.#query.paste(this.#system, text);
  }

  isEditing(): boolean {
    return true;
  }

  zoom(): Box {
    return CARD;
  }

  actions(): Action[] {
    return [
      { label: 'Prev', key: 'Up' },
      { label: 'Next', key: 'Down' },
    ];
  }

  describe(): string[] {
    return ['Up and Down change the topic, Page Down reads on, and Escape goes back. Type and press Enter to find.'];
  }

  #step(by: number): void {
    this.#list.select((this.#list.selected ?? 0) + by);
    this.#turnToSelected();
  }

  #turnToSelected(afresh = false): void {
    const topic = this.#topics[this.#list.selected ?? 0];
    if (!topic || (topic === this.#card.topic && !afresh)) return;
    const rows = setCard(topic, this.#setting, BODY.width);
    this.#card = { topic, rows, scroll: new ScrollModel(rows.length, Math.floor(BODY.height / this.#setting.pitch)) };
  }

  /** Narrows the list to the topics that have the text. An empty box brings them all back. */
  #find(): void {
    const wanted = this.#query.text.trim().toLowerCase();
    const found = this.#everyTopic.filter(({ title, paragraphs }) =>
      [title, ...paragraphs].some((text) => text.toLowerCase().includes(wanted)),
    );
    this.#query.selectAll();
    if (wanted !== '')
      this.#system.inform(found.length > 0 ? `Found in ${plural(found.length, 'topic')}` : 'Not found');
    if (found.length === 0) return;
    this.#topics = found;
    this.#list = new ListModel(found.length, this.#list.rows, 0);
    this.#turnToSelected();
  }

  #cardNodes(): ViewNode[] {
    const { topic, rows, scroll } = this.#card;
    const { pitch } = this.#setting;
    const text = scroll.visibleRows().map((index, place): ViewNode => {
      const { runs = [], underlined } = rows[index] ?? {};
      const area = box(BODY.x, BODY.y + place * pitch, BODY.width, pitch);
      return {
        box: area,
        text: runs.map((run) => run.text).join(' '),
        press: (press) => pressRow(this.#system, { box: BODY, model: scroll, row: () => [] }, index, area, press),
        paint(surface) {
          for (const { text, x, font } of runs) {
            const end = surface.text(font, text, area.x + x, area.y + font.ascent + 1, BLACK);
            if (underlined) surface.across(area.x, area.y + font.ascent + 2, end - area.x, DARK);
          }
        },
      };
    });
    const frame: ViewNode = {
      box: CARD,
      scrolls: { model: scroll, rowHeight: pitch },
      paint(surface) {
        surface.frame(CARD, BLACK, 3);
        surface.across(HEADING.x, HEADING.y + HEADING.height, HEADING.width, BLACK);
      },
    };
    return [frame, label(HEADING, topic?.title ?? ''), ...text, ...scrollBar(this.#system, inset(CARD, 2), scroll)];
  }

  #topicNodes(): ViewNode[] {
    const model = this.#list;
    const scrolls = model.lastTop > 0;
    const list = { box: TOPICS, model, row: () => [], touched: () => this.#turnToSelected() };
    const rows = model.visibleRows().map((index, place): ViewNode => {
      const width = TOPICS.width - (scrolls ? SCROLL_BAR_WIDTH : 0);
      const area = box(TOPICS.x, TOPICS.y + place * TOPIC_HEIGHT, width, TOPIC_HEIGHT);
      const text = this.#topics[index]?.title ?? '';
      return {
        box: area,
        text,
        scrolls: { model, rowHeight: TOPIC_HEIGHT },
        press: (press) => pressRow(this.#system, list, index, area, press),
        paint(surface) {
          surface.frame({ ...area, width: width + (scrolls ? 1 : 0), height: TOPIC_HEIGHT + 1 }, DARK);
          if (index === model.selected) surface.oval(box(area.x + 4, area.y + 9, 6, 6), BLACK);
          paintText(surface, box(area.x + 13, area.y + 1, width - 15, TOPIC_HEIGHT), text, { font: FONTS.smallBold });
        },
      };
    });
    return [...rows, ...(scrolls ? scrollBar(this.#system, TOPICS, model) : [])];
  }

  #footNodes(): ViewNode[] {
    const { y } = FOOT;
    const count = box(498, y + 3, 66, 21);
    return [
      { box: FOOT, paint: (surface) => surface.fill(FOOT, CHECKER) },
      label(box(6, y + 3, 44, 21), 'Find:'),
      this.#query.node(this.#system, box(50, y + 3, 308, 21), true),
      textButton<never>(this.#system, { box: box(367, y + 2, 60, 23), label: 'Prev', run: () => this.#step(-1) }),
      textButton<never>(this.#system, { box: box(432, y + 2, 60, 23), label: 'Next', run: () => this.#step(1) }),
      { box: count, paint: (surface) => surface.fill(count, WHITE) },
      label(count, `${(this.#list.selected ?? 0) + 1}/${this.#topics.length}`, { align: 'centre' }),
    ];
  }
}
