// Links that hold a whole board or replay, and so need no server.
import type { Puzzle } from '@igroteka/game-core/log-format';
import { formatReplay, parseReplay, type ReplayError } from '@igroteka/game-core/log-link';
import type { GameLog } from '@igroteka/game-core/log';
import { texts } from '../language.ts';
import { notify } from '../notices.ts';

/** Servers and chats cut long queries; a fragment never reaches them. */
const LONG_VALUE = 200;

const replayErrors = texts<Record<ReplayError, string>>({
  'cut-off': 'Ссылка на повтор оборвана или испорчена. Скопируйте её целиком.',
  'too-big': 'Повтор больше 8 МБ.',
  newer: 'Повтор записан более новой версией игры.',
  illegal: 'В повторе невозможные ходы, или он из другой игры.',
  'old-browser': 'Этот браузер не умеет распаковывать повторы. Обновите его.',
}, {
  'cut-off': 'The replay link is cut off or garbled. Copy it whole.',
  'too-big': 'The replay is over 8 MB.',
  newer: 'The replay is from a newer version of the game.',
  illegal: 'The replay holds impossible moves, or is from another game.',
  'old-browser': 'This browser cannot unpack replays. Please update it.',
});

/** This game's address with one parameter, and nothing of this player's. */
export function linkTo(name?: string, value = ''): string {
  const address = window.location.origin + window.location.pathname;
  if (!name) return address;
  // Chats end a link at a bare asterisk, and drop a final dot, dash or underscore.
  const escaped = encodeURIComponent(value)
    .replace(/\*|[._-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `${address}${name === 'replay' || value.length > LONG_VALUE ? '#' : '?'}${name}=${escaped}`;
}

export const replayLink = async <Deal, Kind extends string, State>(
  puzzle: Puzzle<Deal, Kind, State>,
  log: GameLog<Deal, Kind>,
): Promise<string> => linkTo('replay', await formatReplay(puzzle, log));

/** The log in a `replay` parameter. If there is none in it, the player is told why. */
export async function readReplay<Deal, Kind extends string, State>(
  puzzle: Puzzle<Deal, Kind, State>,
  value: string,
): Promise<GameLog<Deal, Kind> | undefined> {
  const log = await parseReplay(puzzle, value);
  if (log.ok) return log.value;
  notify(() => replayErrors.value[log.error], { key: 'open' });
  return undefined;
}
