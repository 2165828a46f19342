// Puts a puzzle on the page. The mode on show takes over the parts of the play screen that it has.
import { commandKey, onGameKey } from '@igroteka/ui-kit/controls/keys';
import { announce, notify } from '@igroteka/ui-kit/page/notices';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { computed, effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, PuzzleApp, Screen } from '../definition.ts';
import { leaveOnBack } from './back.ts';
import { restoreButton, togglePause } from './controls.ts';
import { keepFocus } from './focus.ts';
import { layOut, type ScreenParts } from './layout.ts';
import { menuOf } from './menu.ts';
import { createQuietRow } from './quiet-row.ts';

/** The keys of every puzzle, after those of the mode on show. */
function takeShortcut<T extends AppTypes>(app: PuzzleApp<T>, screen: Screen, event: KeyboardEvent) {
  const { stage } = app;
  const key = commandKey(event);
  const isLetterOff = key.startsWith('Key') && screen.takesLetters?.() === false;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isLetterOff) return false;
  const isPlay = stage.mode.peek().name === 'play';
  if (key === 'F2' || (key === 'KeyN' && isPlay)) app.newGame();
  else if (key === 'KeyP' && isPlay) togglePause(app);
  else if (key === 'Escape' && !isPlay) stage.leave();
  else if ((event.key === ' ' || key === 'Enter') && stage.covered.peek()) togglePause(app);
  else return false;
  return true;
}

/** Tells the player what the session has decided about a game that has just begun. */
function tellOfNewGames<T extends AppTypes>({ session }: PuzzleApp<T>): void {
  session.canRestore.subscribe((canRestore) => {
    if (canRestore) announce(puzzleText.value.restore);
  });
  session.id.subscribe(() => {
    const isRepeat = session.phase.peek() === 'ready' && session.unranked.peek() === 'repeat';
    if (isRepeat) notify(() => puzzleText.value.unranked.repeat, { key: 'repeat', brief: true });
  });
}

export function showScreen<T extends AppTypes>(app: PuzzleApp<T>, screen: Screen): void {
  const { stage, session, page } = app;
  const isWide = computed(() => page.viewport.layout.value === 'wide');
  const quietRow = page.isMinimal ? () => nothing : createQuietRow(app);
  // Where the board has no column beside it, the quiet row gives way to any card or a tall board.
  const isInMenu = computed(() => page.viewport.layout.value === 'stack' && screen.isTall?.());
  const isUnderBoard = computed(() => (
    !isWide.value && !isInMenu.value && screen.cardName() === undefined
  ));
  const playParts: ScreenParts = {
    ...screen,
    card: () => html`${isUnderBoard.value ? quietRow() : nothing}${screen.card()}`,
    // Elsewhere there is no room to spare, and the offer takes the place of the game's name.
    actions: () => html`${screen.actions()}${isWide.value ? [quietRow(), restoreButton(app)] : nothing}`,
  };
  const parts = computed(() => ({ ...playParts, ...stage.mode.value.parts }));

  effect(() => {
    document.documentElement.dataset.mode = stage.mode.value.name;
  });
  showShell(page, {
    title: screen.title,
    lead: () => (isWide.value ? nothing : restoreButton(app)),
    middle: screen.middle,
    menu: () => menuOf(app, screen),
    overflow: () => (isInMenu.value ? quietRow() : nothing),
    main: layOut(() => parts.value),
    newGame: () => app.newGame(),
  });
  onGameKey((event) => parts.peek().onKey(event)
    || takeShortcut(app, screen, event)
    // An arrow must not reach a closed list of levels, where it would start another game.
    || (event.key.startsWith('Arrow') && stage.covered.peek()));
  leaveOnBack(computed(() => stage.mode.value.name !== 'play'), stage.leave);
  tellOfNewGames(app);

  keepFocus(computed(() => [
    stage.mode.value.name, stage.covered.value, session.canRestore.value, parts.value.cardName(),
  ].join()));
}
