import { describe, expect, it } from 'vitest';
import { advance } from './advance.ts';
import { callsBetween, standingCall } from './calls.ts';
import { refusal } from './events.ts';
import { absenceOf, lifeOf, stageOf } from './life.ts';
import {
  DAY, HOUR, MINUTE, percent, SECOND, type Activity, type Pet,
} from './pet.ts';
import {
  GAME, PIECE, pig, play, points, STROKE, type StoryStep,
} from './testing/story.ts';

const HALF = { satiety: 50, energy: 50, mood: 50 };
const half = pig(HALF);
const fast = (stats = {}) => pig(stats, { pace: 'fast' });

describe('rates', () => {
  it.each<[string, Pet, StoryStep[], number[]]>([
    ['awake', half, [MINUTE], [40, 44, 42]],
    ['eating', half, ['feed', MINUTE], [90, 44, 50]],
    ['listening to nothing', half, ['talk', 15 * SECOND], [47.5, 48.5, 48]],
    ['after a phrase', half, ['talk', 'phrase', 30 * SECOND], [45, 47, 66]],
    ['after two phrases', half, ['talk', 'phrase', 'phrase', MINUTE], [40, 44, 82]],
    ['asleep for a minute', half, ['leave', MINUTE], [49.975, 74, 50 - 1 / 60]],
    ['asleep for a night', pig(), ['leave', 12 * HOUR], [82, 100, 88]],
    ['fed three pieces by hand', half, [PIECE, PIECE, PIECE, 30 * SECOND], [70, 47, 50]],
    ['given a piece at the trough', half, ['feed', PIECE, 25 * SECOND], [50 + 50 / 3, 47.5, 50]],
    ['stroked', half, [STROKE, 3 * SECOND], [49.5, 49.7, 51.6]],
    ['stroked thrice at once', half, [STROKE, STROKE, STROKE, 6 * SECOND], [49, 49.4, 50 + 28 / 15]],
    ['in a game', half, [GAME, 30 * SECOND], [45, 44, 50]],
    ['in a game, after a good move', half, [GAME, 'good-move', 3 * SECOND], [49.5, 49.4, 51.6]],
    ['in a game after a talk', half, ['talk', 'phrase', 'talk', GAME, 30 * SECOND], [45, 44, 50]],
    ['in the nick of time', pig({ satiety: 9, mood: 5 }), ['leave', 'return', MINUTE], [8.975, 94, 5 - 1 / 60]],
    ['after that minute', pig({ satiety: 9, mood: 5 }), ['leave', 'return', 90 * SECOND], [3.975, 91, 1 - 1 / 60]],
    ['back with one stat low', pig({ satiety: 9 }), ['leave', 'return', 30 * SECOND], [4, 97, 96]],
    ['fast, in the nick of time', fast({ satiety: 9, mood: 9 }), ['leave', 'return', 6 * SECOND], [4, 97, 5]],
    ['fast, awake', fast(), [MINUTE], [50, 70, 60]],
    ['fast, eating', fast(HALF), ['feed', 6 * SECOND], [70, 47, 50]],
    ['fast, after a phrase', fast(HALF), ['talk', 'phrase', 12 * SECOND], [40, 44, 62]],
    ['fast, asleep', fast(HALF), ['leave', 6 * SECOND], [45, 62, 46]],
    ['on holiday', half, ['holiday-on', 'leave', 400 * DAY, 'return'], [50, 50, 50]],
  ])('%s', (_, pet, steps, expected) => {
    const { satiety, energy, mood } = points(play(pet, ...steps));
    expect([satiety, energy, mood]).toEqual(expected.map((value) => expect.closeTo(value, 9)));
  });

  it('shows 0 only when nothing is left', () => {
    expect([0, 0.01, 49.6, 99.5].map((mood) => percent(pig({ mood }), 'mood'))).toEqual([0, 1, 50, 100]);
  });
});

