import { lazily } from '@igroteka/ui-kit/page/lazy';
import { mayReplace } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import {
  openImport, receive, type Opener, type Reading,
} from '@igroteka/puzzle-kit/ui/open';
import { parsePuzzle, type BoardWithMoves } from '../../formats/puzzle.ts';
import type { Deal, SlidingGame, Kind } from '../../rules/game.ts';
import { logOf } from '../../rules/line.ts';
import { dialogText } from '../../text/dialogs.ts';
import { explainFault } from '../../text/faults.ts';
import type { App } from '../app.ts';
import { review } from '../links.ts';

async function openPuzzle(app: App, { tiles, moves }: BoardWithMoves): Promise<void> {
  if (moves.length > 0) review(app, logOf(tiles, moves));
  else if (await mayReplace(app.session)) app.session.start({ tiles, ranked: false });
}

/** Moves that come alone are tried from the position on the board, and then from its shuffle. */
function read(app: App, typed: string): Reading {
  const { tiles, deal } = app.session.state.peek();
  const here = parsePuzzle(typed, tiles);
  const puzzle = here.ok ? here : parsePuzzle(typed, deal.tiles);
  return puzzle.ok
    ? { open: () => { void openPuzzle(app, puzzle.value); } }
    : { refusal: () => explainFault(puzzle.error) };
}

const openerOf = (app: App): Opener<Deal, Kind, SlidingGame> => ({
  store: app.page.store,
  puzzle: app.session.puzzle,
  about: () => dialogText.value.formats,
  example: '8 2 0/4 6 1/3 7 5\nR2U2LD',
  read: (typed) => read(app, typed),
  onReplay: (log) => review(app, log),
  onPicture: (file) => lazily(() => import('../photo/cropper.ts'), ({ takePhoto }) => takePhoto(app, file)),
});

export const showImport = (app: App): void => openImport(openerOf(app));

export const receiveInput = (app: App, input: File | string): Promise<void> => (
  receive(openerOf(app), input)
);
