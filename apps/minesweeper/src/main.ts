import { acceptDrops } from '@igroteka/ui-kit/drops';
import { dismiss, notify } from '@igroteka/ui-kit/notices';
import { openPage } from '@igroteka/ui-kit/page';
import { present } from '@igroteka/ui-kit/presence';
import { reportToHost, reportWorkerFailure } from '@igroteka/ui-kit/puzzle-reports';
import { createPlay } from './state/play.ts';
import { createSolver } from './state/solver.ts';
import { text } from './text/text.ts';
import { followAddress } from './view/address.ts';
import { createBoard } from './view/board.ts';
import { giveFeedback } from './view/feedback.ts';
import { listenToShortcuts } from './view/keys.ts';
import { takeIn } from './view/parts.ts';
import { showScreen } from './view/screen.ts';

const page = openPage('minesweeper');
const solver = createSolver(reportWorkerFailure);
const play = createPlay({
  store: page.store,
  present,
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
