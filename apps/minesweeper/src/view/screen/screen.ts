import { puzzleText } from '@igroteka/puzzle-kit/text';
import type { Link, Screen } from '@igroteka/puzzle-kit/ui/definition';
import { showRecords } from '@igroteka/puzzle-kit/ui/depth';
import { commandKey } from '@igroteka/ui-kit/controls/keys';
import { choiceParameter, parameter, rejectParameter } from '@igroteka/ui-kit/page/parameters';
import { effect } from '@preact/signals-core';
import { categoryOf } from '../../rules/category.ts';
import { LOGICS } from '../../rules/deal.ts';
import { levelKey, levelOf } from '../../rules/level.ts';
import { nextDeal } from '../../state/settings.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import {
  askHint, showHelp, showSettings, toggleOdds,
} from '../depth.ts';
import { loadOutcome } from '../outcome/load.ts';
import { actions } from './actions.ts';
import { card, cardName } from './card.ts';
import { levelTabs, status } from './status.ts';
import './screen.css';

const CRAMPED_WIDTH = 380;
const LOW_HEIGHT = 780;

/** Marks the page for the styles. */
function markRoom({ page: { viewport: { size, layout } } }: App): void {
  const { documentElement: root } = document;
  root.toggleAttribute('data-cramped', layout.value === 'row' || size.value.width <= CRAMPED_WIDTH);
  root.toggleAttribute('data-low', layout.value !== 'wide' && size.value.height < LOW_HEIGHT);
}

function levelLink({ session, play, settings }: App): Link | undefined {
  const given = parameter('level');
  const asked = given === undefined ? undefined : levelOf(given);
  if (given !== undefined && !asked) rejectParameter('level', given, () => text.value.levelExpected);
  const logic = choiceParameter('logic', LOGICS);
  const { deal } = session.log.peek();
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

function takeKey(app: App, event: KeyboardEvent): boolean {
  const key = event.ctrlKey || event.metaKey || event.altKey || event.repeat ? '' : commandKey(event);
  if (key === 'KeyH') askHint(app);
  else if (key === 'KeyO') toggleOdds(app);
  else if (key === 'Escape' && cardName(app) === 'hint') app.coach.peek()?.coach.close();
  else {
    // A hint moves the cursor, even onto a mine, so its own button keeps Space and Enter.
    const isForCard = (event.key === ' ' || event.key === 'Enter')
      && event.target instanceof Element && event.target.closest('.card') !== null;
    return !isForCard && !app.stage.covered.peek() && app.board.field.takeKey(event);
  }
  return true;
}

export function createScreen(app: App): Screen {
  effect(() => markRoom(app));
  effect(() => app.board.field.camera.hold(app.stage.mode.value.name === 'play' && cardName(app) !== undefined));
  loadOutcome(app);
  return {
    title: () => text.value.title,
    middle: () => levelTabs(app),
    status: () => status(app),
    board: () => app.board.field.element,
    card: () => card(app),
    cardName: () => cardName(app),
    actions: () => actions(app),
    ratio: app.board.ratio,
    isTall: app.board.isTall,
    onKey: (event) => takeKey(app, event),
    link: () => levelLink(app),
    menu: () => ({
      results: [{ icon: 'cup', label: puzzleText.value.records, run: () => showRecords(app) }],
      setup: [
        { icon: 'sliders', label: text.value.settings, run: () => showSettings(app) },
        { icon: 'book', label: puzzleText.value.help, run: showHelp },
      ],
    }),
  };
}
