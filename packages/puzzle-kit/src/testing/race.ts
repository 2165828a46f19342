// The smallest puzzle: add up to the target exactly. Going past it loses.
import * as v from 'valibot';

export const race = {
  kinds: ['add', 'back', 'assist'],
  dealSchema: v.object({
    target: v.number(), daily: v.optional(v.string()), given: v.optional(v.boolean()),
  }),
  begin: (deal) => ({ ...deal, sum: 0, moves: 0 }),
  apply(state, { kind, value }) {
    if (kind === 'assist') return { ...state, assisted: true };
    if (value === 0 || state.sum === state.target || (kind === 'add' && state.sum > state.target)) return undefined;
    return { ...state, sum: state.sum + (kind === 'add' ? value : -value), moves: state.moves + 1 };
  },
  phase({ target, sum, moves }) {
    if (sum >= target) return sum === target ? 'won' : 'lost';
    return moves === 0 ? 'ready' : 'playing';
  },
  score: ({
    target, moves, assisted, daily, given,
  }) => ({
    category: String(target), moves, ranked: !assisted && !given, daily,
  }),
  reveals: ({ deal }, { target }) => deal.target === target,
};

export const resultOf = (fields) => ({
  id: String(fields.finishedAt), won: true, ranked: true, category: 'a', ms: 1000, moves: 1, ...fields,
});

/** A log that adds these values, a millisecond apart. */
export const adding = (target, ...values) => ({
  deal: { target }, events: values.map((value, at) => ({ at, kind: 'add', value })),
});
