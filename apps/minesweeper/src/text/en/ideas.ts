import type ru from '../ru/ideas.ts';

export default {
  number: 'The numbers',
  flags: 'All its mines found',
  chord: 'The chord',
  '1-1': 'The 1-1 pattern',
  '1-2': 'The 1-2 pattern',
  '1-2-1': 'The 1-2-1 pattern',
  '1-2-2-1': 'The 1-2-2-1 pattern',
  reduction: 'Subtracting flags',
  holes: 'A hole in the wall',
  corners: 'Corners and pairs',
  chain: 'Chains',
  count: 'The mine count',
  odds: 'The best guess',

  lesson: 'Lesson',
  lessonIn: (idea) => `Lesson: ${idea}`,
  practise: 'Practise this',
  missed: 'What you miss most often',
} satisfies typeof ru;
