import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { figures, segmented } from '@igroteka/ui-kit/controls';
import { records } from '../../model/records.ts';
import { recordsText } from '../../text/records.ts';
import { GIVEN } from '../../model/log.ts';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, Puzzle } from '../definition.ts';
import {
  openHistory, type History, type HistoryView, type ReviewLog,
} from './history.ts';

export function openRecords<T extends AppTypes>(
  puzzle: Puzzle<T>,
  history: History,
  review: ReviewLog<T>,
): Promise<void> {
  const { orders } = history;
  const order = signal(orders[0]);
  const title = (): string => puzzleText.value.records;
  const shown = puzzle.stage.shownGame.peek().score.peek().category;

  function body({ results, category, table }: HistoryView): unknown {
    const words = recordsText.value;
    const best = records(results, category, order.value);
    const own = history.bests?.(results) ?? [];
    return html`
      ${own.length > 0 && best.length > 0 ? figures(own) : nothing}
      ${orders.length > 1 ? segmented({
        label: words.order,
        options: orders.map((value) => ({ value, label: words[value] })),
        value: order.value,
        onChange: (value) => { order.value = value; },
      }) : nothing}
      ${best.length > 0 ? table(title(), best, 'place') : html`<p class="history-empty">${words.empty}</p>`}`;
  }

  return openHistory(puzzle, history, {
    title, review, body, first: shown === GIVEN ? history.home : shown,
  });
}
