// Files of the real programs, with the figures that other programs give for them.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataPath } from '@igroteka/dev-kit/data';
import { fold } from '@igroteka/puzzle-kit/model/log';
import { describe, expect, it } from 'vitest';
import { figuresOf } from '../../analysis/figures.ts';
import { rules } from '../../rules/game.ts';
import { formatTextBoard } from '../text-board.ts';
import { recogniseBinary } from '../recognise.ts';

const answers = dataPath('mines/recordings/expected.json');
const cases = answers ? JSON.parse(readFileSync(answers, 'utf8')) : [{}];
const bytesOf = (file) => new Uint8Array(readFileSync(join(dirname(answers), file)));

/** These files' own time, which is one hundredth more than that of their events. */
const OFFICIAL_MS = { 'clone-0.97-expert.mvf': 37_820, 'clone-0.97-intermediate.mvf': 11_140 };

describe.skipIf(!answers)('real recordings', () => {
  it.each(cases)('$file', (expected) => {
    const { value: log, error } = recogniseBinary(bytesOf(expected.file));
    expect(error).toBeUndefined();
    expect(formatTextBoard(log.deal).trim().split('\n')).toEqual(expected.rows);
    expect(log.mouse.doubtful).toBe(false);
    const {
      won, timeMs, bbbv, bbbvSolved, openings, islands, zini, humanZini, left, right, double,
    } = expected;
    expect(figuresOf(log, fold(rules, log))).toMatchObject({
      phase: won ? 'won' : 'lost', ms: OFFICIAL_MS[expected.file] ?? timeMs, solved: bbbvSolved, bbbv, openings, islands, zini, humanZini, clicks: { left, right, double },
    });
  });

  it.each(cases)('$file, cut in its first half, is called damaged', ({ file }) => {
    const bytes = bytesOf(file);
    for (const share of [0.01, 0.1, 0.25, 0.4]) {
      const { error } = recogniseBinary(bytes.slice(0, Math.ceil(bytes.length * share)));
      expect(['damaged', 'unknownFile']).toContain(error?.cause);
      expect([undefined, file.slice(-3).toUpperCase()]).toContain(error.format);
    }
  });
});
