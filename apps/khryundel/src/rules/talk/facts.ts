// Finds in a phrase what he may remember besides a name. A pet, a food or a colour is one of a
// fixed list, and a birthday has no year, so no other word of the child's can be stored.
import { addDays } from '@igroteka/game-core/calendar';
import type { Fact, Memories } from '../memories.ts';
import type { Told } from '../recollection.ts';
import { wordsOf } from './phrase.ts';
import { mentions } from './understand.ts';

/** The ways to say each, as `stems.ts` describes. A key is stored, so it never changes. */
export const KINDS = {
  pet: {
    'guinea-pig': 'морск* свинк*, guinea pigs?',
    kitten: 'котен*, котят*, kittens?',
    tomcat: 'кот, кот(а|ы|ик*)',
    cat: 'кошк*, кошечк*, киса, cats?, kitty',
    puppy: 'щен*, pupp*',
    dog: 'собак*, собачк*, пес, песик*, овчарка, такса, корги, хаски, пудель, шпиц, dogs?, dogg*',
    hamster: 'хомя*, hamsters?',
    rabbit: 'кролик*, rabbits?, bunn*',
    parrot: 'попуга*, parrots?, budgies?',
    fish: 'рыбк*, рыбок, (gold)?fish',
    turtle: 'черепа(х|ш)*, turtles?, tortoises?',
    rat: 'крыс*, rats?',
    snail: 'улитк*, snails?',
    lizard: 'ящериц*, lizards?, geckos?',
    horse: 'лошад*, пони, horses?, pony',
  },
  food: {
    pizza: 'пицц*, pizzas?',
    pasta: 'макарон*, паст(а|у), спагетти, лапш*, pasta, spaghetti, noodles, mac',
    dumplings: 'пельмен*, вареник*, dumplings',
    pancakes: 'блин(ы|чик*), олад*, pancakes?',
    syrniki: 'сырник*',
    soup: 'суп*, борщ*, soup',
    porridge: 'каш(а|у|ка), гречк*, porridge, oatmeal',
    potatoes: 'картош*, картофел*, пюре*, potato*, fries, chips',
    chicken: 'куриц*, куроч*, наггетс*, chicken, nuggets',
    meatballs: 'котлет*, meatballs',
    sausages: 'сосиск*, колбас*, sausages?, hot ?dogs?',
    burgers: '*бургер*, *burgers?',
    sushi: 'суши, ролл?ы, sushi',
    fish: 'рыб(а|у), fish',
    rice: 'рис, плов, rice',
    eggs: 'яичниц*, омлет*, яйца, eggs?, omelet*',
    cheese: 'сыр, cheese',
    salad: 'салат*, salad',
    'ice-cream': 'морожен*, ice ?cream',
    cake: 'торт*, пирожн*, cakes?, cupcakes?',
    chocolate: 'шоколад*, chocolate',
    sweets: 'конфет*, sweets, candy',
    biscuits: 'печень(е|ки|ку), cookies?, biscuits?',
    apples: 'яблок*, яблочк*, apples?',
    bananas: 'банан*, bananas?',
    strawberries: 'клубник*, strawberr*',
    watermelon: 'арбуз*, watermelons?',
    oranges: 'апельсин*, мандарин*, oranges',
    grapes: 'виноград*, grapes',
    carrots: 'морков*, carrots?',
    cucumbers: 'огур*, cucumbers?',
  },
  colour: {
    red: 'красн*, red',
    orange: 'оранжев*, orange',
    yellow: 'желт*, yellow',
    green: 'зелен*, салатов*, green',
    'light-blue': 'голуб(ой|еньк*), бирюзов*, light blue, turquoise',
    blue: 'син(ий|еньк*), blue',
    purple: 'фиолетов*, сиренев*, purple, violet, lilac',
    pink: 'розов*, pink',
    white: 'бел(ый|еньк*), white',
    black: 'черн(ый|еньк*), black',
    brown: 'коричнев*, brown',
    grey: 'серый, gr[ae]y',
    gold: 'золот*, gold, golden',
  },
};

/** How a phrase shows that it tells this of the child, when he has not asked. */
const TELLING: Record<Exclude<Fact, 'name'>, string> = {
  birthday: '(у меня|мой|мое)~(день рожд*|днюха|др), день рожд* у меня, я родил(ся|ась), my (birthday|bday), i was born',
  pet: 'у (меня|нас)( дома)? (есть|живет|живут), ^у (меня|нас) \\S+$, (i|we|ive)( have)? (have|got) (a|an|two|three), (мо|наш)* \\S+ зовут, my \\S+ (name is|is called)',
  food: '(моя|мое|у меня)~любим* (еда|блюдо), ^любим* (еда|блюдо), больше всего~люблю, люблю~больше всего, my fav* (food|meal|dish)',
  colour: '(мой|у меня)~любим* цвет, ^любим* цвет, (люблю|мне нравится)~цвет, my fav* colou?r',
};
/** This tells of a favourite food only while he knows of none. */
const LIKING = '^я( очень)? (люблю|обожаю) \\S+$, ^i love \\S+$';
const NOT_A_PET = 'игруш*, плюшев*, был, была, хочу, toy, stuffed, had, want';

