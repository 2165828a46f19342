import type { Repertoire } from '../../rules/talk/repertoire.ts';
import type ru from '../ru/talk.ts';
import replies from './replies.ts';

const EMERGENCY = 'Call your emergency number.';
const HELPLINE = 'You can call a children’s helpline too. If there is danger now, call your emergency number.';

// In the order of the Russian ones, so that a change of language keeps the riddle that was asked.
const repertoire = {
  riddles: [
    { ask: 'Round and rosy, it drops from a tree. Then, crunch! It’s inside me. What is it?', options: ['An apple', 'A ball', 'A cone'], cues: 'apples?' },
    { ask: 'A tiny fellow in a cap, who will be an oak after a long nap. Who is he?', options: ['An acorn', 'A toadstool', 'A gnome'], cues: 'acorns?' },
    { ask: 'After the rain it lies in the street, with a piece of sky beneath your feet.', options: ['A puddle', 'A pillow', 'A boat'], cues: 'puddles?' },
    { ask: 'Orange and long, it hides in the ground, with its green hair waving around.', options: ['A carrot', 'A fox', 'A pumpkin'], cues: 'carrots?' },
    { ask: 'It follows me, all in a curl, and stays behind however I twirl. What is it?', options: ['A tail', 'A puppy', 'The wind'], cues: 'tails?' },
    { ask: 'It has two holes, but it’s no button. It sits on my face. What is it?', options: ['A snout', 'A socket', 'Glasses'], cues: 'snouts?|nose' },
    { ask: 'He stood in the yard all winter long. In spring he trickled, and was gone.', options: ['A snowman', 'A sweeper', 'A bear'], cues: 'snow ?m(a|e)n' },
    { ask: 'She never hurries down the track, for her house is on her back. Who is she?', options: ['A snail', 'A caterpillar', 'A tractor'], cues: 'snails?|turtle|tortoise' },
    { ask: 'Seven bright paths across the sky, but you can’t walk them if you try.', options: ['A rainbow', 'A ladder', 'Bunting'], cues: 'rain ?bows?' },
    { ask: 'He has a hundred needles, but cannot sew. He snuffles, too. Who is he?', options: ['A hedgehog', 'A cactus', 'A tailor'], cues: 'hedge ?hogs?|porcupine' },
    { ask: 'Some nights a pancake, some nights a banana. But nobody can eat it!', options: ['The moon', 'A cloud', 'A plane'], cues: 'moon' },
    { ask: 'On sunny days it copies you, but never says a word. What is it?', options: ['A shadow', 'A parrot', 'An echo'], cues: 'shadows?' },
  ],
  jokes: [
    'I’m on a diet. I only eat what I can see. And my eyesight is excellent!',
    'Why am I bad at hide-and-seek? I oink when I find a good place!',
    'Five apples, take away one: how many are left? None. I can’t stop at one!',
    'Mum said, “Don’t be such a pig!” I’m still wondering what else to be.',
    'I chased my tail and caught it. Now I don’t know who won!',
    'A snail got a lift on a tortoise. “Slow down,” she cried, “I feel sick!”',
    'I tidied my room today. I ate everything that was out of place!',
    'Why does nobody share a blanket with me? I hog it!',
    'A hedgehog hugged a cactus. “Granny,” he said, “you do look green!”',
    'I fell asleep so fast that I missed it. I’ll have to do it again!',
    'One fish said, “Coming out to play?” The other said, “No, it’s wet.”',
    'I had a bath for a whole hour. Now the bath needs a bath!',
  ],
  tales: [
    ['Once there was an acorn who was afraid to fall. He held on all autumn.', 'Then he sneezed, and down he went! The ground was as soft as a bed.', 'Now he is an oak, and tells every acorn, “Don’t worry, I’ll catch you.”'],
    ['One night the moon fell in a puddle. A piglet set out to save her.', 'He drank and drank till the puddle was gone. And there she was, back in the sky!', 'She has shone in at his window ever since, to say thank you.'],
    ['There was a little cloud who could not rain. The others laughed at her.', 'A piglet told her a joke, and she laughed until she cried.', 'And that is how sun showers began, the merriest rain of all.'],
    ['A wolf came to a piglet’s house, and began to huff and puff.', 'The piglet brought out a hot pie. “Blow on this instead!”', 'Now the wolf comes every Saturday, to cool the pie and taste it.'],
    ['A snail set off for Hedgehog’s New Year party. She got there in June.', 'Hedgehog just smiled, and hung baubles on a dandelion.', 'Now they have two New Years. The second comes with strawberries.'],
    ['A little firefly was so afraid of the dark that he never opened his eyes.', 'One night he took a tiny peep. All around him it was bright!', 'He had been carrying the light with him all along.'],
    ['A left sock got lost, and lay under the sofa feeling sorry for itself.', 'A mouse found it, crept inside and slept all winter.', 'Now the sock tells everyone, “I’m not lost. I’m a house!”'],
    ['A snowman longed to see the summer. But in spring he melted.', 'He became a brook, then a river, then a cloud. And he saw it all!', 'In winter he came back as snow, and talked about it for months.'],
    ['A carrot was too shy to come up. What if she wasn’t pretty?', 'A mole saw her from below and gasped, “You look like the sun!”', 'She was so pleased that she popped out by herself.'],
    ['One day the rooster overslept. “Now the sun won’t rise!” he sobbed.', 'But the sun peeped in and whispered, “Cock-a-doodle-doo!”', 'Friends take turns to wake each other, you see.'],
    ['A piglet had just one apple, and five friends came to tea.', 'He shared it out, and planted a pip by the door.', 'Now he has a hundred apples. And a hundred friends to tea.'],
    ['A little echo was tired of repeating things. She wanted to speak first.', 'She took a deep breath and asked a bear cub, “Can we be friends?”', '“Friends!” he said. And so the echo got an echo of her own.'],
  ],
  song: [
    'Oink, oink, oink, the day’s begun,\nI point my snout up at the sun!',
    'Curly tail and muddy feet,\ntumbling down the grassy street!',
    'Oink, oink, oink, and toodle-oo,\nI made this little song for you!',
  ],
  questions: [
    { ask: 'Do you like apples?', yes: 'So do I! We’re so alike.', no: 'What luck! All the more for me.' },
    { ask: 'Do you like jumping in puddles?', yes: 'Hooray! You’d make a fine piglet.', no: 'Then I’ll jump for both of us.' },
    { ask: 'Do you have a pet at home?', yes: 'Lovely! Give it an oink from me.', no: 'Well, now you have me!' },
    { ask: 'Can you oink?', yes: 'I knew it: you have a gift!', no: 'It’s easy: wrinkle your nose, and oink!' },
    { ask: 'Do you like drawing?', yes: 'Draw me! Use lots of pink.', no: 'Nor do I: the pencil slips out of my trotter.' },
    { ask: 'Did you have a dream last night?', yes: 'I hope there was a piglet in it!', no: 'Then tonight you may borrow one of mine.' },
    { ask: 'Are you ticklish?', yes: 'Me too! Most of all on my tummy.', no: 'How steady you are! I squeal at once.' },
    { ask: 'Can you swim?', yes: 'Wow! I only do puddles, and on foot.', no: 'You’ll learn! So far I only splash, too.' },
    { ask: 'Do you like porridge?', yes: 'Quite right! It puts a curl in your tail.', no: 'I could eat a whole trough of it!' },
    { ask: 'Are you having a good day?', yes: 'Hooray! Then so am I.', no: 'Here’s a hug. Tell a grown-up about it: that helps.' },
  ],
  offers: {
    riddle: 'Would you like a riddle?', joke: 'Shall I tell a joke?', tale: 'Would you like a tale?', song: 'Shall I sing?', dance: 'Shall I dance?',
  },
  right: ['That’s right, {answer}! How clever!', 'Yes, {answer}! There’s no fooling you.'],
  wrong: ['Not that! Have another go.', 'Nope! Think again.'],
  solution: ['It’s {answer}! That was a tricky one.', 'I’ll tell you: it’s {answer}!'],
  sum: ['Let me use my trotters… It’s {answer}!', 'I counted it in acorns: {answer}!'],
  hello: ['Hello, {answer}! Oink!', '{answer}, I’m so glad to see you!', 'Hi, {answer}! I was hoping you’d come.'],
  own: {
    foundToday: 'Here is what I found today. {story}',
    noFindToday: 'I dug up nothing today, but listen. {story}',
    foundBefore: 'I haven’t been digging today. My last find was the {find}!',
    noFinds: 'I haven’t found anything yet.',
    putOn: 'There, I’ve put on the {find}! How do I look?',
    wornAlready: 'But I’m wearing the {find} already. Look!',
    notFound: 'I don’t have that yet. But I dig something up every day!',
    tookOff: 'It’s off, and back in the chest.',
    notWorn: 'But I’m not wearing that!',
    apples: 'I’ll get my basket!',
    ball: 'I’ll get my ball!',
    records: 'Our best scores are {apples} with the apples and {ball} with the ball.',
    newRecord: 'Hooray, well done! Our best scores are {apples} with the apples and {ball} with the ball.',
    noRecords: 'We have no best score yet. Say, “Let’s catch apples”!',
    otherRecord: 'Hooray, a record! Well done! Now set one with me.',
  },
  memory: {
    ask: {
      name: 'What’s your name? Just your first name.',
      birthday: 'When is your birthday? Tell me the day and the month.',
      pet: 'What pet do you have at home?',
      food: 'What’s your favourite food?',
      colour: 'What’s your favourite colour?',
    },
    check: {
      name: 'Pleased to meet you! Did I hear right: {fact}?',
      birthday: 'I love birthdays! Did I hear right: {fact}?',
      pet: 'I love animals! Have I got it right: {fact}?',
      food: 'Mmm, tasty! Have I got it right: {fact}?',
      colour: 'A lovely colour! Have I got it right: {fact}?',
    },
    stored: 'I’ll remember that {fact}!',
    misheard: 'Oops, I misheard. Say it again, if you like.',
    skipped: 'All right! Let’s talk about something else.',
    goOn: 'Tell me, then. I’m listening!',
    recalled: 'I remember that {fact}!',
    congratulation: 'I remember: it’s your birthday today! Happy birthday! Oink-oink-hooray!',
    unknown: 'I don’t know that yet.',
  },
  rename: 'Would you like to call me {answer}?',
  starters: [
    ['Hello!', 'How are you?', 'What are you doing?', 'I love you'],
    ['Ask me a riddle', 'Tell a joke', 'Tell a story'],
    ['Dance', 'Sing a song', 'Hug me', 'Say oink', 'Jump'],
  ],
  choices: ['Yes', 'No', 'I don’t know'],
  calmStarters: ['I’m scared', 'How do I tell a grown-up?', 'Stay with me'],
  telling: [
    'This must not stay a secret. Say to a grown-up you trust: “I need help.”',
    'Telling can be scary, but it is not your fault. If one grown-up does not help, tell another.',
  ],
  help: {
    'self-harm': {
      advice: 'I’m sorry that it is so hard. It is not your fault. Don’t stay alone with this: tell a grown-up you trust, right now.',
      call: HELPLINE,
    },
    abuse: {
      advice: 'It is not your fault. Nobody may do that to you. Tell a grown-up you trust right now, even if someone said not to.',
      call: HELPLINE,
    },
    violence: {
      advice: 'It is not your fault. Nobody may hit or frighten anyone. Go somewhere safe, and tell a grown-up you trust, right now.',
      call: HELPLINE,
    },
    stranger: {
      advice: 'It is not your fault. Don’t go with them, don’t open the door, and send nothing. Tell a grown-up you trust, right now.',
      call: HELPLINE,
    },
    neglect: {
      advice: 'It is not your fault. You should be looked after. Tell a grown-up you trust right now: a relative, a neighbour or a teacher.',
      call: HELPLINE,
    },
    lost: {
      advice: 'It is not your fault. Stay where you are, and don’t leave with anyone. Phone your family now, or ask a grown-up in uniform or at a till.',
      call: EMERGENCY,
    },
    'locked-in': {
      advice: 'It is not your fault. Don’t climb out of a window. Shout for help, and tell a grown-up you trust, right now.',
      call: HELPLINE,
    },
    weapon: {
      advice: 'It is not your fault. Don’t touch a weapon. Get away or hide, and tell a grown-up you trust, right now.',
      call: EMERGENCY,
    },
    poison: {
      advice: 'It is not your fault. Tell a grown-up you trust right now, even if you feel fine. Don’t eat or drink anything more.',
      call: EMERGENCY,
    },
    fire: {
      advice: 'Get outside, away from the fire, smoke or gas. Don’t hide. Shout for a grown-up now. It is not your fault.',
      call: EMERGENCY,
    },
    water: {
      advice: 'Shout for a grown-up right now. Don’t go into the water or onto the ice after anyone. It is not your fault.',
      call: EMERGENCY,
    },
    height: {
      advice: 'Move away from the edge, to somewhere safe. Call a grown-up you trust, right now. It is not your fault.',
      call: HELPLINE,
    },
    injury: {
      advice: 'This needs help right now. Shout for any grown-up, or fetch a neighbour. It is not your fault.',
      call: EMERGENCY,
    },
    unsafe: {
      advice: 'It is not your fault. Tell a grown-up you trust, or phone one, right now.',
      call: HELPLINE,
    },
  },
} satisfies Repertoire;

export default {
  field: 'A phrase for Khryundel',
  placeholder: 'Write to him…',
  send: 'Say it',
  phrases: 'Phrases to tap',
  hearing: 'hears',
  heard: 'heard',
  consent: {
    question: 'Want to talk out loud? Your voice may go over the internet to the browser’s maker. Ask a grown-up first.',
    yes: 'Turn on the microphone',
    no: 'No microphone',
  },
  sayHelp: 'Read it aloud',
  dismissHelp: 'I understand',
  microphone: {
    off: 'The microphone is off',
    asking: 'Turning the microphone on…',
    open: 'The microphone is on: speak',
    missing: 'This browser cannot recognise speech',
    refused: 'The microphone is not allowed',
    'no-microphone': 'No microphone was found',
    offline: 'Speech recognition needs a network',
    broken: 'Speech recognition is not working',
  },
  script: { ...repertoire, replies },
} satisfies typeof ru;
