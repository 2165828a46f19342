import { expect, it } from 'vitest';
import { HOUR, SECOND } from './pet.ts';
import {
  catchUp, registerTab, untilNextSync, type SharedPet,
} from './tabs.ts';
import { pig, points } from './testing/story.ts';

const room = { embedded: false, dark: false, charger: false };
const tab = (id: string, watching: boolean) => ({
  id, watching, room, open: true,
});
const look = (shared: SharedPet, id: string, watching: boolean, wait = 0) => (
  registerTab(catchUp(shared, id, shared.pet.at + wait), tab(id, watching))
);
const watched = look({ pet: pig(), watchers: {}, hidden: [] }, 'a', true);

it('is away only when all tabs are', () => {
  const oneLeft = look(look(watched, 'b', true), 'a', false, SECOND);
  expect(oneLeft.pet.activity).toBe('idle');
  const bothLeft = look(oneLeft, 'b', false, SECOND);
  const later = look(bothLeft, 'b', false, untilNextSync(bothLeft, tab('b', false)));
  expect(later.pet).toMatchObject({ activity: 'sleeping', marks: { left: 2 * SECOND } });
});

it('stays awake while the player goes from one tab to another', () => {
  const between = look(look(watched, 'b', false), 'a', false, SECOND);
  expect(between.pet.activity).toBe('idle');
  expect(look(between, 'b', true, SECOND).pet).toMatchObject({ activity: 'idle', marks: { turned: 0 } });
});

it('sleeps at once when the only other tab has been closed', () => {
  const closed = registerTab(look(watched, 'b', false), { ...tab('b', false), open: false });
  expect(look(closed, 'a', false).pet.activity).toBe('sleeping');
});

it.each([['killed', 'new tab'], ['suspended', 'a']])('counts a night with the browser %s as sleep', (_, id) => {
  const { pet } = look(watched, id, true, 12 * HOUR);
  expect(points(pet)).toEqual({ satiety: 82, energy: 100, mood: 88 });
  expect(pet.activity).toBe('idle');
});

it('does not take a throttled tick for an absence', () => {
  expect(points(look(watched, 'a', true, 60 * SECOND).pet).satiety).toBe(90);
});

it('notices from a hidden tab that the watching one has crashed', () => {
  const hidden = look(watched, 'b', false);
  expect(look(hidden, 'b', false, untilNextSync(hidden, tab('b', false))).pet.activity).toBe('sleeping');
});

it('forgets a closed tab whose signature is in the future', () => {
  expect(look(watched, 'b', false, -8 * HOUR)).toMatchObject({ watchers: {}, pet: { activity: 'sleeping' } });
});

it('lets a hidden tab rest for hours', () => {
  const hidden = look(look(watched, 'a', false), 'a', false, 60 * SECOND);
  expect(untilNextSync(hidden, tab('a', false))).toBeGreaterThan(3 * HOUR);
});

it('does not believe in the charger and the darkness of an earlier visit', () => {
  const pet = pig({ satiety: 50 }, { charger: true, dark: true });
  const saved = { pet, watchers: {}, hidden: [] };
  expect(look(saved, 'a', true).pet).toMatchObject({ activity: 'idle', charger: false, dark: false });
});
