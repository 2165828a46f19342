import { puzzleText } from '@igroteka/puzzle-kit/text';
import type { Link, Screen } from '@igroteka/puzzle-kit/ui/definition';
import { showRecords } from '@igroteka/puzzle-kit/ui/depth';
import { newGameButton } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button } from '@igroteka/ui-kit/controls';
import { commandKey } from '@igroteka/ui-kit/controls/keys';
import { choiceParameter } from '@igroteka/ui-kit/page/parameters';
import { effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { sizeOf, SIZES } from '../../rules/board.ts';
import { freshDeal, restart } from '../../state/deals.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { createTable } from '../board/table.ts';
import {
  askCoach, followSpeedSetting, showHelp, showSettings, startTeaching,
} from '../depth.ts';
import { cardName, createCard } from './card.ts';
import { giveFeedback } from './feedback.ts';
import { isCompact } from './room.ts';
import { createStatus } from './status.ts';
import './screen.css';

function sizeLink(app: App): Link | undefined {
  const size = choiceParameter('size', SIZES.map(String));
  return size === undefined ? undefined : {
    key: size,
    satisfied: Number(size) === sizeOf(app.currentGame.log.peek().deal.tiles),
    start: () => app.newGame(freshDeal(app.settings.value, Number(size))),
  };
}

function takeKey(app: App, event: KeyboardEvent): boolean {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  const key = isPlain ? commandKey(event) : '';
  const letter = app.settings.value.letters ? key : '';
  const teaching = app.teaching.peek();
  if (teaching && letter === 'KeyH') teaching.helpMore();
  else if (teaching && (letter === 'KeyT' || key === 'Escape')) teaching.stop();
  else if (letter === 'KeyH') askCoach(app, 'hint');
  else if (letter === 'KeyT' && app.stage.mode.peek().name === 'play') startTeaching(app);
  else return app.speed.peek()?.onKey(event) === true || takeBoardKey(app, event);
  return true;
}

export function createScreen(app: App): Screen {
  effect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-compact', isCompact(app));
    root.toggleAttribute('data-pictured', app.gallery.shown.value !== undefined);
  });
  giveFeedback(app);
  followSpeedSetting(app);
  return {
    title: () => text.value.title,
    status: createStatus(app),
    board: createTable(app),
    card: createCard(app),
    cardName: () => cardName(app),
    actions: () => html`
      ${newGameButton(app, 'accent')}
      ${button({ icon: 'cup', label: puzzleText.value.records, onClick: () => showRecords(app) })}
      ${app.page.viewport.layout.value === 'wide' && app.currentGame.phase.value !== 'ready' ? app.speed.value?.splits : nothing}`,
    ratio: () => 1,
    onKey: (event) => takeKey(app, event),
    takesLetters: () => app.settings.value.letters,
    link: () => sizeLink(app),
    menu: () => ({
      game: [{ icon: 'again', label: text.value.menu.restart, run: () => restart(app) }],
      setup: [
        { icon: 'bolt', label: text.value.menu.options, run: () => showSettings(app) },
        { icon: 'book', label: puzzleText.value.help, run: showHelp },
      ],
    }),
  };
}
