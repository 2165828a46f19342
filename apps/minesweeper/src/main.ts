import { acceptDrops } from '@igroteka/ui-kit/controls/drops';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { openPage } from '@igroteka/ui-kit/page';
import { reportToHost, reportWorkerFailure } from '@igroteka/puzzle-kit/ui/screen/reports';
import { createPlay } from './state/play.ts';
import { createSolver } from './state/solver.ts';
import { text } from './text/index.ts';
import { followAddress } from './view/address.ts';
import { createBoard } from './view/board.ts';
import { giveFeedback } from './view/feedback.ts';
import { listenToShortcuts } from './view/keys.ts';
import { takeIn } from './view/parts.ts';
import { showScreen } from './view/screen.ts';

async function start(): Promise<void> {
  const page = await openPage('minesweeper');
  const solver = createSolver(reportWorkerFailure);
  const play = createPlay({
    store: page.store,
    present: page.viewport.present,
    solver,
    onNoFairBoard: (run) => notify(() => text.value.noFairBoard, {
      key: 'deal', action: { label: () => text.value.takeClassic, run },
    }),
  });
  const app = {
    ...play, page, solver, board: createBoard(play),
  };

  play.session.log.subscribe(() => dismiss('deal'));
  reportToHost(play.session);
  giveFeedback(app);
  listenToShortcuts(app);
  acceptDrops((input) => takeIn(app, input));
  void followAddress(app).then(() => showScreen(app));
}

void start();
