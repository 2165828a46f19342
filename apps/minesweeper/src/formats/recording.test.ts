import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { expect, it } from 'vitest';
import { drawn } from '../rules/testing/boards.ts';
import { MAX_SAMPLES } from './fault.ts';
import { simulateRecording } from './recording.ts';

function play(codes, count) {
  function* samples() {
    for (let at = 0; at < count; at += 1) {
      yield {
        at, code: codes[at % codes.length], x: 0, y: 0,
      };
    }
  }
  return simulateRecording({ deal: drawn('.*... ..... ..... ..... .....'), samples: samples(), questionMarks: false });
}

it('takes clicks up to the limit, and stops reading past it', () => {
  expect(play(['rc', 'rr'], 2 * MAX_EVENTS).value.events).toHaveLength(MAX_EVENTS);
  expect(play(['rc', 'rr'], Infinity).error).toEqual({ cause: 'tooLong' });
}, 30_000);

it('stops reading past the limit of movements', () => {
  expect(play(['mv'], MAX_SAMPLES).error).toEqual({ cause: 'noMoves' });
  expect(play(['mv'], Infinity).error).toEqual({ cause: 'tooLong' });
}, 30_000);
