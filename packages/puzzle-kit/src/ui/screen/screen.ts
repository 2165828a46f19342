// Puts a puzzle on the page. The mode on show replaces those parts of the play screen that it has.
import { onGameKey, takeKey, type KeyTable } from '@igroteka/ui-kit/controls/keys';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { announce, notify } from '@igroteka/ui-kit/page/notices';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { computed, effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import type { LinkTargets } from './address.ts';
import { newGameButton, restoreButton, togglePause } from './controls.ts';
import { keepFocus, layOut, type ScreenParts } from './layout.ts';
import { createSecondaryLinks, menuItems, type MenuGroups } from './navigation.ts';
import './minimal.css';

/** The screen under `controls=minimal`: the board, its counters, one line and three controls. */
export interface MinimalParts extends Pick<ScreenParts, 'keys'> {
  counters: View;
  /** What is said under the board: the result, above all. */
  line: View;
  /** The third control, if play needs one. */
  tool?: View;
}

export interface PlayScreen extends ScreenParts, LinkTargets {
  title: () => string;
  /** The middle of the header, on a wide screen. */
  middle?: View;
  /** The puzzle's own entries: three in all, at most. */
  menu: () => MenuGroups;
  minimal: MinimalParts;
  /** Whether the board needs all the height of an upright screen. */
  isTall?: () => boolean;
  /** Whether single letters are shortcuts. They are, unless this says otherwise. */
  takesLetters?: () => boolean;
}

function minimalParts(
  {
    page, currentGame, stage, newGame,
  }: PuzzleStatus,
  screen: PlayScreen,
): ScreenParts {
  const { minimal } = screen;

  // «Продолжить», on a covered board, and «Вернуть партию» each take the third place.
  function thirdControl(): unknown {
    if (stage.covered.value) return nothing;
    return currentGame.canRestore.value ? restoreButton(currentGame, stage) : minimal.tool?.();
  }

  return {
    ...screen,
    status: () => html`${minimal.counters()}${soundSwitch(page.preferences)}`,
    card: () => html`<p class="line" role="status">${minimal.line()}</p>`,
    cardName: () => undefined,
    actions: () => html`${newGameButton(newGame, 'accent')}${thirdControl()}`,
    keys: minimal.keys,
  };
}

/** The keys of every puzzle, for the mode on show. */
function commonKeys({ stage, newGame }: PuzzleStatus): KeyTable {
  const F2 = (): void => newGame();
  const pause = (): void => togglePause(stage.shownGame.peek());
  if (stage.mode.peek().name !== 'play') return { F2, Escape: stage.back };
  const keys = { F2, KeyN: F2, KeyP: pause };
  return !stage.covered.peek() ? keys : {
    ...keys,
    Space: pause,
    Enter: pause,
    // An arrow must not reach a closed list of levels, where it would start another game.
    board: ({ key }) => key.startsWith('Arrow'),
  };
}

/** When a game begins, says if the one before can be restored, and if this one is a repeat. */
function announceNewGames(game: CurrentGameStatus): void {
  game.canRestore.subscribe((canRestore) => {
    if (canRestore) announce(puzzleText.value.restore);
  });
  game.id.subscribe(() => {
    const isRepeat = game.phase.peek() === 'ready' && game.unranked.peek() === 'repeat';
    if (isRepeat) notify(() => puzzleText.value.unranked.repeat, { key: 'repeat', brief: true });
  });
}

export function showScreen(
  puzzle: PuzzleStatus,
  screen: PlayScreen,
  modeParts: () => Partial<ScreenParts> | undefined,
): void {
  const { currentGame, stage, page } = puzzle;
  const { features } = screen;
  const isWide = computed(() => page.viewport.layout.value === 'wide');
  const links = page.isMinimal ? () => nothing : createSecondaryLinks(puzzle, features);
  const restore = (): unknown => restoreButton(currentGame, stage);
  // Where the board has no column beside it, the links give way to any card or a tall board.
  const linksInMenu = computed(() => page.viewport.layout.value === 'stack' && screen.isTall?.());
  const linksUnderBoard = computed(() => (
    !isWide.value && !linksInMenu.value && screen.cardName() === undefined
  ));
  const playParts: ScreenParts = page.isMinimal ? minimalParts(puzzle, screen) : {
    ...screen,
    card: () => html`${linksUnderBoard.value ? links() : nothing}${screen.card()}`,
    actions: () => html`${screen.actions()}${isWide.value ? [links(), restore()] : nothing}`,
  };
  const parts = computed(() => ({ ...playParts, ...modeParts() }));

  effect(() => {
    document.documentElement.dataset.mode = stage.mode.value.name;
  });
  showShell(page, {
    title: screen.title,
    // A narrow screen has no room to spare, so «Вернуть партию» takes the place of the game's name.
    lead: () => (isWide.value ? nothing : restore()),
    middle: screen.middle,
    menu: () => menuItems(stage, features, screen.menu()),
    overflow: () => (linksInMenu.value ? links() : nothing),
    main: layOut(() => parts.value),
    features: [features.play, features.dialogs, features.importExport, features.study],
    newGame: () => puzzle.newGame(),
  });
  onGameKey((event) => {
    const tables = [parts.peek().keys(), commonKeys(puzzle)];
    if (stage.covered.peek()) tables.reverse();
    return takeKey({ ...tables[1], ...tables[0] }, event, screen.takesLetters?.());
  });
  announceNewGames(currentGame);

  keepFocus(computed(() => [
    stage.mode.value.name,
    stage.covered.value,
    currentGame.canRestore.value,
    parts.value.cardName(),
  ].join()));
}
