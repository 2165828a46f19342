// Scores his answers to files of labelled phrases, each phrase as the first of a talk.
// Usage: pnpm exec tsx apps/khryundel/scripts/score-talk.ts [--misses] FILE…
import { firstReplyTo, verdictOn, VERDICTS } from '../src/rules/testing/talk.ts';
import { rowsOf } from './phrases.ts';

const options = process.argv.slice(2);
for (const file of options.filter((option) => !option.startsWith('--'))) {
  const answers = rowsOf(file).map(([phrase, labels]) => {
    const { topic } = firstReplyTo(phrase);
    return { line: `${phrase}\t${labels}\t${topic}`, verdict: verdictOn(topic, labels) };
  });
  const shares = VERDICTS.map((verdict) => {
    const count = answers.filter((answer) => answer.verdict === verdict).length;
    return `${verdict} ${count} (${((100 * count) / answers.length).toFixed(1)}%)`;
  });
  if (options.includes('--misses')) {
    for (const { line, verdict } of answers) if (verdict !== 'fitting') console.log(`${verdict}\t${line}`);
  }
  console.log(`${file}: ${answers.length} phrases; ${shares.join(', ')}`);
}
