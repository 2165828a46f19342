import { iconButton } from '@igroteka/ui-kit/controls';
import { copyText, share } from '@igroteka/ui-kit/controls/clipboard';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html, nothing, type TemplateResult } from 'lit-html';
import { isOver } from '../../model/log.ts';
import { puzzleText } from '../../text/index.ts';
import { shareText } from '../../text/share.ts';
import type { AppTypes, GameTypes, Puzzle } from '../definition.ts';
import type { ImportExport } from '../open/exchange.ts';
import { askFirst } from '../screen/ask.ts';
import { linkTo, replayLink } from './links.ts';

const linkRow = (label: string, url: string): TemplateResult => html`
  <h3>${label}</h3>
  <div class="row">
    <input class="field" readonly aria-label=${label} .value=${url}
      @focus=${({ target }: { target: HTMLInputElement }) => target.select()}>
    ${iconButton({ icon: 'copy', label: `${shareText.value.copy}: ${label}`, onClick: () => { void copyText(url); } })}
    ${'share' in navigator ? iconButton({
      icon: 'share', label: `${shareText.value.send}: ${label}`, onClick: () => { void share({ url }); },
    }) : nothing}
  </div>`;

const title = (): string => puzzleText.value.share;

/** Shares the game that is on show. */
export function openShare<T extends AppTypes>(
  { stage, definition }: Puzzle<T>,
  exchange: ImportExport<GameTypes<T>>,
): void {
  const { name, session } = stage.mode.peek();
  const log = session.log.peek();
  const board = exchange.formatBoard(log);
  if (board === undefined) {
    openDialog({ title, body: () => html`<p>${shareText.value.noBoardYet}</p>` });
    return;
  }
  const isSecret = exchange.isSecret === true && name === 'play' && !isOver(session.phase.peek());
  const hasReplay = !isSecret && session.phase.peek() !== 'ready';

  const show = async (): Promise<void> => {
    // Made before any click: a share sheet opens only straight from a gesture.
    const replay = hasReplay ? await replayLink(definition.rules, log) : undefined;
    openDialog({
      title,
      body: () => html`
        ${linkRow(shareText.value.board, linkTo('board', board))}
        ${replay === undefined ? nothing : linkRow(shareText.value.replay, replay)}
        ${exchange.exports?.(log)}
        <small>${shareText.value.note}</small>`,
    });
  };

  // The link is on show as soon as the dialog opens, so the question comes before that.
  if (isSecret && session.unranked.peek() === undefined) {
    const { givesAway, anyway } = shareText.value;
    askFirst(() => ({ title: title(), question: givesAway, yes: anyway }), () => {
      session.unrank('shared');
      void show();
    });
  } else void show();
}
