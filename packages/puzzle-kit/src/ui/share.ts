// The «Поделиться» dialog. Its links hold a whole board or replay, and so need no server.
import { iconButton } from '@igroteka/ui-kit/controls';
import { copyText, share } from '@igroteka/ui-kit/controls/clipboard';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ChallengeRules } from '../model/challenge-run.ts';
import { formatReplay } from '../model/log-link.ts';
import { isOver } from '../model/log.ts';
import type { LogOf, PuzzleTypes } from '../model/puzzle-types.ts';
import { puzzleMoreText, puzzleText } from '../text/index.ts';
import type { Puzzle } from './puzzle.ts';
import { askFirst } from './warnings.ts';

/** How a puzzle's boards go out. */
export interface ExportFormats<T extends PuzzleTypes> {
  /** The value of the `board` parameter. A game with no board yet gives none. */
  formatBoard: (log: LogOf<T>) => string | undefined;
  /** Whether the board of an unfinished game gives its answer away. */
  isSecret?: boolean;
  /** The puzzle's own ways out, below the links. */
  exports?: (log: LogOf<T>) => unknown;
  challenge: ChallengeRules<T>;
  /** The game and the board's size, for a message. */
  nameBoard: (deal: T['deal']) => string;
  /** What a replay link holds beside the log, as JSON. `attach` must check what it is given. */
  replayExtra?: {
    of: (log: LogOf<T>) => unknown;
    attach: (log: LogOf<T>, extra: unknown) => LogOf<T>;
  };
  /** Whether the board shows the player's own photo, which no link holds. */
  showsPhoto?: () => boolean;
}

const words = () => puzzleMoreText.value.share;

/** Servers and chats cut long queries; a fragment never reaches them. */
const LONG_VALUE = 200;

/** This game's address with one parameter, and nothing of this player's. */
export function linkTo(name: string, value: string): string {
  const address = window.location.origin + window.location.pathname;
  // Chats end a link at a bare asterisk, and drop a final dot, dash or underscore.
  const escaped = encodeURIComponent(value)
    .replace(/\*|[._-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `${address}${name === 'board' && value.length <= LONG_VALUE ? '?' : '#'}${name}=${escaped}`;
}

const linkRow = (label: string, url: string): TemplateResult => html`
  <h3>${label}</h3>
  <div class="row">
    <input class="field" readonly aria-label=${label} .value=${url}
      @focus=${({ target }: { target: HTMLInputElement }) => target.select()}>
    ${iconButton({ icon: 'copy', label: `${words().copy}: ${label}`, onClick: () => { void copyText(url); } })}
    ${'share' in navigator ? iconButton({
      icon: 'share', label: `${words().send}: ${label}`, onClick: () => { void share({ url }); },
    }) : nothing}
  </div>`;

const title = (): string => puzzleText.value.share;

/** Shares the game that is on show. `lead` comes first, and all else is under «Ещё». */
export function openShare<T extends PuzzleTypes>(
  { stage, rules, currentGame }: Puzzle<T>,
  formats: ExportFormats<T>,
  lead: View,
): void {
  const { name, session } = stage.mode.peek();
  const log = session.log.peek();
  const board = formats.formatBoard(log);
  const isSecret = formats.isSecret === true && name === 'play' && !isOver(session.phase.peek());
  const hasReplay = !isSecret && session.phase.peek() !== 'ready';
  const unfolded = signal<{ replay?: string } | undefined>(undefined);

  async function unfold(): Promise<void> {
    // Made before any click: a share sheet opens only straight from a gesture.
    const extra = formats.replayExtra?.of(log);
    unfolded.value = hasReplay ? { replay: await formatReplay(rules, log, extra) } : {};
  }

  function toggle(): void {
    // The link is on show as soon as it is unfolded, so the question comes before that.
    const risk = isSecret && board !== undefined ? currentGame.sharingRisk() : undefined;
    if (unfolded.peek()) unfolded.value = undefined;
    else if (!risk) void unfold();
    else {
      askFirst(() => ({ title: title(), question: words().givesAway, yes: words().anyway }), () => {
        risk.accept();
        void unfold();
      });
    }
  }

  const rest = (replay?: string): unknown => (board === undefined ? html`<p>${words().noBoardYet}</p>` : html`
    ${linkRow(words().board, linkTo('board', board))}
    ${replay === undefined ? nothing : linkRow(words().replay, linkTo('replay', replay))}
    ${formats.exports?.(log)}`);

  openDialog({
    title,
    body: () => html`
      ${lead()}
      <small>${formats.showsPhoto?.() ? words().photoStays : words().note}</small>
      <button type="button" class="button quiet share-more" aria-expanded=${unfolded.value !== undefined}
        @click=${toggle}>${words().more}${icon('down')}</button>
      ${unfolded.value ? rest(unfolded.value.replay) : nothing}`,
  });
}
