import { records, type Order } from '@igroteka/game-core/records';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { segmented } from '../controls.ts';
import { texts } from '../language.ts';
import { openHistory, type History } from './history.ts';

const text = texts({
  title: 'Рекорды',
  order: 'Порядок',
  moves: 'По ходам',
  ms: 'По времени',
  empty: 'Рекордов пока нет. Сюда попадут десять лучших побед без подсказок.',
}, {
  title: 'Records',
  order: 'Order',
  moves: 'By moves',
  ms: 'By time',
  empty: 'No records yet. Your ten best unassisted wins will stand here.',
});

/** With more than one order, the player can switch between them. */
export function openRecords<Log>(history: History<Log>, orders: readonly Order[]): Promise<void> {
  const order = signal(orders[0]);
  return openHistory(history, text, ({ results, category, table }) => {
    const best = records(results, category, order.value);
    return html`
      ${orders.length > 1 ? segmented({
        label: text.value.order,
        options: orders.map((value) => ({ value, label: text.value[value] })),
        value: order.value,
        onChange: (value) => { order.value = value; },
      }) : nothing}
      ${best.length > 0 ? table(text.value.title, best, 'place') : html`<p class="history-empty">${text.value.empty}</p>`}`;
  });
}
