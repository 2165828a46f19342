// Links that hold a whole board or replay, and so need no server.
import { notify } from '@igroteka/ui-kit/page/notices';
import type { StorableRules } from '../../model/log-format.ts';
import { formatReplay, parseReplay } from '../../model/log-link.ts';
import type { GameLog } from '../../model/log.ts';
import { replayErrors } from '../../text/links.ts';

/** Whatever cannot be opened is told under one key, so that only the latest refusal stands. */
export const OPEN_NOTICE = 'open';

/** Servers and chats cut long queries; a fragment never reaches them. */
const LONG_VALUE = 200;

/** This game's address with one parameter, and nothing of this player's. */
export function linkTo(name: string, value: string): string {
  const address = window.location.origin + window.location.pathname;
  // Chats end a link at a bare asterisk, and drop a final dot, dash or underscore.
  const escaped = encodeURIComponent(value)
    .replace(/\*|[._-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return `${address}${name === 'replay' || value.length > LONG_VALUE ? '#' : '?'}${name}=${escaped}`;
}

export const replayLink = async <Deal, Kind extends string, State>(
  puzzle: StorableRules<Deal, Kind, State>,
  log: GameLog<Deal, Kind>,
): Promise<string> => linkTo('replay', await formatReplay(puzzle, log));

/** The log in a `replay` parameter. If there is none in it, the player is told why. */
export async function readReplay<Deal, Kind extends string, State>(
  puzzle: StorableRules<Deal, Kind, State>,
  value: string,
): Promise<GameLog<Deal, Kind> | undefined> {
  const log = await parseReplay(puzzle, value);
  if (log.ok) return log.value;
  notify(() => replayErrors.value[log.error], { key: OPEN_NOTICE });
  return undefined;
}
