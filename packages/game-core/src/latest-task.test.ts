import { signal } from '@preact/signals-core';
import { expect, it } from 'vitest';
import { abortableEffect, createLatestTask } from './latest-task.ts';

const aborted = (signals) => signals.map((each) => each.aborted);

it('cancels every task but the latest, and that one on request', () => {
  const task = createLatestTask();
  const signals = [task.start(), task.start(), task.start()];
  expect(aborted(signals)).toEqual([true, true, false]);
  task.cancel();
  expect(aborted(signals)).toEqual([true, true, true]);
});

it('cancels the task of an effect that runs again, or is disposed', () => {
  const question = signal(1);
  const signals = [];
  const dispose = abortableEffect((cancelled) => { signals[question.value - 1] = cancelled; });
  question.value = 2;
  expect(aborted(signals)).toEqual([true, false]);
  dispose();
  expect(aborted(signals)).toEqual([true, true]);
});
