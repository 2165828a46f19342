// What a browser remembers of challenges. The score also travels in every link, so none of this
// goes into a backup. Each list keeps only its latest entries.
import { Count } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { codeOf, type ChallengeMatch } from './challenge-link.ts';
import { AIDS } from './challenge-run.ts';

const KEPT = 30;
const KEPT_BOARDS = 100;

const RaceSchema = v.object({
  /** The id of the game in which it is played. */
  game: v.string(),
  round: Count,
  matchId: Count,
  /** The challenge that was accepted, as its link has it. A rematch that begins here has none. */
  link: v.optional(v.string()),
  /** The round's first ending, which settled its point, and the id of that ending's result. */
  first: v.optional(v.object({
    resultId: v.string(),
    run: v.object({
      ms: Count, moves: Count, percent: Count, aids: v.array(v.picklist(AIDS)),
    }),
  })),
});

/** One round of a match, as it is played in this browser. */
export type SavedRace = v.InferOutput<typeof RaceSchema>;

const schema = v.object({
  /** Absent until the player has given one, or was offered to. */
  nickname: v.optional(v.string()),
  races: v.array(RaceSchema),
  matches: v.array(v.object({
    id: Count,
    side: v.picklist([0, 1]),
    wins: v.pipe(v.array(Count), v.length(4)),
    rival: v.string(),
  })),
  /** Codes of the links that were sent from here. */
  sent: v.array(Count),
});

export interface SavedMatch extends ChallengeMatch {
  /** The other player's nickname. */
  rival: string;
}

interface SavedChallenges {
  nickname?: string;
  races: SavedRace[];
  matches: SavedMatch[];
  sent: number[];
}

const EMPTY: SavedChallenges = { races: [], matches: [], sent: [] };

export function createChallengeSaves(store: Store) {
  const slot = store.localSlot<SavedChallenges>('challenges', { version: 1, schema });
  // It is written at each game's first move, so it is a small slot of its own.
  const boardSlot = store.localSlot('known-boards', {
    version: 1, schema: v.array(v.tuple([Count, Count])),
  });
  const read = (): SavedChallenges => slot.read() ?? EMPTY;
  const saved = signal(read());
  slot.watch((value) => { saved.value = value; });

  function write(changes: Partial<SavedChallenges>): void {
    const next = { ...read(), ...changes };
    slot.write(next);
    saved.value = next;
  }

  /** The code of the id of the first game or review in which a board was seen. */
  const firstGameOn = (key: string): number | undefined => {
    const board = codeOf(key);
    return boardSlot.read()?.find(([known]) => known === board)?.[1];
  };

  return {
    saved,
    raceOfRound: (round: number) => read().races.find((race) => race.round === round),
    setNickname: (nickname: string) => write({ nickname }),
    /** Takes the place of an earlier race of the same round. */
    saveRace(race: SavedRace): void {
      const others = read().races.filter(({ round }) => round !== race.round);
      write({ races: [...others, race].slice(-KEPT) });
    },
    /** Merges a match with what is known of it here. */
    saveMatch(match: SavedMatch): void {
      const { matches } = read();
      const known = matches.find(({ id }) => id === match.id);
      const wins = match.wins.map((count, at) => Math.max(count, known?.wins[at] ?? 0));
      const merged = { ...match, wins, rival: match.rival || (known?.rival ?? '') };
      write({ matches: [...matches.filter((each) => each !== known), merged].slice(-KEPT) });
    },
    noteSent(link: string): void {
      write({ sent: [...new Set(read().sent).add(codeOf(link))].slice(-KEPT) });
    },
    wasSent: (link: string) => read().sent.includes(codeOf(link)),
    noteBoard(key: string, game: string): void {
      if (firstGameOn(key) !== undefined) return;
      const entry: [number, number] = [codeOf(key), codeOf(game)];
      boardSlot.write([...boardSlot.read() ?? [], entry].slice(-KEPT_BOARDS));
    },
    /** Whether the board was seen before the game with this id, or at all if none is given. */
    isBoardKnown: (key: string, game = '') => (firstGameOn(key) ?? codeOf(game)) !== codeOf(game),
  };
}
