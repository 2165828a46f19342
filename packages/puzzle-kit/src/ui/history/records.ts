import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { segmented } from '@igroteka/ui-kit/controls';
import { records, type Order } from '../../model/records.ts';
import { recordsText } from '../../text/records.ts';
import { openHistory, type History } from './history.ts';

/** With more than one order, the player can switch between them. */
export function openRecords<Log>(history: History<Log>, orders: readonly Order[]): Promise<void> {
  const order = signal(orders[0]);
  return openHistory(history, recordsText, ({ results, category, table }) => {
    const best = records(results, category, order.value);
    return html`
      ${orders.length > 1 ? segmented({
        label: recordsText.value.order,
        options: orders.map((value) => ({ value, label: recordsText.value[value] })),
        value: order.value,
        onChange: (value) => { order.value = value; },
      }) : nothing}
      ${best.length > 0 ? table(recordsText.value.title, best, 'place') : html`<p class="history-empty">${recordsText.value.empty}</p>`}`;
  });
}
