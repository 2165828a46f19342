import type ru from '../ru/records.ts';

export default {
  order: 'Order',
  moves: 'By moves',
  ms: 'By time',
  empty: 'No records yet. Your ten best unassisted wins will stand here.',
} satisfies typeof ru;
