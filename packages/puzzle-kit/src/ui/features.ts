// The four lazy features of a puzzle, as its first screen sees them. The puzzle builds each from
// puzzle-kit's part of it and its own, in `view/lazy-features.ts`.
import type { View } from '@igroteka/ui-kit/controls/mount';
import type { Feature } from '@igroteka/ui-kit/page/lazy';
import type { CurrentGameStatus } from '../model/current-game.ts';

/** A game that the address asks for. */
export interface AddressLink {
  /** Names what is asked for, so that a reload can be told from a new request. */
  key: string;
  /** Whether the current game is already the one that the link asks for. */
  satisfied: boolean;
  /** Whether a game in progress stays within reach, so that the player need not be asked. */
  keepsGame?: boolean;
  start: () => unknown;
  /** «Новая игра» under minimal controls, where that is more than `start`. */
  restart?: () => void;
  /** Tells the player of a new day's board, where a game in progress has kept its place. */
  offer?: () => void;
}

export interface DailyDialogs {
  /** Opens the calendar. */
  showDaily: () => Promise<void>;
  playDaily: (date: string) => Promise<void>;
  /** How today's board stands: «решена · серия 7». A view that reads it is kept up to date. */
  dailyStatus: () => string;
  /** What `mode=daily` and `date` ask for. */
  dailyLink: () => AddressLink;
}

export interface HistoryDialogs extends DailyDialogs {
  showRecords: () => Promise<void>;
}

export interface ImportExportDialogs {
  challenge: {
    /** Opens the challenge or the answer in an address, or tells the player why it cannot. */
    open: (address: string) => unknown;
    /** Sends the finished current game as a challenge. */
    sendChallenge: () => void;
    /** After a race, what stands under the result's headline, around these buttons. */
    raceResult: (buttons: unknown) => unknown;
  };
  /** Shares the game that is on show. */
  showShare: () => void;
  /** Opens what was pasted or dropped. Without an input, it asks for one. */
  showImport: (input?: File[] | string) => void;
  /** What a `board` parameter asks for. If it holds no board, the player is told why. */
  boardLink: (text: string) => AddressLink | undefined;
  /** Opens a `replay` parameter in a review, or tells the player why it cannot. */
  openReplay: (text: string) => Promise<void>;
  /** Asks before a link replaces a game in progress. */
  askToReplace: (start: () => unknown) => void;
}

export interface School {
  showList: () => void;
  /** Without an id, the first lesson that is not passed yet. */
  enter: (id?: string) => void;
  /** How far the player has come: «урок 3 из 13». A view that reads it is kept up to date. */
  status: () => string;
}

export interface Study {
  school: School;
  /** Opens what was on show before a reload. False if there was nothing at this address. */
  resume: () => Promise<boolean>;
}

export type HelpKind = 'help' | 'solver';

export interface PlayBasics {
  resultSheet: View;
  /** Goes on at once, or after a question if help would cost a star. */
  confirmHelp: (kind: HelpKind, proceed: () => unknown) => void;
}

export interface PuzzleFeatures {
  /** All that play needs after the first move: sounds, help and the result. */
  play: Feature<PlayBasics>;
  dialogs: Feature<HistoryDialogs & Record<'showSettings' | 'showHelp', () => void>>;
  importExport: Feature<ImportExportDialogs>;
  /** The review and the school. */
  study: Feature<Study>;
}

/**
 * Answers a request for help, unless another game takes this one's place while that loads. Where
 * it would cost a star, the player is asked first. `solver` is help that plays the game out.
 */
export function withHelp<Api extends PlayBasics>(
  currentGame: Pick<CurrentGameStatus, 'requestHelp'>,
  feature: Feature<Api>,
  action: (api: Api) => unknown,
  kind: HelpKind = 'help',
): void {
  const isSameGame = currentGame.requestHelp();
  void feature.use((api) => {
    if (isSameGame()) api.confirmHelp(kind, () => isSameGame() && action(api));
  });
}
