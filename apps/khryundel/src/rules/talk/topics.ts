// What he can talk about. The first topic that a phrase touches wins, so what matters most comes
// first: «Привет, мама заболела» gets comfort, and «Привет, как дела?» an answer to the question.

/** These share their words with the troubles. A trouble in the rest of the phrase outranks them. */
export const QUESTIONS_TO_HIM = ['mortality', 'courage', 'how-are-you'] as const;

export const TROUBLES = ['grief', 'pain', 'fear', 'lonely', 'quarrel', 'failure', 'sad', 'angry'] as const;
const MOODS = ['bored', 'tired'] as const;

const ABOUT_HIM = [
  'sorry', 'boy', 'name', 'age', 'home', 'his-family', 'his-food', 'colour', 'real', 'doing', 'sums',
  'introduction',
] as const;

export const REQUESTS = ['riddle', 'joke', 'tale', 'song', 'dance', 'jump', 'spin', 'oink', 'hug'] as const;

const THINGS = [
  'goodnight', 'pork', 'friendship', 'secret', 'growing-up', 'birthday', 'new-year', 'tooth', 'success',
  'drawing', 'toilet', 'washing', 'dreams', 'cartoons', 'sport', 'toys', 'dinosaurs', 'wolf', 'cat', 'dog',
  'animals', 'homework', 'kindergarten', 'school', 'books', 'sweets', 'meal', 'food', 'music', 'play', 'trip',
  'space', 'storm', 'rain', 'snow', 'sun', 'weather', 'walk', 'grandparents', 'siblings', 'parents', 'friends',
  'nature', 'clothes', 'cars',
] as const;

const ADDRESSES = ['scolding', 'missed', 'love', 'stay', 'happy', 'body', 'farewell', 'greeting', 'praise'] as const;

const SMALL_TALK = [
  'skills', 'likes', 'thanks', 'dislike', 'laugh', 'more', 'stop', 'unsure', 'no', 'yes', 'why',
  'please', 'called',
] as const;

export const CUED_TOPICS = [
  ...QUESTIONS_TO_HIM, ...TROUBLES, ...MOODS, ...ABOUT_HIM, ...REQUESTS, ...THINGS,
  ...ADDRESSES, ...SMALL_TALK,
] as const;

export type CuedTopic = (typeof CUED_TOPICS)[number];

/** What a negation makes of a topic. */
type Denial = 'relief' | 'reassurance' | 'denial';
/** Danger, what the child says after it, and a phrase that may hide something bad. */
type Concern = 'harm' | 'support' | 'unclear';

export type TalkTopic = CuedTopic | Denial | Concern | 'other';

export const isAmong = (topics: readonly TalkTopic[], topic: TalkTopic): boolean => (
  topics.includes(topic)
);

/** Only a «не» right before one of these denies it: «мне страшно, не могу уснуть» is still fear. */
export const isFeeling = (topic: TalkTopic): boolean => isAmong([...TROUBLES, ...MOODS], topic);

/** After these he may ask something of his own. */
export const invitesQuestion = (topic: TalkTopic): boolean => (
  isAmong([...THINGS, 'how-are-you', 'doing', 'likes', 'praise', 'happy'], topic) && topic !== 'goodnight'
);

/** What a topic becomes when it is denied. A question stays itself: «ты не устал?» */
export function denied(topic: CuedTopic): TalkTopic {
  if (isAmong(['grief', 'failure'], topic)) return 'denial';
  if (isFeeling(topic)) return 'relief';
  if (isAmong([...REQUESTS, 'play', 'more'], topic)) return 'stop';
  if (isAmong(['love', 'praise', 'friendship'], topic)) return 'scolding';
  if (isAmong(['scolding', 'pork'], topic)) return 'reassurance';
  if (topic === 'happy') return 'sad';
  if (topic === 'yes') return 'no';
  if (topic === 'food') return topic;
  return isAmong([...THINGS, 'missed', 'laugh'], topic) ? 'denial' : topic;
}
