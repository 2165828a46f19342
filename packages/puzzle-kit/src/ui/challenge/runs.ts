// A challenge's runs in words and side by side.
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { compareRuns, isWon, type Run } from '../../model/challenge-run.ts';
import type { Duel } from '../../model/challenge.ts';
import { puzzleMoreText } from '../../text/index.ts';

const words = () => puzzleMoreText.value.challenge;

export const nameOf = (nickname: string): string => nickname || words().friend;

/** What is said beside a run's time: its moves, and whatever keeps it from being clean. */
const notesOf = (run: Run, countsMoves = false): string[] => [
  ...countsMoves ? [words().moves(run.moves)] : [],
  ...isWon(run) ? [] : [words().lost],
  ...run.aids.map((aid) => words().aids[aid]),
];

/** A lost run has the share of the board that was solved in place of a time. */
const resultOf = (run: Run): string => (isWon(run) ? formatSeconds(run.ms) : `${run.percent}%`);

/** For a message: `41,20 с (58 ходов)`. */
export function runInWords(run: Run, countsMoves?: boolean): string {
  const notes = notesOf(run, countsMoves).join(', ');
  return resultOf(run) + (notes && ` (${notes})`);
}

/** One run, large, with a sentence beside it. */
export const runView = (run: Run, sentence: string, countsMoves?: boolean): unknown => html`
  <div class="lone-run">
    <div><b>${resultOf(run)}</b><small>${notesOf(run, countsMoves).join(', ')}</small></div>
    <p>${sentence}</p>
  </div>`;

/** Who has won a round, and by what. */
export function verdictOf({ mine, theirs, rival }: Duel, countsMoves?: boolean): string {
  const winner = compareRuns(mine, theirs, countsMoves);
  if (!winner) return words().draw;
  return (winner.isMine ? words().yours : words().theirs(nameOf(rival)))[winner.by];
}

export function duelView(duel: Duel, countsMoves?: boolean): unknown {
  const t = words();
  const rival = nameOf(duel.rival);
  const winner = compareRuns(duel.mine, duel.theirs, countsMoves);
  const side = (name: string, run: Run, isWinner: boolean): unknown => html`
    <div class="duel-run ${isWinner ? 'winner' : ''}">
      <bdi translate="no">${name}</bdi>
      <b>${resultOf(run)}</b>
      <small>${notesOf(run, countsMoves).join(', ')}</small>
    </div>`;
  return html`
    <div class="duel">
      ${side(t.you, duel.mine, winner?.isMine === true)}
      <b class="duel-score"><span class="unseen">${t.score} </span>${duel.score.join(' : ')}</b>
      ${side(rival, duel.theirs, winner?.isMine === false)}
    </div>
    <div class="duel-verdict">
      ${verdictOf(duel, countsMoves)} ${duel.isLate ? html`<small>${t.late}</small>` : nothing}
    </div>`;
}
