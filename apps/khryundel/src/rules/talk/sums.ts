// Finds a simple sum in a phrase, and works it out.
import { wordsOf } from './phrase.ts';

const NUMBERS = [
  'ноль один два три четыре пять шесть семь восемь девять десять',
  'zero one two three four five six seven eight nine ten',
].map((words) => words.split(' '));
const LARGEST = 1000;
/** After any other word, the first number may be the end of a longer one: «двадцать два». */
const OPENING = /^$|(будет|сколько|посчитай|реши|is|whats)$/;

const OPERATIONS: [signs: string[], work: (one: number, other: number) => number][] = [
  [['плюс', 'plus'], (one, other) => one + other],
  [['минус', 'minus'], (one, other) => one - other],
  [['умножить', 'times'], (one, other) => one * other],
];

const numberOf = (word: string): number => (
  /^\d+$/.test(word) ? Number(word) : Math.max(...NUMBERS.map((names) => names.indexOf(word)))
);

/** The answer to a child's sum of two small whole numbers, if the phrase ends with just that. */
export function sumIn(phrase: string): number | undefined {
  const words = wordsOf(phrase).filter((word) => ![',', 'на'].includes(word));
  const [one, sign, other] = words.slice(-3);
  const opening = words.slice(0, -3).join(' ');
  const work = OPERATIONS.find(([signs]) => signs.includes(sign))?.[1];
  if (!work || !other || !OPENING.test(opening)) return undefined;
  const numbers = [numberOf(one), numberOf(other)] as const;
  return numbers.every((each) => each >= 0 && each <= LARGEST) ? work(...numbers) : undefined;
}
