import { countRu } from '@igroteka/ui-kit/language';
import type { Clue } from '../../analysis/slides.ts';

const STEMS = ['единиц', 'двойк', 'тройк', 'четвёрк', 'пятёрк', 'шестёрк', 'семёрк', 'восьмёрк'];
const COUNTS = ['одна мина', 'две мины', 'три мины', 'четыре мины', 'пять мин', 'шесть мин', 'семь мин', 'восемь мин'];
/** Two numbers share at most four cells. */
const LIMITS = ['одной мины', 'двух мин', 'трёх мин', 'четырёх мин'];
const PLACES = ['места не осталось', 'место осталось только одно', 'мест осталось только два'];

const nominative = ({ number }: Clue): string => `${STEMS[number - 1]}а`;
const dative = ({ number }: Clue): string => `${STEMS[number - 1]}е`;
const instrumental = ({ number }: Clue): string => `${STEMS[number - 1]}${number === 1 ? 'ей' : 'ой'}`;
const needsRu = ({ number, left }: Clue): string => (
  `${left === 1 ? 'нужна' : 'нужно'}${left < number ? ' ещё' : ''} ${COUNTS[left - 1]}`
);
const roomRu = (left: number): string => (left === 1 ? 'место для неё только одно' : 'мест для них ровно столько же');
const remainRu = (left: number): string => `На поле ещё ${countRu(left, 'мина', 'мины', 'мин')}`;
const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

export default {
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

  groundwork: 'Сначала простое',
  simply: (so: string) => `Если разбирать цифры по одной и парами, выйдет, что ${so}.`,
  supposition: 'Допущение',
  suppose: (mine: boolean) => `Допустим, в оранжевой клетке ${mine ? 'мина' : 'нет мины'}: посмотрим, к чему это приведёт.`,
  cases: ['Первый случай', 'Второй случай'],
  inCase: (mine: boolean): string => (mine
    ? 'В новой оранжевой клетке мина либо есть, либо нет: пусть сначала она там есть.'
    : 'Остаётся второй случай: в оранжевой клетке мины нет.'),
  consequence: 'Следствие',
  cleared: (count: number): string => (count === 1 ? 'в голубой клетке мины нет' : 'в голубых клетках мин нет'),
  clash: 'Противоречие',
  excess: (clue: Clue) => `Рядом с ${instrumental(clue)} в красной рамке оказалось ${COUNTS[clue.number - clue.left - 1]}, а это слишком много.`,
  lack: (clue: Clue, places: number) => `${capitalised(dative(clue))} в красной рамке ${needsRu(clue)}, а ${PLACES.at(places) ?? 'мест осталось меньше'}.`,
  tooTight: (solid: Clue, dashed: Clue, least: number) => `${capitalised(dative(dashed))} в пунктире нужно не меньше ${LIMITS[least - 1]} под знаками «?», а ${nominative(solid)} в рамке допускает не больше ${LIMITS[solid.left - 1]}.`,
  conclusion: 'Вывод',
  therefore: (hasCases: boolean, so: string) => `${hasCases ? 'Оба случая невозможны, значит, допущение неверно' : 'Допущение привело к противоречию, значит, оно неверно'}: ${so}.`,
};
