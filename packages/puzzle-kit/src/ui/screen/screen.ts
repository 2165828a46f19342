// Puts a puzzle on the page. The mode on show replaces those parts of the play screen that it has.
import { onGameKey, takeKey, type KeyTable } from '@igroteka/ui-kit/controls/keys';
import { announce, notify } from '@igroteka/ui-kit/page/notices';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { computed } from '@preact/signals-core';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import { restoreButton, togglePause } from './controls.ts';
import {
  keepFocus, layOut, markFrame, type ScreenParts,
} from './layout.ts';
import { menuItems, recordsButton } from './navigation.ts';
import { fullParts, minimalParts, type PlayScreen } from './play-parts.ts';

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
  const playParts = (page.isMinimal ? minimalParts : fullParts)(puzzle, screen);
  const parts = computed(() => ({ ...playParts, ...modeParts() }));

  const frame = showShell(page, {
    title: screen.title,
    // It takes the place of the game's name, so that it moves nothing.
    lead: () => restoreButton(currentGame, stage),
    tools: () => recordsButton(features),
    menu: () => menuItems(stage, features),
    main: layOut(() => parts.value, screen),
    features: [features.play, features.dialogs, features.study, features.importExport],
    newGame: () => puzzle.newGame(),
  });
  markFrame(frame, screen, () => (stage.mode.value.name === 'play' ? playParts.panel() : 'sheet'));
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
