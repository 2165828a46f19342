// His answers about his own things: finds, clothes, games and best scores.
import {
  findsOf, isGarment, latestSurprise, type Garment,
} from '../finds.ts';
import type { Keepsakes } from '../keepsakes.ts';
import type { Repertoire, Reply } from './repertoire.ts';
import type { TalkTopic } from './topics.ts';
import { mentions } from './understand.ts';

const GARMENTS: Record<Garment, string> = {
  daisy: 'ромашк*, цвето(к|чек), daisy, flower',
  'paper-hat': 'треуголк*, шляп*, шапк*, hat',
  crown: 'корон*, crown',
  boots: 'сапо*, обуйся, разуйся, boots, wellies, shoes',
  glasses: 'очки, очочки, *glasses',
  bow: 'бант*, bow',
  medal: 'медал*, medal',
  cape: 'плащ*, cape, cloak',
};
const ANYTHING = 'что нибудь, что то, *денься, наряди*, оденем, something, anything, dress*, outfit';

type Line = keyof Repertoire['own'];

function aboutFind(kept: Keepsakes, today: string): [Line, Partial<Reply>?] {
  const surprise = kept.visits.at(-1) === today ? latestSurprise(kept) : undefined;
  if (surprise) return [surprise.kind === 'find' ? 'foundToday' : 'noFindToday', { surprise }];
  const id = findsOf(kept).at(-1);
  return id ? ['foundBefore', { surprise: { kind: 'find', id } }] : ['noFinds'];
}

function aboutClothes(phrase: string, kept: Keepsakes, puts: boolean): [Line, Partial<Reply>?] {
  const buried = kept.unshownOn ? latestSurprise(kept) : undefined;
  const found = findsOf(kept).filter(isGarment)
    .filter((garment) => buried?.kind !== 'find' || buried.id !== garment);
  const worn = found.filter((garment) => kept.worn.includes(garment));
  const named = (Object.keys(GARMENTS) as Garment[]).find((id) => mentions(phrase, GARMENTS[id]));
  if (!puts) {
    const garment = named ?? worn.at(-1);
    return garment && worn.includes(garment) ? ['tookOff', { clothes: { garment, puts } }] : ['notWorn'];
  }
  const any = found.find((each) => !worn.includes(each)) ?? found.at(0);
  const garment = named ?? (mentions(phrase, ANYTHING) ? any : undefined);
  if (!garment || !found.includes(garment)) return ['notFound'];
  const surprise = { kind: 'find', id: garment } as const;
  return worn.includes(garment) ? ['wornAlready', { surprise }] : ['putOn', { surprise, clothes: { garment, puts } }];
}

/** The reply, if the topic is one of his own things. */
export function aboutOwnThings(
  topic: TalkTopic,
  phrase: string,
  { kept, today }: { kept: Keepsakes; today: string },
): Reply | undefined {
  const reply = (line: Line, more?: Partial<Reply>): Reply => ({
    ...more,
    topic,
    parts: ({ own }) => [own[line].replace(/\{(ball|apples)\}/g, (_, game: 'ball' | 'apples') => String(kept.best[game]))],
  });
  switch (topic) {
    case 'find': return reply(...aboutFind(kept, today));
    case 'wear': case 'take-off': return reply(...aboutClothes(phrase, kept, topic === 'wear'));
    case 'apples': case 'ball': return reply(topic, { game: topic });
    case 'record': {
      const isQuestion = mentions(phrase, 'какой, сколько, покажи, what*, how, show');
      if (kept.best.ball + kept.best.apples === 0) return reply(isQuestion ? 'noRecords' : 'otherRecord');
      return reply(isQuestion ? 'records' : 'newRecord');
    }
    default: return undefined;
  }
}
