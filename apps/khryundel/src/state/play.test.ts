import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { advance } from '../rules/advance.ts';
import { apply, eventOf } from '../rules/events.ts';
import { NEW_ROUND } from '../rules/games/round.ts';
import { NO_KEEPSAKES, withScore } from '../rules/keepsakes.ts';
import { DAY, newPet, POINT } from '../rules/pet.ts';
import { createDailyFind } from './daily-find.ts';
import { openKeepsakes } from './keepsakes.ts';
import { openMatch } from './match.ts';

/** One tab, over storage that others may share. It hears of their writes only when told to. */
function openTab(storage = { value: undefined }) {
  const pet = signal(newPet('normal', 100 * DAY, true));
  const slot = { hear: undefined };
  const keepsakes = openKeepsakes({
    slot: (_, { schema }) => ({
      read: () => storage.value && v.parse(schema, storage.value),
      write(value) { storage.value = value; },
      watch(listener) { slot.hear = listener; },
    }),
  }, pet);
  const act = (event) => { pet.value = apply(pet.peek(), eventOf(event)); };
  const awaitPlayer = (_, isWaiting) => act(isWaiting ? 'wait-start' : 'wait-end');
  const passDays = (days) => { pet.value = { ...pet.peek(), at: pet.peek().at + days * DAY }; };
  return {
    pet, keepsakes, act, awaitPlayer, passDays, storage, hear: slot.hear,
  };
}

function dailyFind(tab, present) {
  const steps = [];
  const speech = { talking: signal(false), moveOn() {} };
  const daily = createDailyFind({ ...tab, speech }, present, {
    onFeast: () => steps.push('feast'),
    onDig: () => steps.push('dig'),
    onPutAway: () => steps.push('put away'),
  });
  return { ...daily, steps, speech };
}

function passSeconds({ pet }, seconds) {
  for (let second = 0; second < seconds; second += 1) {
    pet.value = { ...pet.value, at: pet.value.at + 1000, age: pet.value.age + 1000 };
  }
}

function showAndPutAway(tab, daily) {
  daily.press();
  passSeconds(tab, 2);
  daily.press();
}

describe('keepsakes', () => {
  it('two tabs keep each other\'s scores, and show a day\'s find once', () => {
    const one = openTab();
    const other = openTab(one.storage);
    one.keepsakes.change((kept) => withScore(kept, 'ball', 9));
    other.keepsakes.change((kept) => withScore(kept, 'apples', 4));
    const finds = [one, other].map((tab) => dailyFind(tab, signal(true)));
    showAndPutAway(one, finds[0]);
    other.hear();
    expect(finds.map(({ shown, steps }) => [shown.value, steps.length]))
      .toEqual([[undefined, 2], [undefined, 0]]);
    expect(one.storage.value)
      .toMatchObject({ best: { ball: 9, apples: 4 }, foundOn: { length: 1 } });
  });

  it('an older backup takes no find and no best score away', () => {
    const tab = openTab();
    dailyFind(tab, signal(true));
    tab.passDays(1);
    tab.keepsakes.change((kept) => withScore(kept, 'ball', 9));
    tab.storage.value = { ...NO_KEEPSAKES, foundOn: ['1970-01-01'], best: { ball: 2, apples: 30 } };
    tab.hear();
    expect(tab.storage.value)
      .toMatchObject({ best: { ball: 9, apples: 30 }, foundOn: { length: 2 } });
  });

  it('is dug up in a quiet moment, and put away ten seconds later', () => {
    const tab = openTab();
    const daily = dailyFind(tab, signal(true));
    daily.speech.talking.value = true;
    passSeconds(tab, 5);
    expect(daily.steps).toEqual([]);
    daily.speech.talking.value = false;
    passSeconds(tab, 10);
    expect([daily.steps, daily.shown.value.stage]).toEqual([['dig'], 'dug']);
    passSeconds(tab, 1);
    expect([daily.steps, daily.shown.value]).toEqual([['dig', 'put away'], undefined]);
  });

  it('waits behind a dialog or a result card, and outlasts a reload until it has been seen', () => {
    const tab = openTab();
    const inView = signal(true);
    const daily = dailyFind(tab, inView);
    inView.value = false;
    passSeconds(tab, 20);
    tab.awaitPlayer('game', true);
    inView.value = true;
    passSeconds(tab, 20);
    expect(daily.steps).toEqual([]);

    const reloaded = openTab(tab.storage);
    expect(dailyFind(reloaded, inView).shown.value.novelty.id).toBe('horseshoe');
    passSeconds(reloaded, 6);
    expect(dailyFind(openTab(tab.storage), inView).shown.value).toBeUndefined();
  });

  it('notes on which days he grew while the page was closed', () => {
    const tab = openTab();
    tab.pet.value = { ...tab.pet.value, at: 109 * DAY, age: 9 * DAY };
    expect(Object.values(tab.storage.value.firsts))
      .toEqual([{ grew: 102 * DAY, grown: 107 * DAY }]);
  });

  it('is dug up by a press, and not put away by the second half of a double click', () => {
    const tab = openTab();
    const daily = dailyFind(tab, signal(true));
    daily.press();
    daily.press();
    expect(daily.steps).toEqual(['dig']);
  });

  it('the trial pig uses up no day', () => {
    const tab = openTab();
    tab.pet.value = newPet('fast', 100 * DAY, true);
    expect([dailyFind(tab, signal(true)).shown.value, tab.storage.value])
      .toEqual([undefined, undefined]);
  });

  it('a day is not used up unseen, and finds outlive him', () => {
    const tab = openTab();
    const present = signal(true);
    const daily = dailyFind(tab, present);
    showAndPutAway(tab, daily);
    present.value = false;
    tab.passDays(1);
    tab.act('new-game');
    expect(daily.shown.value).toBeUndefined();
    present.value = true;
    expect(daily.shown.value).toEqual({ novelty: { kind: 'find', id: 'daisy' }, stage: 'buried' });
  });
});

