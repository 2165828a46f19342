// The sheet of a game that is over. A win gives its time and one thing to be glad of. A loss gives
// one next step, and folds the rest away.
import './result.css';
import { button } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { praiseOf, type WinPraise } from '../../model/win-praise.ts';
import type { RecordOrder, Result } from '../../model/records.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { PuzzleFeatures } from '../features.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import { newGameButton } from '../screen/controls.ts';

/** A puzzle's own share of the sheet. */
export interface ResultParts {
  headline: (result: Result) => unknown;
  /** The measures in which it keeps records. */
  orders: readonly RecordOrder[];
  /** What is true of any win, for one that has earned no other praise. */
  solved: () => string;
  /** Whether speed mode is on, which shows hundredths. */
  isExact: () => boolean;
  /** What stands under a win's time. */
  details: (result: Result) => unknown;
  review: () => unknown;
  /** For a puzzle that can be lost. */
  loss?: {
    summary: View;
    /** Plays the same board from its start. */
    retry: () => void;
    /** Its other buttons. */
    more: View;
  };
}

const words = () => puzzleMoreText.value.result;

function praiseText(praise: WinPraise): string {
  const t = words();
  switch (praise.kind) {
    case 'first': return t.first;
    case 'record':
      if (praise.by === 'moves') return t.movesRecord(praise.amount);
      return praise.amount > 0 ? t.timeRecord(formatDuration(praise.amount * 1000)) : t.record;
    case 'place': return t.place[praise.by](praise.amount);
    case 'faster': return t.faster(formatDuration(praise.amount * 1000));
    case 'run': return t.run(praise.amount);
    case 'count': return t.count(praise.amount);
  }
}

export function createResultSheet(
  { currentGame, shownResult, newGame }: PuzzleStatus,
  features: PuzzleFeatures,
  parts: ResultParts,
): View {
  /** The id of the result whose other buttons are unfolded. */
  const unfolded = signal<string | undefined>(undefined);
  const reviewButton = (): unknown => button({ label: puzzleText.value.review, icon: 'chart', onClick: parts.review });

  /** It is empty for the moment in which the earlier results are read. */
  function praiseLine(result: Result): unknown {
    const [results, unranked] = [currentGame.results.value, currentGame.unranked.value];
    const praise = results && praiseOf(results, result, parts.orders);
    if (praise) {
      return html`<p class="praise">${icon(praise.kind === 'faster' ? 'bolt' : 'cup')}<span>${praiseText(praise)}</span></p>`;
    }
    return results && html`<p class="praise">
      <span>${parts.solved()}${unranked ? html` <small>${puzzleText.value.unranked[unranked]}</small>` : nothing}</span>
    </p>`;
  }

  const win = (result: Result): unknown => html`
    <div class="result-time"><b>${formatDuration(result.ms, parts.isExact())}</b>${praiseLine(result)}</div>
    ${parts.details(result)}
    <div class="row fill">
      ${button({
        label: puzzleText.value.share, icon: 'send', onClick: () => features.importExport.use(({ showShare }) => showShare()),
      })}
      ${reviewButton()}
    </div>
    ${newGameButton(newGame, 'accent lead-on')}`;

  /** A daily board is still worth solving after a loss, so there the next step is another try. */
  function loss(result: Result, own: NonNullable<ResultParts['loss']>): unknown {
    const isOpen = unfolded.value === result.id;
    const isDaily = result.daily !== undefined;
    const retry = (look = ''): unknown => button({ label: words().sameBoard, look, onClick: own.retry });
    return html`
      <p>${own.summary()}</p>
      ${isOpen ? html`<div class="row fill">${own.more()}${isDaily ? nothing : retry()}${reviewButton()}</div>` : nothing}
      <div class="row fill">
        <button type="button" class="button quiet result-more" aria-expanded=${isOpen}
          @click=${() => { unfolded.value = isOpen ? undefined : result.id; }}>${words().more}${icon('down')}</button>
        ${newGameButton(newGame, isDaily ? '' : 'accent lead-on')}
        ${isDaily ? retry('accent lead-on') : nothing}
      </div>`;
  }

  return () => {
    const result = shownResult.value;
    return result && html`
      <section class="result ${result.won ? 'won' : ''}">
        <h2>${parts.headline(result)}</h2>
        ${!result.won && parts.loss ? loss(result, parts.loss) : win(result)}
      </section>`;
  };
}
