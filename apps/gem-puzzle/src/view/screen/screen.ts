// The play screen: everything that the first paint and the first move need.
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import type { AddressLink } from '@igroteka/puzzle-kit/ui/features';
import type { PlayScreen } from '@igroteka/puzzle-kit/ui/screen';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { choiceParameter } from '@igroteka/ui-kit/page/parameters';
import { computed, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { sizeOf, SIZES } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import { freshDeal } from '../../state/deals.ts';
import { createPhoto } from '../../state/photo.ts';
import { text } from '../../text/index.ts';
import {
  askForHelp, isSpeedMode, type App, type MountedPuzzle,
} from '../app.ts';
import { createBoardView } from '../board/board-view.ts';
import { createBoard } from '../board/board.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { createFeatures } from '../lazy-features.ts';
import { createGallery, pictureOfDay } from '../photo/gallery.ts';
import { createCard, createTools, headline } from './card.ts';
import { counters, followMoveCount, followSizes } from './status.ts';
import './screen.css';

function createApp(puzzle: MountedPuzzle): App {
  let app: App;
  const features = createFeatures(() => app);
  const lastMove = signal<Played<SlidingTypes> | undefined>(undefined);
  puzzle.stage.onPlay((played) => { lastMove.value = played; });
  app = {
    ...puzzle,
    features,
    lastMove,
    board: createBoard(),
    gallery: createGallery(
      puzzle.settings,
      createPhoto(puzzle.page.store),
      features.dialogs,
      computed(() => pictureOfDay(puzzle.stage.state.value.deal)),
    ),
    moves: followMoveCount(puzzle.stage),
  };
  return app;
}

function sizeLink({ currentGame, settings, newGame }: MountedPuzzle): AddressLink | undefined {
  const size = choiceParameter('size', SIZES.map(String));
  return size === undefined ? undefined : {
    key: size,
    satisfied: Number(size) === sizeOf(currentGame.deal.peek().tiles),
    start: () => newGame(freshDeal(settings.value, Number(size))),
  };
}

const playKeys = (app: App): KeyTable => ({
  KeyH: () => askForHelp(app, 'hint'),
  KeyT: () => askForHelp(app, 'teach'),
  ...app.features.play.value?.keys(),
  board: (event) => takeBoardKey(app, event),
});

function smallGoal({ shown }: App['gallery']): unknown {
  const picture = shown.value;
  return picture ? html`<img class="small-goal" src=${picture.address} alt=${text.value.preview}>` : nothing;
}

export function createScreen(puzzle: MountedPuzzle): PlayScreen {
  const app = createApp(puzzle);
  const { features, gallery, currentGame } = app;
  const { play, dialogs } = features;
  play.needWhen(() => isSpeedMode(app) || currentGame.phase.value === 'won');
  // A photo may have tiles that look alike, and those need their numbers.
  dialogs.needWhen(() => gallery.shown.value?.name === 'photo');

  return {
    features,
    title: () => text.value.title,
    headline,
    counters: () => counters(app),
    levels: followSizes(app),
    board: createBoardView(app),
    card: createCard(app),
    cardName: () => play.value?.helpName(),
    actions: createTools(app),
    minimal: {
      status: () => smallGoal(gallery),
      keys: { board: (event) => takeBoardKey(app, event) },
    },
    ratio: () => 1,
    keys: () => playKeys(app),
    takesLetters: () => app.settings.value.letters,
    link: () => sizeLink(app),
  };
}
