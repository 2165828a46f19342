import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/proofs.ts';
import type { Clue } from '../../analysis/slides.ts';

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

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
} satisfies typeof ru;