describe('activities', () => {
  it.each<[string, Pet, StoryStep[], Activity]>([
    ['leaving ends a meal', half, ['feed', 'leave'], 'sleeping'],
    ['leaving ends a talk', half, ['talk', 'leave'], 'sleeping'],
    ['darkness works at full energy', pig(), ['dark'], 'sleeping'],
    ['so does the lamp, even at a meal', half, ['feed', 'lamp'], 'sleeping'],
    ['returning wakes him at any energy', pig({ energy: 5 }), ['leave', 'return'], 'idle'],
    ['returning wakes him in the dark', half, ['dark', 'leave', 'return', 'dark'], 'idle'],
    ['light wakes him', half, ['dark', 'light'], 'idle'],
    ['the lamp wakes him in a dark room', half, ['dark', 'lamp'], 'idle'],
    ['light does not wake him while the player is away', half, ['dark', 'leave', 'light'], 'sleeping'],
    ['a sensor that stays light does not undo the lamp', half, ['lamp', 'light'], 'sleeping'],
    ['rested, he sleeps on while the player is away', half, ['leave', HOUR], 'sleeping'],
    ['a charger feeds him', half, ['plug'], 'eating'],
    ['a meal ends a talk', half, ['talk', 'plug'], 'eating'],
    ['full, he ignores the charger', pig(), ['plug'], 'idle'],
    ['asleep, he ignores the charger', half, ['lamp', 'plug'], 'sleeping'],
    ['but finds it on waking', half, ['lamp', 'plug', 'lamp'], 'eating'],
    ['a charger that was in already waits for 90', pig({ satiety: 95 }), ['charger-found'], 'idle'],
    ['pulling the charger ends its meal', half, ['plug', 'unplug'], 'idle'],
    ['and a top-up', half, ['charger-found', 'unplug'], 'idle'],
    ['but not a meal from the button', half, ['feed', 'plug', 'unplug'], 'eating'],
    ['a second click ends a talk', half, ['talk', 'talk'], 'idle'],
    ['a click does not end a meal', half, ['feed', 'talk'], 'eating'],
    ['food does not wake him', half, ['lamp', 'feed'], 'sleeping'],
    ['a piece ends a talk', half, ['talk', PIECE], 'eating'],
    ['and a game', half, [GAME, PIECE], 'eating'],
    ['so does a charger', half, [GAME, 'plug'], 'eating'],
    ['and a click', half, [GAME, 'talk'], 'listening'],
    ['and leaving', half, [GAME, 'leave', 'return'], 'idle'],
    ['full, he takes no piece', pig(), [PIECE], 'idle'],
    ['pulling the charger leaves a meal by hand alone', pig({ satiety: 95 }, { charger: true }), [PIECE, 'unplug'], 'eating'],
    ['a stroke does not end a talk', half, ['talk', STROKE], 'listening'],
    ['or a meal', half, ['feed', STROKE], 'eating'],
    ['or his sleep', half, ['lamp', STROKE], 'sleeping'],
    ['full mood ends no game', pig(), [GAME, 'good-move', 30 * SECOND], 'playing'],
    ['its end does', half, [GAME, 'good-move', 'game-end'], 'idle'],
    ['the end of a game that is over changes nothing', half, [GAME, 'talk', 'game-end'], 'listening'],
    ['he listens at full mood', pig(), ['talk'], 'listening'],
    ['food wakes him from a doze, and is eaten', pig(), [3 * MINUTE, 'feed'], 'eating'],
    ['a click wakes him from a doze, and he listens', pig(), [3 * MINUTE, 'talk'], 'listening'],
    ['light does not end a doze', pig(), [3 * MINUTE, 'dark', 'light'], 'sleeping'],
    ['he never dozes at fast pace', fast(), [140 * SECOND], 'idle'],
    ['a chosen holiday outlasts a return', half, ['holiday-on', 'leave', 'return', 'lamp'], 'sleeping'],
    ['and ends when switched off', half, ['holiday-on', DAY, 'holiday-off'], 'idle'],
    ['the dead stay dead', fast(), [HOUR, 'leave', 'return', 'feed', 'plug', 'holiday-on'], 'dead'],
    ['a new game revives', fast(), ['leave', HOUR, 'return', 'new-game'], 'idle'],
    ['a pig born with the player away sleeps', half, ['leave', 'new-game'], 'sleeping'],
  ])('%s', (_, pet, steps, activity) => {
    expect(play(pet, ...steps).activity).toBe(activity);
  });

  it.each<[string, Pet, StoryStep[], number, Activity]>([
    ['a meal ends at 100', half, ['feed'], 75 * SECOND, 'idle'],
    ['a charger left in feeds him at 90', pig(), ['plug'], MINUTE, 'eating'],
    ['he wakes when rested', pig({ energy: 76 }), ['lamp'], MINUTE, 'idle'],
    ['but sleeps 20 s at least', pig(), ['lamp'], 20 * SECOND, 'idle'],
    ['in the dark he stays up 20 s', half, ['dark', 'lamp'], 20 * SECOND, 'sleeping'],
    ['and until energy is 80', pig({ energy: 86 }), ['dark', 'lamp'], MINUTE, 'sleeping'],
    ['silence ends a talk', half, ['talk'], 30 * SECOND, 'idle'],
    ['typing is not silence', half, ['talk', 25 * SECOND, 'phrase-pending'], 30 * SECOND, 'idle'],
    ['nor is a permission prompt', half, ['talk', 'prompt', MINUTE, 'phrase-pending'], 30 * SECOND, 'idle'],
    ['a prompt left open is given up on', pig(), ['talk', 'prompt'], 3 * MINUTE, 'idle'],
    ['recovery outlasts silence', half, ['talk', 'phrase', 'phrase'], MINUTE, 'idle'],
    ['full mood ends a talk', pig({ mood: 92 }), ['talk', 'phrase'], 15 * SECOND, 'idle'],
    ['he dozes after two minutes', pig(), [], 2 * MINUTE, 'sleeping'],
    ['counted from the last input', pig(), [MINUTE, 'input'], 2 * MINUTE, 'sleeping'],
    ['or from the end of a meal', half, ['feed'], 195 * SECOND, 'sleeping'],
    ['a meal by hand ends with its pieces', half, [PIECE, 4 * SECOND, PIECE], 16 * SECOND, 'idle'],
    ['a meal from the button outlasts them', half, ['feed', PIECE], 75 * SECOND, 'idle'],
    ['play ends 4 s after the last stroke', half, [STROKE, 3 * SECOND, STROKE], 4 * SECOND, 'idle'],
    ['energy under 10 ends a game', pig({ energy: 13 }), [GAME], 15 * SECOND + 1, 'idle'],
    ['so does satiety under 10', pig({ satiety: 15 }), [GAME], 30 * SECOND + 1, 'idle'],
    ['idle with energy under 10, he naps', pig({ energy: 16 }), [], MINUTE + 1, 'sleeping'],
    ['but stays up 20 s when woken', pig({ energy: 5 }), ['lamp', 'lamp'], 20 * SECOND, 'sleeping'],
    ['and wakes from the nap when rested', pig({ energy: 6 }), [20 * SECOND], 4 * MINUTE, 'idle'],
    ['a game ends after a minute with nobody playing', pig(), [GAME, 5 * SECOND, 'input'], MINUTE, 'idle'],
    ['a return in his last second leaves a minute', pig({ satiety: 0, mood: 1 }), ['leave', HOUR - SECOND, 'return'], MINUTE + 3, 'dead'],
    ['left at full, he dies after 100 hours', pig(), ['leave'], 100 * HOUR, 'dead'],
    ['at fast pace, after 150 s', fast(), ['leave'], 150 * SECOND, 'dead'],
    ['watched or not', fast(), [], 150 * SECOND, 'dead'],
    ['hunger and tiredness kill', pig({ satiety: 1, energy: 1 }), [], 10 * SECOND, 'dead'],
    ['sadness and tiredness kill', pig({ mood: 2, energy: 1 }), [], 15 * SECOND, 'dead'],
    ['hunger and sadness kill', pig({ satiety: 10, mood: 1 }), [], MINUTE, 'dead'],
  ])('%s, to the millisecond', (_, pet, steps, wait, activity) => {
    expect(play(pet, ...steps, wait - 1).activity).not.toBe(activity);
    expect(play(pet, ...steps, wait).activity).toBe(activity);
  });

  it('drops leftover recovery when a talk ends', () => {
    expect(points(play(half, 'talk', 'phrase', 'talk', 'talk', 15 * SECOND)).mood).toBe(48);
  });

  it('lights the lamp at every waking and birth', () => {
    const dark = play(pig(), 'lamp');
    expect(dark.lamp).toBe(false);
    const ways: StoryStep[][] = [['lamp'], ['leave', 'return'], [MINUTE], ['new-game'], ['dark', 'light']];
    for (const steps of ways) expect(play(dark, ...steps).lamp).toBe(true);
  });

  it('dozes beside a charger too, and so survives an evening with the tab open', () => {
    expect(play(pig(), 'plug', 5 * HOUR)).toMatchObject({ activity: 'sleeping', dozing: true });
  });

  it('keeps his name for life, and takes it even asleep', () => {
    const named = play(half, 'lamp', { type: 'name', name: 'Пятачок' });
    expect(lifeOf(play(named, 'leave', 30 * DAY)).name).toBe('Пятачок');
    expect(play(named, 'new-game').name).toBe('');
  });

  it('begs when the player comes in the nick of time, from a doze too', () => {
    expect([89, 91].map((hours) => absenceOf(play(pig(), 'leave', hours * HOUR)).begs)).toEqual([false, true]);
    expect(points(play(pig(), 83 * HOUR, 'input', 59 * SECOND)).mood).toBeGreaterThan(1);
  });

  it('names each refusal', () => {
    const asked = (pet: Pet, type) => refusal(pet, { type });
    expect(asked(pig(), 'feed')).toBe('full');
    expect(asked(play(half, 'feed'), 'talk')).toBe('busy');
    expect(asked(play(half, 'talk'), 'stroke')).toBe('talking');
    expect(asked(pig({ energy: 9 }), 'game-start')).toBe('tired');
    expect(asked(pig({ satiety: 9 }), 'game-start')).toBe('hungry');
    expect(asked(play(half, 'feed'), 'piece')).toBeUndefined();
    expect(asked(play(half, 'lamp'), 'feed')).toBe('asleep');
    expect(asked(play(half, 'holiday-on'), 'lamp')).toBe('holiday');
    expect(asked(play(fast(), HOUR), 'talk')).toBe('dead');
    expect(asked(play(pig(), 3 * MINUTE), 'feed')).toBeUndefined();
  });
});