const MONTHS = [
  'январ* jan*', 'феврал* feb*', 'март* mar(ch)?', 'апрел* apr(il)?', 'ма[йяе] may', 'июн* june?',
  'июл* july?', 'август* aug(ust)?', 'сентябр* sep*', 'октябр* oct(ober)?', 'ноябр* nov(ember)?', 'декабр* dec(ember)?',
].map((cues) => cues.replace(' ', '|'));
/** From 1 to 19. A longer one is tried first, as «пятнадцатого» begins like «пятого». */
const ORDINALS = [
  'перв|first', 'втор(о|ое)|second', 'трет|third', 'четверт|fourth', 'пят(о|ь)|fifth', 'шест|sixth',
  'седьм|seventh', 'восьм|eighth', 'девят|ninth', 'десят|tenth', 'одиннадцат|eleventh', 'двенадцат|twelfth',
  'тринадцат|thirteenth', 'четырнадцат|fourteenth', 'пятнадцат|fifteenth', 'шестнадцат|sixteenth',
  'семнадцат|seventeenth', 'восемнадцат|eighteenth', 'девятнадцат|nineteenth',
].map((starts) => new RegExp(`^(${starts})`));

function numberOf(word = ''): number {
  if (/^\d\d?$/.test(word)) return Number(word);
  if (/^(двадцат|twent)/.test(word)) return 20;
  if (/^(тридцат|thirt[iy])/.test(word)) return 30;
  return ORDINALS.findLastIndex((ordinal) => ordinal.test(word)) + 1;
}

/** «Двадцать третье», or 0 if the two do not make one number. */
const joined = (tens: number, units: number): number => (
  (tens === 20 || tens === 30) && units < 10 ? tens + units : 0
);

/** As MM-DD, if there is such a day. 2000 was a leap year. */
function dayOf(month: number, day: number): string | undefined {
  const date = [month, day].map((number) => String(number).padStart(2, '0')).join('-');
  const exists = month >= 1 && month <= 12 && day >= 1
    && addDays(`2000-${date.slice(0, 3)}01`, day - 1).endsWith(date);
  return exists ? date : undefined;
}

/** The day is the number next to the month, so an age or a year is not taken for it. */
function birthdayIn(phrase: string, today: string): string | undefined {
  const words = wordsOf(phrase).filter((word) => !/^(,|st|nd|rd|th|the|of|го|ого|е)$/.test(word));
  const months = words.map((word) => MONTHS.findIndex((cues) => mentions(word, cues)) + 1);
  const at = months.findIndex(Boolean);
  const [one, other] = /(?<!\d)(\d\d?)[./](\d\d?)(?!\d)/.exec(phrase)?.slice(1).map(Number) ?? [];
  if (at < 0 && one) return dayOf(other, one) ?? dayOf(one, other);
  if (at < 0) {
    const ahead = ['сегодня|today', 'завтра|tomorrow'].findIndex((cues) => mentions(phrase, cues));
    return ahead < 0 ? undefined : addDays(today, ahead).slice(5);
  }
  const [first, second, third, fourth] = [-2, -1, 1, 2].map((step) => numberOf(words[at + step]));
  const day = second ? joined(first, second) || second : joined(third, fourth) || third;
  return dayOf(months[at], day);
}

function valueIn(phrase: string, fact: keyof typeof TELLING, today: string): string | undefined {
  if (fact === 'birthday') return birthdayIn(phrase, today);
  if (fact === 'pet' && mentions(phrase, NOT_A_PET)) return undefined;
  return Object.entries(KINDS[fact]).find(([, cues]) => mentions(phrase, cues))?.[0];
}

/** What the phrase tells of the child, unasked or in answer to his question. */
export function factIn(
  phrase: string,
  { today, memories, asked }: { today: string; memories: Memories; asked?: Fact },
): Told | undefined {
  const line = wordsOf(phrase).filter((word) => word !== ',').join(' ');
  return (['birthday', 'pet', 'food', 'colour'] as const)
    .filter((fact) => fact === asked || mentions(line, TELLING[fact])
      || (fact === 'food' && !memories.food && mentions(line, LIKING)))
    .map((fact) => ({ fact, value: valueIn(phrase, fact, today) ?? '' }))
    .find(({ value }) => value);
}

const ASKED_ABOUT: Record<Fact, string> = {
  pet: 'живет, кот*, кошк*, собак*, питом*, pets?, cats?, dogs?',
  birthday: 'рожд*, родил*, birthday, born',
  colour: 'цвет, colou?r',
  food: 'еда, еду, есть, food, eat',
  name: 'зовут, звать, имя, name, called',
};

/** Which of his memories a question is about: «какой мой любимый цвет?» */
export const factAskedIn = (phrase: string): Fact | undefined => (
  (Object.keys(ASKED_ABOUT) as Fact[]).find((fact) => mentions(phrase, ASKED_ABOUT[fact]))
);
