// The play screen: everything that the first paint and the first move need.
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import type { AddressLink } from '@igroteka/puzzle-kit/ui/features';
import type { MinimalParts, PlayScreen } from '@igroteka/puzzle-kit/ui/screen';
import { newGameButton } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button } from '@igroteka/ui-kit/controls';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { choiceParameter } from '@igroteka/ui-kit/page/parameters';
import { effect, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { sizeOf, SIZES } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import { freshDeal, restart } from '../../state/deals.ts';
import { createPhoto } from '../../state/photo.ts';
import { text } from '../../text/index.ts';
import {
  askForHelp, isCompact, isSpeedMode, type App, type MountedPuzzle,
} from '../app.ts';
import { createBoardView } from '../board/board-view.ts';
import { createBoard } from '../board/board.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { createFeatures } from '../lazy-features.ts';
import { createGallery } from '../photo/gallery.ts';
import { cardName, createCard, winMessage } from './card.ts';
import { counters, createStatus, followMoveCount } from './status.ts';
import './screen.css';

function createApp(puzzle: MountedPuzzle): App {
  // eslint-disable-next-line @typescript-eslint/no-use-before-define -- it is read after a load
  const features = createFeatures(() => app);
  const lastMove = signal<Played<SlidingTypes> | undefined>(undefined);
  puzzle.stage.onPlay((played) => { lastMove.value = played; });
  const app: App = {
    ...puzzle,
    features,
    lastMove,
    board: createBoard(),
    gallery: createGallery(puzzle.settings, createPhoto(puzzle.page.store), features.dialogs),
    moves: followMoveCount(puzzle.stage),
  };
  return app;
}

function sizeLink({ currentGame, settings, newGame }: MountedPuzzle): AddressLink | undefined {
  const size = choiceParameter('size', SIZES.map(String));
  return size === undefined ? undefined : {
    key: size,
    satisfied: Number(size) === sizeOf(currentGame.log.peek().deal.tiles),
    start: () => newGame(freshDeal(settings.value, Number(size))),
  };
}

const playKeys = (app: App): KeyTable => ({
  KeyH: () => askForHelp(app, 'hint'),
  KeyT: () => askForHelp(app, 'teach'),
  ...app.features.play.value?.keys(),
  board: (event) => takeBoardKey(app, event),
});

function actions({
  currentGame, features, page, newGame,
}: App): unknown {
  const hasSplits = page.viewport.layout.value === 'wide' && currentGame.phase.value !== 'ready';
  return html`
    ${newGameButton(newGame, 'accent')}
    ${button({
      icon: 'cup', label: puzzleText.value.records, onClick: () => features.dialogs.use(({ showRecords }) => showRecords()),
    })}
    ${hasSplits ? features.play.value?.speedPart('splits') : nothing}`;
}

function minimalParts(app: App): MinimalParts {
  const { currentGame, gallery } = app;
  function goal(): unknown {
    const picture = gallery.shown.value;
    return picture ? html`<img class="small-goal" src=${picture.address} alt=${text.value.preview}>` : nothing;
  }
  return {
    counters: () => html`${counters(app)}${goal()}`,
    line: () => (currentGame.result.value ? winMessage(currentGame.result.value) : nothing),
    keys: () => ({ board: (event) => takeBoardKey(app, event) }),
  };
}

export function createScreen(puzzle: MountedPuzzle): PlayScreen {
  const app = createApp(puzzle);
  const { features, gallery, currentGame } = app;
  const { play, dialogs } = features;
  effect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-compact', isCompact(app.page));
    root.toggleAttribute('data-pictured', gallery.shown.value !== undefined);
    root.toggleAttribute('data-precise', isSpeedMode(app));
  });
  play.needWhen(() => isSpeedMode(app) || currentGame.phase.value === 'won');
  // A photo may have tiles that look alike, and those need their numbers.
  dialogs.needWhen(() => gallery.shown.value?.name === 'photo');

  return {
    features,
    title: () => text.value.title,
    status: createStatus(app),
    board: createBoardView(app),
    card: createCard(app),
    cardName: () => cardName(app),
    actions: () => actions(app),
    minimal: minimalParts(app),
    ratio: () => 1,
    keys: () => playKeys(app),
    takesLetters: () => app.settings.value.letters,
    link: () => sizeLink(app),
    menu: () => ({
      game: [{ icon: 'again', label: text.value.menu.restart, run: () => restart(app) }],
      setup: [
        { icon: 'bolt', label: text.value.menu.options, run: () => dialogs.use(({ showSettings }) => showSettings()) },
        { icon: 'book', label: puzzleText.value.help, run: () => dialogs.use(({ showHelp }) => showHelp()) },
      ],
    }),
  };
}