describe('time', () => {
  it('takes a step back of 8 hours for no time, and then runs normally', () => {
    const back = advance(half, half.at - 8 * HOUR);
    expect(points(back)).toEqual(HALF);
    expect(points(play(back, MINUTE)).satiety).toBe(40);
  });

  it.each([
    ['exactly', 0, 0], ['a little short', -5 * MINUTE, 0],
    ['an hour short', -HOUR, 0], ['a day short', -DAY, 0], ['two hours later', 2 * HOUR, 2 * HOUR],
  ])('counts only the time past the mark when a clock a year slow is put right %s', (_, past, counted) => {
    const away = play(half, 'leave');
    const slow = advance(away, away.at - 365 * DAY);
    expect(advance(slow, away.at + past).stats).toEqual(play(away, counted).stats);
  });

  it('lets time pass as usual below the mark, and tick by tick across it', () => {
    const away = play(half, 'leave');
    expect(play(away, -365 * DAY, 10 * HOUR).age).toBe(10 * HOUR);
    expect(play(away, -20 * MINUTE, ...Array(30).fill(MINUTE)).age).toBe(30 * MINUTE);
  });

  it('hands the mark on to a pig born under a slow clock', () => {
    expect(play(half, -365 * DAY, 'new-game', 'leave', 365 * DAY).age).toBe(0);
  });

  it('finds the moment of death in ten years away', () => {
    expect(lifeOf(play(pig(), 'leave', 3653 * DAY))).toMatchObject({ age: 100 * HOUR, cause: ['satiety', 'mood'] });
  });

  it('sends an embedded pig on holiday after 12 hours, until the player is back', () => {
    const away = play(pig({}, { embedded: true }), 'leave', 30 * DAY);
    expect(absenceOf(away)).toMatchObject({ span: 12 * HOUR, tookHoliday: true });
    const back = play(away, 'return');
    expect(back).toMatchObject({ activity: 'idle', holiday: 'none' });
    expect(points(back)).toEqual({ satiety: 82, energy: 100, mood: 88 });
  });

  it('grows in three stages', () => {
    const ages = [0, 2 * DAY - 1, 2 * DAY, 7 * DAY - 1, 7 * DAY];
    expect(ages.map((age) => stageOf({ pace: 'normal', age }))).toEqual([0, 0, 1, 1, 2]);
    expect(absenceOf(play(fast(), 'leave', 100 * SECOND))).toMatchObject({ grew: true, wants: ['satiety'] });
  });

  it('stays well on one two-minute visit a day, and outlives a weekend', () => {
    let pet = play(pig(), 'leave');
    for (let day = 0; day < 14; day += 1) {
      pet = play(pet, DAY - 2 * MINUTE, 'return');
      expect(Math.min(...Object.values(points(pet)))).toBeGreaterThan(45);
      for (let piece = 0; piece < 7; piece += 1) pet = play(pet, PIECE, 10 * SECOND);
      for (let stroke = 0; stroke < 25; stroke += 1) pet = play(pet, STROKE, 2 * SECOND);
      pet = play(pet, 'leave');
    }
    expect(play(pet, 64 * HOUR)).toMatchObject({ activity: 'sleeping', age: 14 * DAY + 64 * HOUR });
  });
});

