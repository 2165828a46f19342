import { parsed, refused } from '@igroteka/game-core/parsed';
import { expect, it } from 'vitest';
import { GIVEN } from '../../model/log.ts';
import { race } from '../../testing/race.ts';
import { givenBoard } from './apply-import.ts';

const rules = { ...race, score: ({ given }) => ({ category: given ? GIVEN : 'level' }) };
const formats = {
  formatBoard: ({ deal }) => deal.target?.toString(),
  parseBoard: (text) => (text ? parsed({ target: Number(text), given: true }) : refused('empty')),
};

it.each([
  [{ target: 5 }, { target: 5, given: true }],
  [{ target: 5, daily: '2027-03-08' }, { target: 5, given: true }],
  [{ target: 5, given: true, start: 1 }, { target: 5, given: true, start: 1 }],
  [{}, undefined],
])('opens the deal %j as %j', (deal, opened) => {
  expect(givenBoard(rules, formats, { deal, events: [] })).toEqual(opened);
});
