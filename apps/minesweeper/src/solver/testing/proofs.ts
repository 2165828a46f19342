import { expect } from 'vitest';
import { around, sum } from './boards.ts';
import { extend, follows, unknownAround } from './referee.ts';

const factsOf = ({ mines, safe }) => [
  ...mines.map((cell) => [cell, 1]), ...safe.map((cell) => [cell, 0]),
];

/** Each step follows from its clues and the steps before it, and the last one proves the cell. */
export function expectValid(view, { kind, cell, steps }) {
  const known = new Map();
  for (const step of steps) {
    const facts = factsOf(step);
    const holds = (grounds) => facts.every((fact) => follows(view, grounds, known, ...fact));
    expect(holds(step)).toBe(true);
    expect(facts.some(([fact]) => known.has(fact) || view.cells[fact] >= 0)).toBe(false);
    for (const clue of step.clues) {
      expect(holds({ ...step, clues: step.clues.filter((other) => other !== clue) })).toBe(false);
    }
    if (step.usesMineCount) expect(holds({ clues: step.clues })).toBe(false);
    expect(step.rule).toBe(step.usesMineCount ? 'count' : ['one', 'two'][step.clues.length - 1] ?? 'several');
    expect(step.left).toEqual(step.clues.map((clue) => (
      view.cells[clue] - sum(around(view, clue).map((near) => known.get(near) ?? 0))
    )));
    if (step.rule === 'two') {
      const [low, high] = step.clues.map((clue) => unknownAround(view, known, clue));
      expect(step.shared).toEqual(low.filter((near) => high.includes(near)));
      expect(step.safe).toEqual(low.filter((near) => !high.includes(near)));
      expect(step.mines).toHaveLength(step.left[1] - step.left[0]);
    }
    for (const [fact, value] of facts) known.set(fact, value);
  }
  expect(steps.at(-1)[kind === 'safe' ? 'safe' : 'mines']).toContain(cell);
}

/** The cell no longer follows when any one clue or step is left out, however the rest is used. */
export function expectLean(view, { cell, steps }) {
  const proves = (some) => {
    const known = new Map();
    for (const step of some) extend(view, step, known);
    return known.has(cell);
  };
  for (const step of steps) {
    expect(proves(steps.filter((other) => other !== step))).toBe(false);
    for (const clue of step.clues) {
      const fewer = { ...step, clues: step.clues.filter((other) => other !== clue) };
      expect(proves(steps.map((other) => (other === step ? fewer : other)))).toBe(false);
    }
  }
}

/** Each link and clash is checked by backtracking, from its own clues and what came before it. */
function expectRefuted(view, given, refutation) {
  expect(given.has(refutation.cell) || view.cells[refutation.cell] >= 0).toBe(false);
  const known = new Map([...given, [refutation.cell, Number(refutation.mine)]]);
  if (refutation.cases) {
    const [{ cell }] = refutation.cases;
    expect(refutation.cases).toMatchObject([{ cell, mine: true }, { cell, mine: false }]);
    for (const each of refutation.cases) expectRefuted(view, known, each);
    return;
  }
  const { links, clash } = refutation;
  // From clues that clash, anything follows: even that an open cell is a mine.
  const clashes = (clues) => follows(view, { clues }, known, -1, 1);
  const leftOf = ({ clues }) => clues.map((clue) => (
    view.cells[clue] - sum(around(view, clue).map((near) => known.get(near) ?? 0))
  ));
  for (const link of links) {
    expect(link.clues.length).toBeLessThanOrEqual(2);
    expect(clashes(link.clues)).toBe(false);
    expect(link.left).toEqual(leftOf(link));
    expect(factsOf(link).every((fact) => follows(view, link, known, ...fact))).toBe(true);
    for (const fact of factsOf(link)) known.set(...fact);
  }
  expect(clashes(clash.clues)).toBe(true);
  expect(clash.left).toEqual(leftOf(clash));
  if (clash.rule === 'pair') expect(clash.clues.some((clue) => clashes([clue]))).toBe(false);
}

export function expectValidChain(view, { kind, cell, chain }, flags = []) {
  const known = new Map(flags.map((flag) => [flag, 1]));
  for (const step of chain.premises) {
    expect(step.clues.length).toBeLessThanOrEqual(2);
    expect(factsOf(step).every((fact) => follows(view, step, known, ...fact))).toBe(true);
    for (const fact of factsOf(step)) known.set(...fact);
  }
  expect(chain.refutation).toMatchObject({ cell, mine: kind === 'safe' });
  expectRefuted(view, known, chain.refutation);
}
