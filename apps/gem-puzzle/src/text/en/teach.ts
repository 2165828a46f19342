import type { Goal } from '../../solver/method/goal.ts';
import type ru from '../ru/teach.ts';

function goalSentence({ kind, stage, tiles: [tile, next] }: Goal): string {
  const [first, last] = stage.tiles;
  const isRow = stage.kind === 'row-end';
  switch (kind) {
    case 'round': return `Take the gap to the frame without moving tile ${tile}.`;
    case 'carry': return `Carry tile ${tile} to the frame: bring the gap in front of it for each step.`;
    case 'park': return `A ${isRow ? 'row' : 'column'} ends with a pair: first put ${last} where ${first} belongs.`;
    case 'free': return `Tile ${first} is trapped: take it to the frame, two cells ${isRow ? 'below' : 'right of'} the corner.`;
    case 'return': return `Put ${last} back where ${first} belongs, and leave ${first} alone.`;
    case 'bring': return `Now put ${first} just ${isRow ? 'below' : 'right of'} ${last}, without moving ${last}.`;
    case 'roll': return `Take the gap to the frame, and roll both tiles in: ${tile}, then ${next}.`;
    case 'spin': return 'Move the last three tiles round in a circle until they are home.';
  }
}

export default {
  goal: goalSentence,
  strayed: { wandered: 'The arrows show the way.', disturbed: 'A locked tile has moved.' },
  help: {
    watching: 'Hint', aiming: 'Show the way', pointing: 'Do it for me', playing: 'I’ll go on',
  },
  target: (row, column) => `The frame is at row ${row}, column ${column}.`,
  path: (tiles) => `Slide in turn: ${tiles.join(', ')}.`,
  keys: 'Keys (the way each tile goes):',
  leave: 'Stop teaching',
} satisfies typeof ru;
