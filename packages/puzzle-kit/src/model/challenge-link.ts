// A challenge or its answer as text for a link. It has only letters and digits, since chats turn
// dashes and underscores into typography. Every version has the same envelope: one letter for the
// version, three for the length of the whole, the body, and five for a checksum. The body is a list
// of whole numbers in base 31, lowest digit first; all but the last have 31 added.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import { createRandom } from '@igroteka/game-core/random';
import {
  AIDS, CURVE_POINTS, CURVE_TOP, type Run,
} from './challenge-run.ts';

/** A series of rounds between two players, as one of them holds it. */
export interface ChallengeMatch {
  /** It is 0 in a first challenge: each friend who accepts that begins a match of their own. */
  id: number;
  /** 0 for the player who sent the first challenge, and 1 for the other. */
  side: number;
  /**
   * Rounds won, at `2 * answerer + winner`, both given as sides. Only the answerer raises a count,
   * so two copies merge by taking the larger of each, even if both players began a rematch.
   */
  wins: number[];
}

interface MessageBase {
  /** Names the round, so that it counts once. */
  round: number;
  /** As the sender holds it. */
  match: ChallengeMatch;
  /** The sender's nickname, or an empty string. */
  name: string;
  /** As the puzzle packs it. */
  board: number[];
  /** The date of a daily board. */
  daily?: string;
  run: Run;
}

export interface Challenge extends MessageBase {
  kind: 'challenge';
  curve: number[];
}

export interface ChallengeAnswer extends MessageBase {
  kind: 'answer';
  /** The run that is answered. */
  rivalRun: Run;
  /** Whether an earlier ending of this round has settled the score. */
  isLate: boolean;
}

export type ChallengeMessage = Challenge | ChallengeAnswer;
export type ChallengeError = 'cut-off' | 'damaged' | 'too-big' | 'newer' | 'other-game';

const VERSION = 1;
const LETTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = LETTERS.length / 2;
const LENGTH_LETTERS = 3;
const HEAD_LETTERS = 1 + LENGTH_LETTERS;
const CHECK_LETTERS = 5;
/** Above the longest that the games write: a marathon of 42 boards of 8x8. */
const MAX_LETTERS = 5000;
const DAY_MS = 86_400_000;
/** Above any real time, count or id, and far within what a double holds exactly. */
const MAX_NUMBER = 2 ** 32;
const LAST_DAY = Date.parse('9999-12-31') / DAY_MS;
const LAST_CODE_POINT = 0x10ffff;

export const MAX_NICKNAME = 24;

