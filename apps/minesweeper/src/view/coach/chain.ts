// A chain as pages: a supposition, what it forces, and the number that then cannot be met. Nothing
// that holds only under the supposition is filled with yellow, which means "open this".
import { slidesOf } from '../../analysis/slides.ts';
import { FLAG } from '../../rules/game.ts';
import { neighbours } from '../../rules/grid.ts';
import { cluesOf as citedClues } from '../../solver/chain.ts';
import type {
  Chain, Clash, Refutation, Step,
} from '../../solver/types.ts';
import { moreText } from '../../text/index.ts';
import type { NotedCell } from '../board/cells.ts';
import {
  clueNotes, cluesOf, conclusionOf, marked, type ProofPage, provedNotes, type SeenGame,
  sentenceOf, settledNotes, slidePage,
} from './pages.ts';

type Facts = Pick<Step, 'mines' | 'safe'>;

/** The note on a cell that is taken to be a mine, or to be safe. */
export function supposed(cell: number, mine: boolean): NotedCell {
  const { notes } = moreText.value.coach;
  return [cell, mine
    ? { mark: 'if-mine', text: '', label: notes.ifMine }
    : { mark: 'if-safe', text: '✓', label: notes.ifSafe }];
}

const factOf = (cell: number, mine: boolean): Facts => (
  mine ? { mines: [cell], safe: [] } : { mines: [], safe: [cell] }
);

function clashPage(game: SeenGame, clash: Clash, drawn: NotedCell[]): ProofPage {
  const words = moreText.value.proofs;
  const [first, second] = cluesOf(game, clash);
  const title = words.clash;
  if (clash.rule === 'pair') {
    const body = words.tooTight(first, second);
    return { title, body, notes: [...drawn, ...clueNotes(clash)] };
  }
  return {
    title,
    body: clash.rule === 'lack' ? words.lack(first, clash.cells.length) : words.excess(first),
    notes: [...drawn, ...marked(clash.clues, { mark: 'clash', label: moreText.value.coach.notes.clash })],
  };
}

function linkPage(game: SeenGame, link: Step, drawn: NotedCell[]): ProofPage {
  const words = moreText.value.proofs;
  const { notes } = moreText.value.coach;
  return {
    title: words.consequence,
    body: sentenceOf(game, link, conclusionOf([link], words.cleared)),
    notes: [
      ...drawn,
      ...clueNotes(link),
      ...marked(link.mines, { mark: 'mine', text: '', label: notes.ifMine }),
      ...marked(link.safe, { mark: 'cleared', text: '✓', label: notes.ifSafe }),
    ],
  };
}

function refutationPages(
  game: SeenGame,
  refutation: Refutation,
  earlier: NotedCell[],
  isCase = false,
): ProofPage[] {
  const words = moreText.value.proofs;
  const { cell, mine } = refutation;
  const drawn = [...earlier, supposed(cell, mine)];
  const opening = isCase
    ? { title: words.cases[mine ? 0 : 1], body: words.inCase(mine) }
    : { title: words.supposition, body: words.suppose(mine) };
  const pages: ProofPage[] = [{ ...opening, notes: [...drawn] }];
  if ('cases' in refutation) {
    const outer = [...earlier, ...settledNotes(game, factOf(cell, mine))];
    return pages.concat(refutation.cases.flatMap((one) => refutationPages(game, one, outer, true)));
  }
  for (const link of refutation.links) {
    pages.push(linkPage(game, link, drawn));
    drawn.push(...settledNotes(game, link));
  }
  return [...pages, clashPage(game, refutation.clash, drawn)];
}

/** The simple steps before a chain take one page: a player who got this far can follow them. */
function premisePages(game: SeenGame, premises: Step[], { mines, safe }: Facts): ProofPage[] {
  const news = { mines: mines.filter((cell) => game.cells[cell] !== FLAG), safe };
  if (news.mines.length + safe.length === 0) return [];
  const slides = slidesOf(game, premises, false);
  if (slides.length === 1) return [slidePage(game, slides[0])];
  const words = moreText.value.proofs;
  const body = words.simply(conclusionOf([news]));
  return [{ title: words.groundwork, body, notes: provedNotes(news) }];
}

export function chainPages(game: SeenGame, { premises, refutation }: Chain): ProofPage[] {
  const words = moreText.value.proofs;
  const clues = citedClues(refutation);
  const near = new Set(clues.flatMap((clue) => neighbours(game.deal, clue)));
  const known = {
    mines: premises.flatMap(({ mines }) => mines).filter((cell) => near.has(cell)),
    safe: premises.flatMap(({ safe }) => safe).filter((cell) => near.has(cell)),
  };
  const proved = factOf(refutation.cell, !refutation.mine);
  const pages = [...refutationPages(game, refutation, settledNotes(game, known)), {
    title: words.conclusion,
    body: words.therefore('cases' in refutation, conclusionOf([proved])),
    notes: provedNotes(proved),
  }];
  // One focus for the whole chain keeps the view still.
  return [
    ...premisePages(game, premises, known),
    ...pages.map((page): ProofPage => ({ ...page, focus: clues, idea: 'chain' })),
  ];
}
