// The sheet of a game that is over. A win gives its time and one thing to be glad of. A loss gives
// the next game and a drill of its mistake, and folds the rest away.
import './result.css';
import { button } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { effect, signal, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { praiseOf, type WinPraise } from '../../model/win-praise.ts';
import type { RecordOrder, Result } from '../../model/records.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { PuzzleFeatures } from '../features.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import { newGameButton } from '../screen/controls.ts';
import { createDailySheet, type DailyParts } from './daily.ts';

interface LossParts {
  summary: View;
  /** Plays the same board from its start. */
  retry: () => void;
  /** Leads to a drill of the mistake, if there was one. */
  practise: View;
  /** Its other buttons. */
  more: View;
  /** Speed mode's totals. */
  totals: View;
}

/** A puzzle's own share of the sheet. */
export interface ResultParts extends DailyParts {
  headline: (result: Result) => unknown;
  /** The measures in which it keeps records. */
  orders: readonly RecordOrder[];
  /** What is true of any win, for one that has earned no other praise. */
  solved: () => string;
  /** Whether speed mode is on, which shows hundredths. */
  isExact: () => boolean;
  /** What stands under a win's time. */
  details: (result: Result) => unknown;
  /** For a puzzle that can be lost. */
  loss?: LossParts;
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
  puzzle: PuzzleStatus,
  features: PuzzleFeatures,
  parts: ResultParts,
): View {
  const { currentGame, shownResult, newGame } = puzzle;
  const daily = createDailySheet(puzzle, features, parts);
  /** The id of the result whose other buttons are unfolded. */
  const unfolded = signal<string | undefined>(undefined);
  const reviewButton = (): unknown => button({ label: puzzleText.value.review, icon: 'chart', onClick: parts.review });
  const challengeButton = (look = ''): unknown => button({
    label: puzzleMoreText.value.challenge.challenge,
    icon: 'send',
    look,
    onClick: () => features.importExport.use(({ challenge }) => challenge.sendChallenge()),
  });
  const retryButton = ({ retry }: LossParts, look = ''): unknown => (
    button({ label: words().sameBoard, look, onClick: retry })
  );
  const moreButton = ({ id }: Result): unknown => html`
    <button type="button" class="button quiet result-more" aria-expanded=${unfolded.value === id}
      @click=${() => { unfolded.value = unfolded.peek() === id ? undefined : id; }}>${words().more}${icon('down')}</button>`;

  // The game may be a race, and a share sheet opens only if a press need not wait for its code.
  effect(() => {
    const isNeeded = currentGame.result.value ?? currentGame.unranked.value;
    if (isNeeded) void untracked(features.importExport.prefetch);
  });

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
      ${challengeButton()}
      ${reviewButton()}
    </div>
    ${newGameButton(newGame, 'accent lead-on')}`;

  const dailyWin = (result: Result, date: string): unknown => html`
    ${daily.summary(result, date, formatDuration(result.ms, parts.isExact()))}
    ${daily.buttons(result, date, challengeButton('accent lead-on'))}
    ${parts.isExact() ? html`<div class="daily-details">${parts.details(result)}</div>` : nothing}`;

  /** A daily board is still worth solving after a loss, so there the next step is another try. */
  function loss(result: Result, own: LossParts): unknown {
    const isOpen = unfolded.value === result.id;
    const isDaily = result.daily !== undefined;
    return html`
      <p>${own.summary()} ${daily.lossNote(result)}</p>
      ${own.totals()}
      ${isOpen ? html`<div class="row fill">${own.more()}${isDaily ? own.practise() : retryButton(own)}${reviewButton()}</div>` : nothing}
      <div class="row fill">
        ${moreButton(result)}
        ${isDaily ? nothing : own.practise()}
        ${newGameButton(newGame, isDaily ? '' : 'accent lead-on')}
        ${isDaily ? retryButton(own, 'accent lead-on') : nothing}
      </div>`;
  }

  /** Undefined unless the game was a race. A lost one folds its other buttons away too. */
  function race(result: Result): unknown {
    const own = result.won ? undefined : parts.loss;
    const review = button({ label: puzzleMoreText.value.challenge.review, onClick: parts.review });
    const others = own && unfolded.value === result.id
      && [own.more(), own.practise(), retryButton(own), review];
    return features.importExport.value?.challenge.raceResult(html`
      ${own ? moreButton(result) : review}${others || newGameButton(newGame)}`);
  }

  function outcome(result: Result): unknown {
    if (!result.won && parts.loss) return loss(result, parts.loss);
    return result.daily === undefined ? win(result) : dailyWin(result, result.daily);
  }

  return () => {
    const result = shownResult.value;
    const raced = result && race(result);
    return daily.invitation() ?? (result && html`
      <section class="result ${result.won ? 'won' : ''} ${raced ? 'race' : ''} ${result.daily ? 'daily' : ''}">
        <h2>${parts.headline(result)}</h2>
        ${raced ? [daily.raceNote(result), raced] : outcome(result)}
      </section>`);
  };
}
