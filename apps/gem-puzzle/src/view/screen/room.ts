import type { App } from '../app.ts';

/** Cards under the board need a taller screen than cards beside it. */
const ROOMY_HEIGHTS = { stack: 800, row: 520, wide: 0 };

/** On a short screen the cards shrink, so that the board need not. */
export const isCompact = ({ page: { viewport } }: App): boolean => (
  viewport.size.value.height < ROOMY_HEIGHTS[viewport.layout.value]
);
