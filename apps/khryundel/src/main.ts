import { nextTask } from '@igroteka/game-core/scheduling';
import { emit, isFramed } from '@igroteka/ui-kit/embed/host';
import { openPage } from '@igroteka/ui-kit/page';
import { takeIncoming } from '@igroteka/ui-kit/page/incoming';
import { choiceParameter } from '@igroteka/ui-kit/page/parameters';
import { emptyStats, PACES } from './rules/pet.ts';
import { createGame } from './state/game.ts';
import { call } from './view/calls.ts';
import { showScreen } from './view/screen/screen.ts';

async function start(): Promise<void> {
  const page = await openPage('khryundel');
  const game = createGame({
    store: page.store,
    pace: choiceParameter('pace', PACES) ?? 'normal',
    embedded: isFramed(),
    present: page.viewport.present,
    onCall: call,
    onDeath: (pet) => emit('end', { result: 'died', ageMs: pet.age, cause: emptyStats(pet) }),
  });
  await page.ready;
  await takeIncoming(page);
  // The model and the view are built in separate tasks, so that neither blocks the page for long.
  await nextTask();
  await showScreen(page, game);
  game.startSenses();

  game.latestReaction.subscribe((latest) => {
    if (latest?.reaction === 'born') emit('start', { category: game.pet.peek().pace });
  });
}

void start();
