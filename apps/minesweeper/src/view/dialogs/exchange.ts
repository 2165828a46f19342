// Boards and recordings, out and in.
import { mayReplace } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import { type Opener, openImport, receive } from '@igroteka/puzzle-kit/ui/open';
import { isBinary, recogniseBinary, recogniseText } from '../../formats/recognise.ts';
import type { Deal } from '../../rules/deal.ts';
import type { MineGame, Kind, Log } from '../../rules/game.ts';
import { dialogText } from '../../text/dialogs.ts';
import { explainFault } from '../../text/faults.ts';
import type { App } from '../app.ts';
import { review } from '../review/review.ts';
import { shareLog } from './share.ts';

function openerOf(app: App): Opener<Deal, Kind, MineGame> {
  const { session, page } = app;

  async function open(log: Log): Promise<void> {
    if (log.events.length > 0) review(app, log);
    else if (await mayReplace(session)) session.start(log.deal);
  }

  return {
    store: page.store,
    puzzle: session.puzzle,
    about: () => dialogText.value.formats,
    example: '*..../...../..*../...../....*',
    onReplay: (log) => review(app, log),
    read(text, bytes) {
      const log = bytes && isBinary(bytes) ? recogniseBinary(bytes) : recogniseText(text);
      if (!log.ok) return { refusal: () => explainFault(log.error) };
      return { open: () => { void open(log.value); } };
    },
  };
}

export const showShare = (app: App): void => shareLog(app, app.session.log.peek());
export const showImport = (app: App): void => openImport(openerOf(app));

export const receiveInput = (app: App, input: File | string): Promise<void> => (
  receive(openerOf(app), input)
);
