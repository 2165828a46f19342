// One plain sentence for each kind of step. `so` is its conclusion, and names cells by colour.
import { countEn, countRu, texts } from '@igroteka/ui-kit/language';

/** A number on the field, and how many of its mines are not found yet. */
export interface Clue {
  number: number;
  left: number;
}

const STEMS = ['единиц', 'двойк', 'тройк', 'четвёрк', 'пятёрк', 'шестёрк', 'семёрк', 'восьмёрк'];
const COUNTS = ['одна мина', 'две мины', 'три мины', 'четыре мины', 'пять мин', 'шесть мин', 'семь мин', 'восемь мин'];
/** Two numbers share at most four cells. */
const LIMITS = ['одной мины', 'двух мин', 'трёх мин', 'четырёх мин'];

const nominative = ({ number }: Clue): string => `${STEMS[number - 1]}а`;
const dative = ({ number }: Clue): string => `${STEMS[number - 1]}е`;
const needsRu = ({ number, left }: Clue): string => (
  `${left === 1 ? 'нужна' : 'нужно'}${left < number ? ' ещё' : ''} ${COUNTS[left - 1]}`
);
const roomRu = (left: number): string => (left === 1 ? 'место для неё только одно' : 'мест для них ровно столько же');
const remainRu = (left: number): string => `На поле ещё ${countRu(left, 'мина', 'мины', 'мин')}`;
const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

const ru = {
  rules: {
    one: 'Одна цифра', two: 'Две цифры', several: 'Несколько цифр', count: 'Счёт мин',
  },
  pattern: (name: string) => `Узор ${name}`,
  reducedPattern: (name: string) => `Скрытый узор ${name}`,
  safe: (count: number): string => (count === 1 ? 'жёлтая клетка безопасна' : 'жёлтые клетки безопасны'),
  mined: (count: number): string => (count === 1 ? 'в сиреневой клетке мина' : 'в сиреневых клетках мины'),
  both: (safe: string, mined: string) => `${mined}, а ${safe}`,

  empty: (so: string) => `Рядом с обведённой клеткой мин нет, поэтому ${so}.`,
  satisfied: (clue: Clue, so: string) => `Обведённая ${nominative(clue)} уже получила ${['свою мину', 'обе мины'].at(clue.number - 1) ?? 'все свои мины'}, поэтому ${so}.`,
  crowded: (clue: Clue, so: string) => `Обведённой ${dative(clue)} ${needsRu(clue)}, и ${roomRu(clue.left)}, поэтому ${so}.`,
  enough: (solid: Clue, dashed: Clue, so: string) => `${capitalised(dative(dashed))} в пунктире ${needsRu(dashed)} под знаками «?», и ${dative(solid)} в рамке этого хватает, поэтому ${so}.`,
  short: (solid: Clue, dashed: Clue, so: string) => `${capitalised(dative(dashed))} в пунктире ${needsRu(dashed)}, но под знаками «?» ${nominative(solid)} в рамке допускает не больше ${LIMITS[solid.left - 1]}, поэтому ${so}.`,
  several: (so: string) => `Как ни расставляй мины вокруг обведённых цифр, ${so}.`,
  run: (so: string) => `Если разобрать обведённые цифры по одной, выйдет, что ${so}.`,
  allFound: (so: string) => `Все мины на поле уже найдены, поэтому ${so}.`,
  allMines: (left: number, so: string) => `${remainRu(left)}, и ${roomRu(left)}, поэтому ${so}.`,
  allNeeded: (left: number, so: string) => `${remainRu(left)}, и ${left === 1 ? 'она лежит' : 'все они лежат'} у обведённых цифр, поэтому ${so}.`,
  overflow: (left: number, most: number, so: string) => `${remainRu(left)}, а у обведённых цифр поместится не больше ${most}, поэтому ${so}.`,
  counted: (left: number, so: string) => `${remainRu(left)}: при любой расстановке, которая сходится с этим счётом и с обведёнными цифрами, ${so}.`,
};

const NUMERALS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

const needsEn = ({ number, left }: Clue): string => (
  `needs ${NUMERALS[left - 1]}${left < number ? ' more' : ''} ${left === 1 ? 'mine' : 'mines'}`
);
const roomEn = (left: number): string => (left === 1 ? 'only one place for it' : 'just as many places for them');
const remainEn = (left: number): string => `The board has ${countEn(left, 'mine')} left`;

const en: typeof ru = {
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
};

export const proofText = texts(ru, en);
