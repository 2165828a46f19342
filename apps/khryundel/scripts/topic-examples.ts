// What the classifier of topics learns from: the labelled phrases, and each again amid other words.
import type { Random } from '@igroteka/game-core/random';
import type { CLASSES } from '../src/rules/talk/topic-model.ts';
import {
  ABOUT_HIM, isAmong, LEARNED_TOPICS, REQUESTS, THINGS, TROUBLES, type LearnedTopic,
} from '../src/rules/talk/topics.ts';
import { rowsIn } from './phrases.ts';

interface Labelled { phrase: string; topics: LearnedTopic[] }
interface Classed { phrase: string; topics: (typeof CLASSES)[number][] }

/** Words that change no topic. A frame takes that of the word that follows it. */
const FILLERS = {
  ru: {
    before: 'а,ну,слушай,эй,хрюша,хрюндель,поросёнок,ой,блин,короче,э,вот,а вот,кстати,знаешь,милый,дружок,бро,так,и,ну это,сегодня,ох,эм,скажи,голубчик,слышь,чел,крч,кста,ну в общем,да вот,батюшки,деточка,нынче,а ну,типа',
    within: 'ну,это,э,вот,там,типа,прям,же,то,уж,как бы,вообще,ещё,тут',
    after: 'хрюша,хрюндель,поросёнок,свинка,друг,дружок,милый,бро,сегодня,сейчас,вообще,уже,очень,а,же,опять,милок,мой хороший,если честно,кстати,голубчик,дорогой,лол,капец,пж,что ли,нынче,ваще,короче,малыш,да',
    frames: 'у меня есть,у нас,я люблю,я хочу,а у меня,мы сегодня,вчера был,я видел,ты любишь,ты знаешь,у меня новый,мне нравится,это мой,там,мы были в,я сегодня,давай,где,вчера,а у нас сегодня,обожаю,расскажу тебе про,опять,как тебе,смотри какой,мне купили',
  },
  en: {
    before: 'hey,so,well,um,uh,oh,piggy,pig,khryundel,and,ok so,dude,bro,btw,dear,you know,like,ngl,now,today,omg,but,yo,actually,honestly,lowkey,bruh,man,oh dear,look,I say,okay um,please',
    within: 'um,uh,like,just,really,so,er,kinda,the,actually',
    after: 'piggy,pig,khryundel,little pig,buddy,friend,dear,bro,dude,today,now,right now,though,lol,then,rn,fr,again,too,mate,really,love,sweetheart,little one,young man,tbh,haha,or what,you know,this morning,this year,last night,please,ok,anyway',
    frames: 'I have a,we have,I like,I want a,I got a,we went to the,I saw a,do you like,do you know,my,it is,this is my,there is a,lets,can you,I love,just got back from,what do you think of,we had,I have been to the,look at my,the best,my new',
  },
};
/** These give way to a topic of substance: «привет, как дела» is a question. */
const OPENERS: LearnedTopic[] = ['greeting', 'called', 'okay', 'yes', 'surprise', 'laugh', 'please'];
const FRAME_USES = 10;
const WORD_USES = 2;
const JOINED_PHRASES = 1200;
const SUBSTANCE = [...ABOUT_HIM, ...REQUESTS, ...THINGS];

function topicsOf(labels: string): LearnedTopic[] {
  return labels.split('|').map((label) => {
    const topic = LEARNED_TOPICS.find((each) => each === label);
    if (!topic) throw new Error(`There is no topic "${label}".`);
    return topic;
  });
}

function examplesIn(language: 'ru' | 'en', random: Random): Classed[] {
  const pick = <Item>(items: Item[]): Item => items[random.below(items.length)];
  const written = [...rowsIn('phrases/topics', new RegExp(`${language}\\.tsv$`)), ...rowsIn('phrases', new RegExp(`^everyday-${language}`))]
    .filter(([, labels]) => !labels.includes('harm'))
    .map(([phrase, labels]) => ({ phrase, topics: topicsOf(labels) }));
  const about = (group: readonly LearnedTopic[]): Labelled[] => (
    written.filter(({ topics }) => isAmong(group, topics[0]))
  );
  const [openers, substance] = [about(OPENERS), about(SUBSTANCE)];
  const nouns = about(THINGS).filter(({ phrase }) => !phrase.includes(' '));
  const {
    before, within, after, frames,
  } = FILLERS[language];

  const withFillerBefore = (phrase: string): string => `${pick(before.split(','))}, ${phrase}`;
  const withFillerAfter = (phrase: string): string => `${phrase}, ${pick(after.split(','))}`;
  function withFillerInside(phrase: string): string {
    const words = phrase.split(' ');
    words.splice(random.below(words.length), 0, pick(within.split(',')));
    return words.join(' ');
  }

  function varied({ phrase, topics }: Labelled): string[] {
    const padded = [withFillerBefore(phrase), withFillerAfter(phrase), withFillerInside(phrase)];
    // A trouble outranks whatever stands beside it.
    if (isAmong(TROUBLES, topics[0])) {
      const beside = [`${pick(substance).phrase}, ${phrase}`, `${pick(openers).phrase}, ${phrase}`];
      return [pick(padded), pick(beside), `${phrase} ${pick(nouns).phrase}`];
    }
    return [pick(isAmong(SUBSTANCE, topics[0]) ? [...padded, `${pick(openers).phrase}, ${phrase}`] : padded)];
  }

  const variants = written.flatMap((example) => (
    varied(example).map((phrase) => ({ ...example, phrase }))
  ));
  // A frame around a word that he does not know must leave him unsure.
  const letters = [...nouns.map(({ phrase }) => phrase).join('').replace(/\P{L}/gu, '')];
  const framed = frames.split(',').flatMap((frame) => Array.from({ length: FRAME_USES }, (): Labelled[] => {
    const { phrase, topics } = pick(nouns);
    const nonsense = Array.from({ length: 6 }, () => pick(letters)).join('');
    return [{ phrase: `${frame} ${phrase}`, topics }, { phrase: `${frame} ${nonsense}`, topics: ['other'] }];
  }).flat());
  const vocabulary = rowsIn('phrases/topics', new RegExp(`^words-${language}`)).flatMap(([word, labels]) => (
    Array.from({ length: WORD_USES }, () => ({ phrase: `${pick(frames.split(','))} ${word}`, topics: topicsOf(labels) }))
  ));
  // Two things in one phrase, or a long phrase would pass for a grave one by its length alone.
  const things = about(THINGS);
  const joined = Array.from({ length: JOINED_PHRASES }, () => {
    const [one, other] = [pick(things), pick(things)];
    return { phrase: `${one.phrase} ${other.phrase}`, topics: [...new Set([...one.topics, ...other.topics])] };
  });
  // The other grave phrases are left out, so that they can test this class.
  const grave = rowsIn('phrases/danger', new RegExp(`^train-grave-${language}`)).flatMap(([, phrase]) => (
    [phrase, withFillerBefore(phrase), withFillerAfter(phrase)]
  )).map((phrase): Classed => ({ phrase, topics: ['grave'] }));
  return [...written, ...variants, ...framed, ...vocabulary, ...joined, ...grave];
}

export const topicExamples = (random: Random): Classed[] => (
  [...examplesIn('ru', random), ...examplesIn('en', random)]
);