describe('calls', () => {
  function callsOf(start: Pet, ...steps: StoryStep[]) {
    let pet = start;
    return steps.map((step) => {
      const before = pet;
      pet = play(pet, step);
      return callsBetween(before, pet).join();
    });
  }

  it('come once for each stat, and at death', () => {
    expect(callsOf(pig(), 'leave', 60 * HOUR - 1, 1, 29 * HOUR, HOUR, 10 * HOUR, DAY))
      .toEqual(['', '', 'satiety', '', 'mood', 'death', '']);
    expect(callsOf(fast(), 'leave', 108 * SECOND - 1, 1)).toEqual(['', '', 'satiety']);
  });

  it('wait until the player leaves', () => {
    expect(callsOf(pig({ energy: 11 }), 15 * SECOND, 'leave')).toEqual(['', 'energy']);
  });

  it('come again only after the stat has been above 20', () => {
    const hungry = play(pig({ satiety: 10 }), 'leave', 'return', 'feed');
    expect(callsOf(hungry, 15 * SECOND, 'leave', 8 * HOUR)).toEqual(['', '', '']);
    expect(callsOf(hungry, 16 * SECOND, 'leave', 8 * HOUR)).toEqual(['', '', 'satiety']);
  });

  it('count a doze as away', () => {
    expect(callsOf(pig({ satiety: 25 }), 119 * SECOND, SECOND)).toEqual(['', 'satiety']);
  });

  it('stop once the player has seen that he died in a doze', () => {
    const dead = play(pig(), 5 * DAY);
    expect([dead, play(dead, 'input')].map(standingCall)).toEqual(['death', undefined]);
  });

  it('stand in the title only while the player is away, and never on holiday', () => {
    const hungry = pig({ satiety: 5 });
    expect(standingCall(hungry)).toBeUndefined();
    expect(standingCall(play(hungry, 'leave'))).toBe('satiety');
    expect(standingCall(play(hungry, 'holiday-on', 'leave'))).toBeUndefined();
  });
});