describe('a match', () => {
  const scoring = (time, points) => (state) => ({
    state: { ...state, time, score: state.score + points }, outcomes: [{ kind: 'hit', x: 0, points }],
  });
  function begin() {
    const tab = openTab();
    tab.act({ type: 'game-start', game: 'ball' });
    const match = openMatch(tab, 'ball', () => NEW_ROUND);
    const seen = () => [match.status.value, tab.pet.value.activity, tab.storage.value?.best.ball];
    return { ...tab, match, seen };
  }

  it('waits for a first move, cheers him, ends at 30 s, and can be played again', () => {
    const { match, pet, seen } = begin();
    expect(match.play(scoring(1, 5))).toEqual([]);
    match.start();
    match.play(scoring(29.9, 5));
    expect([...seen(), pet.value.marks.cheerEnds]).toEqual(['running', 'playing', 0, 4000]);
    match.play(scoring(30, 2));
    expect([...seen(), match.isRecord.value]).toEqual(['over', 'idle', 7, true]);
    match.again();
    expect([...seen(), match.score.value]).toEqual(['ready', 'playing', 7, 0]);
    match.start();
    match.play(scoring(30, 7));
    expect([...seen(), match.isRecord.value]).toEqual(['over', 'idle', 7, false]);
  });

  it.each([['lamp', 'sleeping'], ['talk', 'listening'], ['new-game', 'idle']])('closes on "%s", and keeps the score so far', (event, activity) => {
    const { match, act, seen } = begin();
    match.start();
    match.play(scoring(3, 4));
    act(event);
    expect(seen()).toEqual(['closed', activity, 4]);
  });

  it.each([['satiety', 'idle'], ['energy', 'sleeping']])('shows the result of a round that low %s cuts short', (stat, activity) => {
    const { match, pet, seen } = begin();
    match.start();
    match.play(scoring(20, 3));
    const low = { ...pet.value, stats: { ...pet.value.stats, [stat]: 14 * POINT } };
    pet.value = advance(low, low.at + 25_000);
    expect(seen()).toEqual(['over', activity, 3]);
  });

  it('keeps its result from a top-up until it is closed', () => {
    const {
      match, pet, act, seen,
    } = begin();
    pet.value = { ...pet.value, stats: { ...pet.value.stats, satiety: 80 * POINT } };
    act('charger-found');
    match.start();
    match.play(scoring(30, 1));
    expect(seen()).toEqual(['over', 'idle', 1]);
    match.close();
    expect(seen()).toEqual(['closed', 'eating', 1]);
  });

  it('goes home, where he can say why, if he is too tired for another', () => {
    const { match, pet, seen } = begin();
    match.start();
    match.play(scoring(30, 1));
    pet.value = { ...pet.value, stats: { ...pet.value.stats, energy: 9 * POINT } };
    match.again();
    expect(seen()).toEqual(['closed', 'idle', 1]);
  });
});
