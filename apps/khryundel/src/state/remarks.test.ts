import { batch, signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { SECOND } from '../rules/pet.ts';
import { GAME, pig, play } from '../rules/testing/story.ts';
import { lastingRemark, startRemarks, trackNeeds } from './remarks.ts';
import { createSpeech } from './speech.ts';

it('speaks of a need that arose in a game, once the result is closed and he is silent', () => {
  const next = trackNeeds();
  const playing = play(pig({ satiety: 32 }), 'wait-start', GAME, 30 * SECOND);
  const result = play(playing, 'game-end');
  const free = play(result, 'wait-end');
  expect([next(playing, true), next(result, true), next(free, false), next(free, true)])
    .toEqual([undefined, undefined, undefined, 'satiety']);
});

it('speaks of each need, lowest first, and again after half a minute', () => {
  const next = trackNeeds();
  const low = pig({ satiety: 25, mood: 20 });
  expect([0, 5, 10, 30].map((seconds) => next(play(low, seconds * SECOND), true)))
    .toEqual(['mood', 'satiety', undefined, 'mood']);
});

it('explains a holiday or a doze for as long as it lasts, but not an ordinary sleep', () => {
  const asleep = play(pig({ energy: 50 }), 'lamp');
  const pigs = [play(pig(), 'holiday-on'), { ...asleep, dozing: true }, asleep, pig()];
  expect(pigs.map(lastingRemark)).toEqual(['packed', 'dozed', undefined, undefined]);
});

describe('his own remarks', () => {
  beforeEach(() => { vi.useFakeTimers(); });
  afterEach(() => { vi.useRealTimers(); });

  function start() {
    const [pet, latestReaction, present] = [signal(pig()), signal(), signal(true)];
    const speech = createSpeech({ onAcceptedEvent() {} });
    startRemarks({ pet, latestReaction, speech }, present, (remark) => remark);
    return {
      speech,
      present,
      said: () => speech.line.value?.text(),
      react: (reaction, next = pet.value) => batch(() => {
        pet.value = next;
        latestReaction.value = { reaction };
      }),
    };
  }

  it.each([
    ['meal', undefined, 'meal'],
    ['meal', 'an answer', 'meal'],
    ['met', undefined, 'born'],
    ['cheered', undefined, 'cheered'],
    ['cheered', 'an answer', 'an answer'],
    ['died', 'an answer', undefined],
  ])('on %s, while saying %s, he says %s', (reaction, current, expected) => {
    const { speech, react, said } = start();
    if (current) speech.answer(() => [current]);
    react(reaction);
    expect(said()).toBe(expected);
  });

  it('give a reaction once, then a need, and then silence', () => {
    const { react, said } = start();
    react('woke', pig({ satiety: 20 }));
    const lines = [said()];
    while (vi.getTimerCount() > 0) {
      vi.advanceTimersToNextTimer();
      lines.push(said());
    }
    expect(lines).toEqual(['woke', 'satiety', undefined]);
  });

  it('stop when the player leaves, and are not saved up for the return', () => {
    const { present, react, said } = start();
    react('meal');
    present.value = false;
    expect(said()).toBeUndefined();
    react('sated', pig({ mood: 20 }));
    expect(said()).toBeUndefined();
    present.value = true;
    expect(said()).toBeUndefined();
  });

  it('leave help on screen, even through a death or a hidden tab', () => {
    const {
      speech, present, react, said,
    } = start();
    speech.answer(() => ['help'], { tone: 'help' });
    react('meal');
    react('died');
    present.value = false;
    expect(said()).toBe('help');
  });
});
