// All that answers a move or a request for help. None of it is needed to make the first move.
import { pruneEmbedSaves } from '@igroteka/puzzle-kit/model/embed-saves';
import { reportPuzzleAttributes } from '@igroteka/puzzle-kit/ui/embed-report';
import { createHelpQuestion } from '@igroteka/puzzle-kit/ui/warnings';
import { offerInstallWhen } from '@igroteka/ui-kit/offline/install';
import { persistWhen } from '@igroteka/ui-kit/page/eviction';
import { levelKey } from '../../rules/level.ts';
import { createCoach } from '../../state/coach.ts';
import { dealOnPage } from '../../state/deal-on-page.ts';
import { createOdds } from '../../state/odds.ts';
import { logicOf } from '../../state/settings.ts';
import type { App, PlayFeature } from '../app.ts';
import { showFlagCounts } from '../board/flag-counts.ts';
import { createCoachView } from '../coach/coach.ts';
import { giveFeedback, offerEasierBoard } from '../play/feedback.ts';
import { createResult, listenForRestart } from '../play/result.ts';
import { showWaves } from '../play/waves.ts';
import { createSpeedView } from '../speed/speed.ts';

export function create(app: App): PlayFeature {
  const { currentGame } = app;
  const coach = createCoach(app);
  const odds = createOdds(app);
  const coachView = createCoachView(app, coach, odds);
  const speed = createSpeedView(app);
  const isOddsOn = (): boolean => odds.state.value.name !== 'off';

  const cardName: PlayFeature['cardName'] = () => (
    currentGame.paused.value || ['none', 'thinking'].includes(coach.topic.value.name) ? undefined : 'hint'
  );

  function card(): unknown {
    if (cardName()) return coachView.card();
    const hasNote = coach.topic.value.name === 'thinking' || isOddsOn();
    return hasNote && !currentGame.paused.value ? coachView.note() : undefined;
  }

  persistWhen(app.page.store, () => currentGame.result.value?.won === true);
  offerInstallWhen(app.page.store, () => currentGame.result.value !== undefined);
  pruneEmbedSaves(app.page.store, app.rules);
  reportPuzzleAttributes(app, {
    look: () => ({ skin: app.skin.isClassic() ? 'classic' : 'meadow' }),
    board: () => ({
      level: levelKey(currentGame.deal.value), logic: logicOf(app.settings.value),
    }),
  });
  giveFeedback(app);
  offerEasierBoard(app.play.dealing);
  showWaves(app.board.field);
  showFlagCounts(app.board.field, () => app.settings.value.countFlags === true);
  listenForRestart(
    () => app.stage.mode.peek().name === 'play' && currentGame.result.peek() !== undefined && !cardName(),
    app.newGame,
  );

  return {
    cardName,
    card,
    coach,
    isOddsOn,
    dealOnPage,
    confirmHelp: createHelpQuestion(currentGame),
    resultSheet: createResult(app, coachView, speed.totals),
    layer: coachView.layer,
    hint: coachView.hint,
    coachCard: coachView.card,
    toggleOdds: odds.toggle,
    speedClock: speed.clock,
    speedReading: speed.reading,
    speedTotals: speed.totals,
  };
}
