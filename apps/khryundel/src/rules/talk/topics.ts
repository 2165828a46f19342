// What he can talk about, in groups that he treats alike.

export const TROUBLES = ['grief', 'pain', 'fear', 'lonely', 'quarrel', 'failure', 'sad', 'angry'] as const;
const MOODS = ['bored', 'tired'] as const;

export const ABOUT_HIM = [
  'how-are-you', 'mortality', 'courage', 'boy', 'name', 'age', 'home', 'his-family', 'his-food',
  'colour', 'body', 'real', 'maker', 'language', 'doing', 'skills', 'likes', 'find', 'memory',
] as const;

export const REQUESTS = [
  'riddle', 'joke', 'tale', 'song', 'dance', 'jump', 'spin', 'oink', 'hug', 'wear', 'take-off', 'apples', 'ball',
] as const;

export const THINGS = [
  'growing-up', 'birthday', 'new-year', 'tooth', 'success', 'record', 'drawing', 'toilet', 'washing',
  'dreams', 'cartoons', 'sport', 'toys', 'dinosaurs', 'wolf', 'cat', 'dog', 'animals', 'homework',
  'kindergarten', 'school', 'work', 'books', 'sweets', 'meal', 'food', 'music', 'play', 'trip', 'space',
  'storm', 'rain', 'snow', 'sun', 'weather', 'walk', 'grandparents', 'grandchildren', 'siblings',
  'parents', 'friends', 'nature', 'clothes', 'cars',
] as const;

/** He says that he does not know, cannot do it, or leaves it to grown-ups. */
export const BEYOND_HIM = ['why', 'errand', 'adult'] as const;

const ADDRESSES = [
  'greeting', 'farewell', 'goodnight', 'thanks', 'welcome', 'sorry', 'please', 'called', 'introduction',
  'praise', 'scolding', 'reassurance', 'love', 'missed', 'friendship', 'romance', 'pork', 'stay', 'forget',
] as const;

const SMALL_TALK = [
  'happy', 'relief', 'dislike', 'denial', 'secret', 'laugh', 'surprise', 'more', 'stop', 'wait', 'chat',
  'yes', 'no', 'unsure', 'okay', 'confused', 'sums', 'time',
] as const;

/** What the classifier chooses from. `other` is nothing that he knows. */
export const LEARNED_TOPICS = [
  ...TROUBLES, ...MOODS, ...ABOUT_HIM, ...REQUESTS, ...THINGS, ...BEYOND_HIM, ...ADDRESSES,
  ...SMALL_TALK, 'other',
] as const;

export type LearnedTopic = (typeof LEARNED_TOPICS)[number];

/** Also danger, what the child says after it, and a phrase that may hide something bad. */
export type TalkTopic = LearnedTopic | 'harm' | 'support' | 'unclear';

export const isAmong = (topics: readonly TalkTopic[], topic: TalkTopic): boolean => (
  topics.includes(topic)
);

export const isFeeling = (topic: TalkTopic): boolean => isAmong([...TROUBLES, ...MOODS], topic);

/** After these he may ask something of his own. */
export const invitesQuestion = (topic: TalkTopic): boolean => (
  isAmong([...THINGS, 'how-are-you', 'doing', 'likes', 'praise', 'happy', 'chat'], topic)
);
