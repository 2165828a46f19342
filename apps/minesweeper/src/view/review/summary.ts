// The review's card: what mattered most, or what is to be said of the move that comes next; then
// the totals. On a desktop the figures stand in the other column, or follow the totals where the
// field leaves only one. Elsewhere a button gives 3BV and ZiNi, and opens the rest.
import type { Review } from '@igroteka/puzzle-kit/model/review';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { reviewHeadline, unfinishedAnalysis } from '@igroteka/puzzle-kit/ui/review';
import type { TimelineMark } from '@igroteka/puzzle-kit/ui/review/player';
import { button } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { figuresOf } from '../../analysis/figures.ts';
import {
  accuracyOf, type MoveVerdict, type Risk, tally,
} from '../../analysis/verdicts.ts';
import type { Recording } from '../../formats/recording.ts';
import type { MineTypes } from '../../rules/game.ts';
import type { MineReview } from '../../state/review.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { formatChance } from '../coach/odds.ts';
import { reasonOf } from '../coach/topics.ts';
import { longPauses, reviewFigures } from './figures.ts';

export const SIGNS: Record<MoveVerdict, Pick<TimelineMark, 'sign' | 'tone'>> = {
  safe: { sign: '✓', tone: 'plain' },
  blunder: { sign: '!', tone: 'bad' },
  needless: { sign: '?', tone: 'warning' },
  forced: { sign: '%', tone: 'plain' },
  undecided: { sign: '…', tone: 'plain' },
};

const words = () => moreText.value.review;

function sentenceOf(worst: Risk | undefined, counts: Record<MoveVerdict, number>): string {
  const { headlines } = words();
  if (worst?.verdict === 'blunder') return headlines.blunder();
  if (worst?.verdict === 'needless') {
    if (worst.isFatal) return headlines.fatalGuess();
    return headlines[counts.needless > 1 ? 'guesses' : 'guess'](formatChance(worst.chance), counts.needless);
  }
  if (counts.undecided > 0) return headlines.undecided();
  return worst ? headlines[worst.isFatal ? 'unlucky' : 'forced']() : headlines.clean();
}

export function createSummary(
  review: Review<MineTypes>,
  {
    analysis, judgements, risks, prove,
  }: MineReview,
  { page: { viewport: { layout } }, board }: Pick<App, 'page' | 'board'>,
  trailSwitch?: View,
): { card: View, column: View } {
  const { replay } = review;
  const { log } = replay;
  const { mouse }: Recording = log;
  const game = figuresOf(log, replay.stateAt(replay.length));
  const pause = longPauses(replay).at(0);
  const counts = computed(() => tally(judgements.value.values()));

  function headline(): unknown {
    const worst = risks.value.at(0);
    const way = worst ? {
      label: worst.verdict === 'forced' ? words().toGuess : words().toWorst,
      onClick: () => prove(worst.position),
    } : pause && { label: words().toPause, onClick: () => replay.seek(pause.position) };
    return reviewHeadline(review, sentenceOf(worst, counts.value), way);
  }

  function nextMove(): unknown {
    const position = replay.position.value;
    const event = log.events.at(position);
    const { name } = analysis.state.value;
    if (name === 'running' || (name === 'idle' && !event)) return unfinishedAnalysis(analysis);
    if (!event) return headline();
    const judgement = judgements.value.get(position);
    if (!judgement) return html`<p>${words().moves[event.kind]}</p>`;
    if (replay.state.value.opened === 0) return html`<p>${words().firstMove}</p>`;
    return html`<p><b>${moreText.value.coach.verdicts[judgement.verdict]}.</b> ${reasonOf(judgement)}</p>
      ${button({ label: words().why, onClick: () => { void prove(position); } })}`;
  }

  /** Each press goes to the next move with this verdict; of risks, the worst comes first. */
  function stepThrough(verdict: MoveVerdict): void {
    const judged = judgements.peek();
    const order = new Set([...risks.peek().map(({ position }) => position), ...judged.keys()]);
    const moves = [...order].filter((position) => judged.get(position)?.verdict === verdict);
    replay.seek(moves[(moves.indexOf(replay.position.peek()) + 1) % moves.length]);
  }

  function heading(): string {
    const accuracy = accuracyOf(counts.value);
    const outcome = words().outcomes[game.phase];
    return accuracy === undefined ? outcome : `${outcome} · ${words().accuracy} ${Math.floor(accuracy * 100)}%`;
  }

  const showFigures = (): unknown => openDialog({
    title: heading,
    body: (close) => html`<div class="review-figures">${reviewFigures(replay, game, trailSwitch, close)}</div>`,
  });

  const hasColumn = (): boolean => layout.value === 'wide' && board.ratio() <= 1;
  const figures = computed(() => html`
    <div class="review-figures" tabindex="0" role="group" aria-label=${words().figures}>
      <h2>${heading()}</h2>${reviewFigures(replay, game, trailSwitch)}
    </div>`);

  const rest = computed(() => {
    const found = Object.entries(counts.value)
      .filter(([, count]) => count) as [MoveVerdict, number][];
    const isWide = layout.value === 'wide';
    return html`
      ${mouse?.doubtful ? html`<p class="doubt">${words().doubtful}</p>` : nothing}
      <div class="totals">
        ${found.map(([verdict, count]) => html`
          <button type="button" class="total" title=${words().totals[verdict]} @click=${() => stepThrough(verdict)}>
            <i class="mark ${verdict} ${SIGNS[verdict].tone}" aria-hidden="true">${SIGNS[verdict].sign}</i>
            <span class=${isWide ? '' : 'unseen'}>${words().totals[verdict]}</span> <b>${count}</b>
          </button>`)}
        ${isWide ? nothing : html`<button type="button" class="total more" title=${words().figures} aria-haspopup="dialog" @click=${showFigures}>
          <span><span>3BV ${game.bbbv}</span> <span>ZiNi ${game.zini}</span></span>${icon('right')}
        </button>`}
      </div>
      ${isWide && !hasColumn() ? figures.value : nothing}`;
  });

  const card = (): unknown => html`<section class="card review" aria-label=${puzzleText.value.review}>
    <div class="row move" aria-live=${replay.playing.value ? 'off' : 'polite'}>${nextMove()}</div>
    ${rest.value}
  </section>`;

  return { card, column: () => (hasColumn() ? figures.value : nothing) };
}