/** One line of at most 24 characters, without those that would reorder the text around it. */
export const cleanNickname = (typed: string): string => Array
  .from(typed.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').trim().normalize())
  .slice(0, MAX_NICKNAME).join('').trim();

/** A hash of a text, as a number from 1. It takes at most six letters in a link. */
export const codeOf = (text: string): number => 1 + createRandom(text).below(BASE ** 6 - 1);

const gameTag = (game: string): number => codeOf(game) % (BASE ** 2);

const fixedWidth = (value: number, width: number): string => (width === 0
  ? ''
  : fixedWidth(Math.floor(value / LETTERS.length), width - 1) + LETTERS[value % LETTERS.length]);

const checksumOf = (version: string, body: string): string => (
  fixedWidth(codeOf(version + body), CHECK_LETTERS)
);

const formatNumber = (value: number): string => (value < BASE
  ? LETTERS[value]
  : LETTERS[BASE + (value % BASE)] + formatNumber(Math.floor(value / BASE)));

/** Puts numbers in the envelope. */
export function formatNumbers(numbers: readonly number[], version = VERSION): string {
  const body = numbers.map(formatNumber).join('');
  const length = fixedWidth(HEAD_LETTERS + body.length + CHECK_LETTERS, LENGTH_LETTERS);
  return LETTERS[version] + length + body + checksumOf(LETTERS[version], body);
}

/** Letters after the stated length are ignored: a chat may join the next word to a link. */
function parseNumbers(text: string): Parsed<number[], ChallengeError> {
  if (text.length > MAX_LETTERS) return refused('too-big');
  const digitsOf = (part: string): number[] => Array.from(part, (at) => LETTERS.indexOf(at));
  const length = digitsOf(text.slice(1, HEAD_LETTERS))
    .reduce((sum, digit) => sum * LETTERS.length + digit, 0);
  const whole = text.slice(0, length);
  const body = whole.slice(HEAD_LETTERS, -CHECK_LETTERS);
  const isIntact = whole.slice(-CHECK_LETTERS) === checksumOf(text.charAt(0), body);
  if (!isIntact) return refused(text.length < Math.max(length, HEAD_LETTERS) ? 'cut-off' : 'damaged');
  if (text.length < length) return refused('damaged');
  if (LETTERS.indexOf(text[0]) > VERSION) return refused('newer');

  const numbers: number[] = [];
  let [value, weight] = [0, 1];
  for (const digit of digitsOf(body)) {
    value += (digit % BASE) * weight;
    weight *= BASE;
    if (digit < BASE) {
      numbers.push(value);
      [value, weight] = [0, 1];
    }
  }
  return parsed(numbers);
}

const counted = (list: readonly number[]): number[] => [list.length, ...list];

const packRun = ({
  ms, moves, percent, aids,
}: Run): number[] => [
  Math.min(ms, MAX_NUMBER), moves, percent, ...counted(aids.map((aid) => AIDS.indexOf(aid))),
];

export function formatChallenge(game: string, message: ChallengeMessage): string {
  const { match, daily } = message;
  return formatNumbers([
    gameTag(game),
    message.round,
    match.id,
    match.side,
    ...match.wins,
    ...counted(Array.from(cleanNickname(message.name), (sign) => sign.codePointAt(0) ?? 0)),
    ...counted(message.board),
    daily === undefined ? 0 : Date.parse(daily) / DAY_MS,
    ...packRun(message.run),
    ...message.kind === 'challenge'
      ? [0, ...message.curve]
      : [1, ...packRun(message.rivalRun), Number(message.isLate)],
  ]);
}

/** Undefined if a number is missing, out of its range, or left over. */
function unpackMessage(numbers: readonly number[]): ChallengeMessage | undefined {
  let read = 0;
  let faults = 0;
  function next(most = MAX_NUMBER): number {
    const value = numbers.at(read) ?? Infinity;
    read += 1;
    if (value <= most) return value;
    faults += 1;
    return 0;
  }
  const list = (length: number, most?: number) => Array.from({ length }, () => next(most));
  const nextRun = (): Run => ({
    ms: next(),
    moves: next(),
    percent: next(100),
    aids: list(next(AIDS.length), AIDS.length - 1).map((place) => AIDS[place]),
  });

  const round = next();
  const match = { id: next(), side: next(1), wins: list(4, BASE ** 3) };
  const name = cleanNickname(String.fromCodePoint(...list(next(MAX_NICKNAME), LAST_CODE_POINT)));
  const board = list(next(MAX_LETTERS));
  const day = next(LAST_DAY);
  const daily = day > 0 ? new Date(day * DAY_MS).toISOString().slice(0, 10) : undefined;
  const base = {
    round, match, name, board, daily, run: nextRun(),
  };
  const message: ChallengeMessage = next(1) === 0
    ? { ...base, kind: 'challenge', curve: list(CURVE_POINTS, CURVE_TOP) }
    : {
      ...base, kind: 'answer', rivalRun: nextRun(), isLate: next(1) === 1,
    };
  return faults === 0 && read === numbers.length ? message : undefined;
}

const leadingLetters = (text: string): string => /^[\dA-Za-z]*/.exec(text)?.[0] ?? '';

/**
 * Reads the value of the `challenge` parameter, with whatever follows it in a message. It may be
 * percent-encoded, or broken into lines.
 */
export function parseChallenge(
  game: string,
  given: string,
): Parsed<ChallengeMessage, ChallengeError> {
  const text = given.slice(0, 4 * MAX_LETTERS).trim()
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  const unbroken = parseNumbers(leadingLetters(text));
  const joined = unbroken.ok ? unbroken : parseNumbers(leadingLetters(text.replace(/[\s>\p{Cf}]/gu, '')));
  const numbers = joined.ok ? joined : unbroken;
  if (!numbers.ok) return numbers;
  const [tag, ...rest] = numbers.value;
  if (tag !== gameTag(game)) return refused('other-game');
  const message = unpackMessage(rest);
  return message ? parsed(message) : refused('damaged');
}

/** What follows `challenge=` in an address or a message; undefined if it has no such link. */
export function findChallenge(text: string): string | undefined {
  const found = /(?:[?#&]|%(?:25)?23)challenge(?:=|%(?:25)?3D)/i.exec(text);
  return found ? text.slice(found.index + found[0].length) : undefined;
}
