// Starts a puzzle: it opens the page and the saved game, follows the address, and shows the screen.
import { nextTask, whenIdle } from '@igroteka/game-core/scheduling';
import { createRunner, type Runner, type WorkerLike } from '@igroteka/game-core/search/runner';
import type { Jobs } from '@igroteka/game-core/search/worker';
import type { Format } from '@igroteka/game-core/storage/format';
import type { Settings } from '@igroteka/game-core/storage/store';
import { emit } from '@igroteka/ui-kit/embed/host';
import { formatNumber } from '@igroteka/ui-kit/language/format';
import { openPage, type Page } from '@igroteka/ui-kit/page';
import { acceptDrops } from '@igroteka/ui-kit/page/drops';
import { takeIncoming } from '@igroteka/ui-kit/page/incoming';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { createCurrentGame, type CurrentGame } from '../model/current-game.ts';
import { isOver } from '../model/log.ts';
import type { PuzzleTypes, RulesOf } from '../model/puzzle-types.ts';
import { createSchoolRecord } from '../model/school-record.ts';
import { createStage } from '../model/stage.ts';
import type { AddressLink } from './features.ts';
import type { Puzzle } from './puzzle.ts';
import { delayResult } from './result/moment.ts';
import { followAddress } from './screen/address.ts';
import { chooseVariant } from './screen/embed-variant.ts';
import type { ScreenParts } from './screen/layout.ts';
import type { PlayScreen } from './screen/play-parts.ts';
import { showScreen } from './screen/screen.ts';
import { createDelayReport, reportWorkerFailure } from './worker-notices.ts';

/** What makes a puzzle itself. `Values` are its settings, and `Served` the jobs of its worker. */
export interface Definition<T extends PuzzleTypes, Values extends object, Served extends Jobs> {
  /** The name of its folder, and of its save. */
  id: string;
  rules: RulesOf<T>;
  settings: { format: Format<Values>; defaults: Values };
  /** A fresh deal like the one given; for a first game there is none. */
  nextDeal: (settings: Values, like?: T['deal']) => T['deal'];
  /** One worker does all that a puzzle asks of its solver, so that its tables are built once. */
  spawnWorker: () => WorkerLike;
  createScreen: (
    puzzle: Puzzle<T> & { settings: Settings<Values>; solver: Runner<Served> },
  ) => PlayScreen | Promise<PlayScreen>;
}

/** Fires the embed's `start` on the first move and its `end` on the last. */
function reportToHost<T extends PuzzleTypes>({ currentGame, rules }: Puzzle<T>): void {
  currentGame.onPlay(({ before, after }) => {
    const [was, is] = [rules.phase(before), rules.phase(after)];
    if (was === is) return;
    const { category, moves, ranked } = rules.score(after);
    if (was === 'ready') emit('start', { category });
    if (isOver(is)) {
      emit('end', {
        result: is, won: is === 'won', category, ms: currentGame.elapsed(), moves, ranked,
      });
    }
  });
}

function createPuzzle<T extends PuzzleTypes>(
  { id, rules }: Pick<Puzzle<T>, 'id' | 'rules'>,
  page: Page,
  nextDeal: (like?: T['deal']) => T['deal'],
  heldLink: () => AddressLink | undefined,
  isDrawn: ReadonlySignal<boolean>,
): Puzzle<T> {
  const { store, viewport: { present, dialogs } } = page;
  // The menu and all that it leads to pause the game. A question about the game leaves it in view.
  const isInDialog = (): boolean => dialogs.value.some((dialog) => !dialog.matches('.question'));
  const { stage, currentGame } = createStage<T, Partial<ScreenParts>, CurrentGame<T>>(
    (isShown) => createCurrentGame({
      store,
      rules,
      watched: computed(() => isDrawn.value && isShown.value && present.value && !isInDialog()),
      firstDeal: nextDeal,
    }),
  );
  return {
    id,
    rules,
    page,
    currentGame,
    stage,
    schoolRecord: createSchoolRecord(store),
    shownResult: delayResult(currentGame, page.viewport.reducedMotion),
    overrides: signal({}),
    newGame(deal) {
      const link = deal ? undefined : heldLink();
      if (link) (link.restart ?? link.start)();
      else currentGame.start(deal ?? nextDeal(stage.templateDeal()));
    },
  };
}

export async function mountPuzzle<
  T extends PuzzleTypes,
  Values extends object,
  Served extends Jobs,
>(definition: Definition<T, Values, Served>): Promise<void> {
  const page = await openPage(definition.id);
  const settings = page.store.settings('settings', definition.settings.format, definition.settings.defaults);
  const variant = chooseVariant(page);
  let heldLink: AddressLink | undefined;
  // A saved game's clock waits while the page loads, and while a link puts another in its place.
  const isDrawn = signal(false);
  const puzzle = createPuzzle(definition, page, (like) => (
    // Minimal controls cannot change a level that another embed has left in the settings.
    definition.nextDeal(page.isMinimal ? definition.settings.defaults : settings.value, like)
  ), () => heldLink, isDrawn);
  // A finished game of an older release may have been played on another picture.
  if (variant.mayHoldOthersGame && puzzle.currentGame.result.peek()) puzzle.newGame();
  const solver = createRunner<Served>(
    definition.spawnWorker,
    reportWorkerFailure,
    createDelayReport(),
  );
  // The model and the view are built in separate tasks, so that neither blocks the page for long.
  await nextTask();
  const screen = await definition.createScreen({ ...puzzle, settings, solver });
  reportToHost(puzzle);
  acceptDrops((input) => {
    void screen.features.importExport.use(({ showImport }) => showImport(input));
  });
  await page.ready;
  await takeIncoming(page);
  await followAddress(puzzle.currentGame, page.store, screen, {
    claim: variant.claim,
    hold: page.isMinimal ? (link) => { heldLink = link; } : undefined,
  });
  isDrawn.value = true;
  showScreen(puzzle, screen, () => puzzle.stage.mode.value.parts);
  // The first number formatted loads the locales' data, which the winning move should not wait for.
  await whenIdle();
  formatNumber(0);
}
