import type ru from '../ru/coach.ts';

export default {
  searching: 'Looking for a way…',
  hint: (tile, way) => `Slide tile ${tile} ${way}.`,
  hintMarked: (way) => `Slide the marked tile ${way}.`,
  left: (moves) => `${moves} to go.`,
  solving: 'Solving',
  plan: (moves, optimal) => (optimal ? `${moves}, the shortest way` : `${moves}, maybe not the shortest`),
  progress: (made, total) => `Move ${made} of ${total}`,
  hold: 'Hold',
  stop: 'Stop, my turn',
  copyMoves: 'Copy the moves',
} satisfies typeof ru;
