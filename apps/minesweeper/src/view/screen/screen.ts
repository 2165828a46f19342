// The play screen: its parts, its keys, its menu, and the level that an address asks for.
import type { AddressLink } from '@igroteka/puzzle-kit/ui/features';
import type { PlayScreen } from '@igroteka/puzzle-kit/ui/screen';
import { button } from '@igroteka/ui-kit/controls';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { choiceParameter, parameter, rejectParameter } from '@igroteka/ui-kit/page/parameters';
import { effect } from '@preact/signals-core';
import { categoryOf } from '../../rules/category.ts';
import { LOGICS } from '../../rules/deal.ts';
import { levelKey, levelOf } from '../../rules/level.ts';
import { nextDeal } from '../../state/settings.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { actions, askHint, toggleOdds } from './actions.ts';
import { card, headline, tip } from './card.ts';
import { counters, levelChoice } from './status.ts';
import './screen.css';

function levelLink({ currentGame, play, settings }: App): AddressLink | undefined {
  const given = parameter('level');
  const asked = given === undefined ? undefined : levelOf(given);
  if (given !== undefined && !asked) rejectParameter('level', given, () => text.value.levelExpected);
  const logic = choiceParameter('logic', LOGICS);
  const deal = currentGame.deal.peek();
  const level = asked ?? nextDeal(settings.value, deal);
  return (asked ?? logic) && {
    key: [asked && levelKey(asked), logic].filter(Boolean).join(' '),
    satisfied: categoryOf(deal).kind === 'level' && levelKey(deal) === levelKey(level)
      && deal.mode === (logic ?? deal.mode),
    start() {
      if (logic) play.setLogic(logic);
      play.startLevel(level);
    },
  };
}

function playKeys(app: App): KeyTable {
  const play = app.features.play.value;
  // A hint moves the cursor, even onto a mine, so its own button keeps Space and Enter.
  const isForCard = ({ key, target }: KeyboardEvent): boolean => (key === ' ' || key === 'Enter')
    && target instanceof Element && target.closest('.card') !== null;
  return {
    KeyH: () => askHint(app),
    KeyO: () => toggleOdds(app),
    Escape: () => play?.cardName() === 'hint' && play.coach.close(),
    ...app.currentGame.result.peek() && !play?.cardName() && { Space: () => app.newGame() },
    board: (event) => !isForCard(event) && app.board.field.takeKey(event),
  };
}

const minimalParts = (app: App): PlayScreen['minimal'] => ({
  tip: () => tip(app.currentGame),
  tool: () => button({
    label: text.value.flag,
    icon: 'flag',
    pressed: app.play.flagging.value,
    onClick: () => app.play.setFlagging(!app.play.flagging.peek()),
  }),
  keys: { board: app.board.field.takeKey },
});

export function createScreen(app: App): PlayScreen {
  const { features, stage, board } = app;
  const cardName = () => features.play.value?.cardName();
  effect(() => board.field.camera.lockCellSize(
    stage.mode.value.name === 'play' && !app.shownResult.value && features.play.value?.card() !== undefined,
  ));
  // It loads quietly; only a player who already needs it hears of a delay or a failure.
  features.play.needWhen(() => stage.state.value.phase !== 'ready'
    || app.play.dealing.value.name === 'failed');
  return {
    features,
    cardName,
    minimal: minimalParts(app),
    title: () => text.value.title,
    headline,
    counters: () => counters(app),
    levels: () => levelChoice(app),
    board: () => board.field.element,
    card: () => card(app),
    actions: () => actions(app),
    ratio: board.ratio,
    isTall: board.isTall,
    keys: () => playKeys(app),
    link: () => levelLink(app),
  };
}
