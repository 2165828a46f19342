import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/proofs.ts';
import type { Clue } from '../../analysis/slides.ts';

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const PLACES = ['no place is left', 'only one place is left', 'only two places are left'];

const needsEn = ({ number, left }: Clue): string => (
  `needs ${NUMERALS[left - 1]}${left < number ? ' more' : ''} ${left === 1 ? 'mine' : 'mines'}`
);
const roomEn = (left: number): string => (left === 1 ? 'only one place for it' : 'just as many places for them');
const remainEn = (left: number): string => `The board has ${countEn(left, 'mine')} left`;

export default {
  rules: {
    one: 'One number', two: 'Two numbers', several: 'Several numbers', count: 'The mine count',
  },
  pattern: (name) => `The ${name} pattern`,
  reducedPattern: (name) => `A hidden ${name} pattern`,
  safe: (count) => (count === 1 ? 'the yellow cell is safe' : 'the yellow cells are safe'),
  mined: (count) => (count === 1 ? 'the purple cell is a mine' : 'the purple cells are mines'),
  both: (safe, mined) => `${mined} and ${safe}`,

  empty: (so) => `No mine touches the outlined cell, so ${so}.`,
  satisfied: ({ number }, so) => `The outlined ${number} already has ${['its mine', 'both its mines'].at(number - 1) ?? 'all its mines'}, so ${so}.`,
  crowded: (clue, so) => `The outlined ${clue.number} ${needsEn(clue)} and has ${roomEn(clue.left)}, so ${so}.`,
  enough: (solid, dashed, so) => `The dashed ${dashed.number} ${needsEn(dashed)} under the “?” signs, which is enough for the framed ${solid.number}, so ${so}.`,
  short: (solid, dashed, so) => `The dashed ${dashed.number} ${needsEn(dashed)}, but the framed ${solid.number} allows at most ${NUMERALS[solid.left - 1]} under the “?” signs, so ${so}.`,
  several: (so) => `However the mines lie around the outlined numbers, ${so}.`,
  run: (so) => `Take the outlined numbers one at a time, and it follows that ${so}.`,
  allFound: (so) => `Every mine on the board is already found, so ${so}.`,
  allMines: (left, so) => `${remainEn(left)} and ${roomEn(left)}, so ${so}.`,
  allNeeded: (left, so) => `${remainEn(left)}, and the outlined numbers need ${left === 1 ? 'it' : 'them all'}, so ${so}.`,
  overflow: (left, most, so) => `${remainEn(left)}, and at most ${most} can lie by the outlined numbers, so ${so}.`,
  counted: (left, so) => `${remainEn(left)}: in every arrangement that fits this count and the outlined numbers, ${so}.`,

  groundwork: 'Simple things first',
  simply: (so) => `Take the numbers singly and in pairs, and it follows that ${so}.`,
  supposition: 'A supposition',
  suppose: (mine) => `Suppose that the orange cell ${mine ? 'is a mine' : 'has no mine'}, and see where that leads.`,
  cases: ['The first case', 'The second case'],
  inCase: (mine) => (mine
    ? 'The new orange cell is either a mine or not: say first that it is.'
    : 'That leaves the other case: the orange cell has no mine.'),
  consequence: 'What follows',
  cleared: (count) => (count === 1 ? 'the blue cell has no mine' : 'the blue cells have no mines'),
  clash: 'A contradiction',
  excess: ({ number, left }) => `The ${number} framed in red now touches ${NUMERALS[number - left - 1]} mines, which is too many.`,
  lack: (clue, places) => `The ${clue.number} framed in red ${needsEn(clue)}, but ${PLACES.at(places) ?? 'fewer places are left'}.`,
  tooTight: (solid, dashed, least) => `The dashed ${dashed.number} must have at least ${NUMERALS[least - 1]} mines under the “?” signs, but the framed ${solid.number} allows at most ${NUMERALS[solid.left - 1]}.`,
  conclusion: 'The conclusion',
  therefore: (hasCases, so) => `${hasCases ? 'Neither case can be' : 'That cannot be'}, so the supposition was wrong: ${so}.`,
} satisfies typeof ru;
