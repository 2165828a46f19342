// Wires a puzzle's definition into a whole game.
import { acceptDrops } from '@igroteka/ui-kit/controls/files';
import { emit } from '@igroteka/ui-kit/embed/host';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import { openPage, type Page } from '@igroteka/ui-kit/page';
import { loadFirst } from '@igroteka/ui-kit/page/lazy';
import { computed } from '@preact/signals-core';
import { isOver } from '../model/log.ts';
import { createCurrentGame, type CurrentGame } from '../model/current-game.ts';
import { createSchoolRecord } from '../model/school-record.ts';
import { createSolver } from '../model/solver.ts';
import { createStage } from '../model/stage.ts';
import type {
  AppTypes, Definition, GameTypes, Puzzle, PuzzleApp,
} from './definition.ts';
import { showImport } from './depth.ts';
import { followAddress } from './screen/address.ts';
import type { ScreenParts } from './screen/layout.ts';
import { showScreen } from './screen/screen.ts';
import { createDelayReport, reportWorkerFailure } from './worker-news.ts';

function noWorker(): never {
  throw new Error('This puzzle has no solver.');
}

/** Fires the embed's `start` on the first move and its `end` on the last. */
function reportToHost<T extends AppTypes>({ session, definition: { rules } }: Puzzle<T>): void {
  session.onPlay(({ before, after }) => {
    const [was, is] = [rules.phase(before), rules.phase(after)];
    if (was === is) return;
    const { category, moves, ranked } = rules.score(after);
    if (was === 'ready') emit('start', { category });
    if (isOver(is)) {
      emit('end', {
        result: is, won: is === 'won', category, ms: session.elapsed(), moves, ranked,
      });
    }
  });
}

function createPuzzle<T extends AppTypes>(definition: Definition<T>, page: Page): Puzzle<T> {
  type Game = GameTypes<T>;
  const { rules, nextDeal, spawnWorker = noWorker } = definition;
  const { store, viewport: { present, dialogs } } = page;
  const settings = store.settings('settings', definition.settings.format, definition.settings.defaults);
  // The menu and all that it leads to pause the game. A question about the game leaves it in view.
  const isInDialog = (): boolean => dialogs.value.some((dialog) => !dialog.matches('.question'));
  const { stage, inHand: session } = createStage<Game, Partial<ScreenParts>, CurrentGame<Game>>(
    (isShown) => createCurrentGame({
      store,
      rules,
      watched: computed(() => isShown.value && present.value && !isInDialog()),
      firstDeal: () => nextDeal(settings.value),
    }),
  );
  return {
    definition,
    page,
    settings,
    session,
    stage,
    schoolRecord: createSchoolRecord(store),
    solver: createSolver(spawnWorker, reportWorkerFailure, createDelayReport()),
    newGame(deal) {
      session.start(deal ?? nextDeal(settings.value, stage.templateDeal()));
    },
  };
}

async function start<T extends AppTypes>(definition: Definition<T>): Promise<void> {
  const puzzle = createPuzzle(definition, await openPage(definition.id));
  const app: PuzzleApp<T> = { ...puzzle, ...definition.createOwn(puzzle) };
  let screen = definition.createScreen(app);
  if (app.page.isMinimal && definition.minimal) {
    await loadFirst(definition.minimal, ({ minimal }) => { screen = minimal(app, screen); });
  }
  reportToHost(app);
  acceptDrops((input) => showImport(app, input));
  await followAddress(app, screen);
  showScreen(app, screen);
}

export function mountPuzzle<T extends AppTypes>(definition: Definition<T>): void {
  void start(definition);
  // The first number formatted loads the locales' data: now, while start-up waits for its words
  // and saves, and not on the winning move.
  formatNumber(0);
}
