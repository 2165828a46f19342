// What the frame shows while the current game is on it: the full screen, or the minimal one.
import './minimal.css';
import type { Choice } from '@igroteka/ui-kit/controls';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Result } from '../../model/records.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import type { LinkTargets } from './address.ts';
import {
  levelList, newGameButton, pauseButton, restoreButton,
} from './controls.ts';
import type { BoardParts, PanelKind, ScreenParts } from './layout.ts';
import { createStrip } from './navigation.ts';

/** What a puzzle gives the frame. */
export interface PlayScreen extends BoardParts, LinkTargets, Omit<ScreenParts, 'status'> {
  title: () => string;
  counters: View;
  /** The levels or sizes. */
  levels: () => Choice<string>;
  /** The required line of a win or a loss. */
  headline: (result: Result) => unknown;
  /** Whether single letters are shortcuts. They are, unless this says otherwise. */
  takesLetters?: () => boolean;
  /** Under `controls=minimal` there are the board, the counters, one line and three controls. */
  minimal: {
    keys: KeyTable;
    /** What is shown beside the counters. */
    status?: View;
    /** What is said under the board until the game is over. */
    tip?: View;
    /** The third control, if play needs one. */
    tool?: View;
  };
}

export type PlayParts = ScreenParts & { panel: () => PanelKind };

export function minimalParts(puzzle: PuzzleStatus, screen: PlayScreen): PlayParts {
  const { currentGame, stage, overrides } = puzzle;
  const { minimal } = screen;

  // «Продолжить», on a covered board, and «Вернуть партию» each take the third place, but
  // the second only until play needs its tool.
  function thirdControl(): unknown {
    if (stage.covered.value) return nothing;
    if (overrides.value.tool) return overrides.value.tool();
    const needsTool = minimal.tool && currentGame.phase.value === 'playing';
    return currentGame.canRestore.value && !needsTool
      ? restoreButton(currentGame, stage) : minimal.tool?.();
  }

  function line(): unknown {
    const result = currentGame.result.value;
    return result ? screen.headline(result) : minimal.tip?.();
  }

  return {
    panel: () => 'line',
    status: () => html`${screen.counters()}${minimal.status?.()}${soundSwitch(puzzle.page.preferences)}`,
    card: () => overrides.value.strip?.() ?? html`<p class="line" role="status">${line()}</p>`,
    cardName: () => undefined,
    actions: () => html`${newGameButton(puzzle.newGame, 'accent')}${thirdControl()}`,
    keys: () => minimal.keys,
  };
}

export function fullParts(puzzle: PuzzleStatus, screen: PlayScreen): PlayParts {
  const { stage, shownResult, overrides } = puzzle;
  const strip = createStrip(puzzle, screen.features);
  const daily = computed(() => puzzle.currentGame.score.value.daily);
  const hasCard = computed(() => screen.cardName() !== undefined);
  const hasSheet = computed(() => shownResult.value !== undefined);
  const isWide = computed(() => puzzle.page.viewport.layout.value === 'wide');

  /** The required line and the next game are there even if the rest has not loaded. */
  function sheet(): unknown {
    const result = shownResult.value;
    // A game of an earlier date is about to give way to an invitation.
    const isOld = new Date().toDateString() !== new Date(result?.finishedAt ?? 0).toDateString();
    return screen.features.play.value?.resultSheet() ?? (result && html`
      <div class="column"><h2>${isOld ? puzzleText.value.daily : screen.headline(result)}</h2>${newGameButton(puzzle.newGame, 'accent')}</div>`);
  }

  return {
    ...screen,
    panel() {
      if (hasSheet.value) return 'sheet';
      return hasCard.value ? 'card' : 'tools';
    },
    status: () => html`
      ${screen.counters()}
      ${levelList(screen.levels(), daily.value, overrides.value.levelName?.())}
      ${hasSheet.value || !stage.live.value ? nothing : pauseButton(stage)}`,
    card: () => html`
      <div class="outcome" aria-live="polite">${hasSheet.value && !hasCard.value ? sheet() : nothing}</div>
      ${hasSheet.value && !hasCard.value ? nothing : screen.card()}
      ${isWide.value || !(hasSheet.value || hasCard.value) ? (overrides.value.strip ?? strip)() : nothing}`,
    cardName: () => screen.cardName() ?? (hasSheet.value ? 'sheet' : undefined),
    actions: () => (hasSheet.value ? nothing : screen.actions()),
  };
}
