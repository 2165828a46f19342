// The setting that dims a number once it has all its flags, and marks one that has too many.
// It counts the flags on show and never the mines, so it tells nothing that the player cannot see.
import { effect } from '@preact/signals-core';
import { neighbours, type Size } from '../../rules/grid.ts';
import { moreText } from '../../text/index.ts';
import type { Field } from './field.ts';
import { LOOK } from './looks.ts';
import './flag-counts.css';

type FlagCount = 'full' | 'over';

function flagCountsOf(size: Size, looks: Uint8Array): Map<number, FlagCount> {
  const flags = new Uint8Array(looks.length);
  const counts = new Map<number, FlagCount>();
  looks.forEach((look, cell) => {
    if (look !== LOOK.flag && look !== LOOK['wrong-flag']) return;
    for (const near of neighbours(size, cell)) {
      flags[near] += 1;
      const isNumber = looks[near] > 0 && looks[near] <= 8;
      if (isNumber && flags[near] >= looks[near]) counts.set(near, flags[near] > looks[near] ? 'over' : 'full');
    }
  });
  return counts;
}

export function showFlagCounts({ change }: Field, isOn: () => boolean): void {
  let shown = new Map<HTMLElement, FlagCount>();
  effect(() => {
    const last = isOn() ? change.value : undefined;
    const { tooManyFlags } = moreText.value.dialogs;
    const next = new Map(last && [...flagCountsOf(last.cells.size, last.looks)]
      .map(([cell, count]) => [last.cells.elements[cell], count]));
    for (const [element, count] of shown) {
      if (next.get(element) !== count) {
        element.removeAttribute('data-flags');
        element.removeAttribute('aria-description');
      }
    }
    for (const [element, count] of next) {
      if (shown.get(element) !== count) element.setAttribute('data-flags', count);
      if (count === 'over') element.setAttribute('aria-description', tooManyFlags);
    }
    shown = next;
  });
}
