import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/finds.ts';

export default {
  finds: {
    horseshoe: { name: 'Horseshoe', line: 'I dug up a horseshoe! Let’s hang it up for luck.', dream: 'I dreamt that a pony came for her shoe and gave me a ride.' },
    daisy: { name: 'Daisy', line: 'A daisy! I counted the petals, and you love me.', dream: 'I dreamt of a whole field of daisies. I sneezed till morning!' },
    pipe: { name: 'Pipe', line: 'A pipe! Now I can oink in tune.', dream: 'In my dream I played the pipe, and the carrots danced.' },
    boat: { name: 'Boat', line: 'A boat! It sailed here from the Great Puddle.', dream: 'I dreamt that you and I sailed my boat across the sea.' },
    'paper-hat': { name: 'Paper hat', line: 'A paper hat! Call me Captain.', dream: 'I dreamt that I was a captain and found Porridge Island.' },
    bubbles: { name: 'Bubbles', line: 'Soap bubbles! They taste bad, but they look lovely.', dream: 'I dreamt that I was flying inside a bubble.' },
    flags: { name: 'Bunting', line: 'Bunting! Now every day is a party.', dream: 'In my dream the flags turned into butterflies.' },
    boots: { name: 'Boots', line: 'Boots! Look out, puddles!', dream: 'I dreamt that my boots went for a walk without me.' },
    drum: { name: 'Drum', line: 'A drum! It’s even louder than my tummy.', dream: 'In my dream I drummed, and the thunder sang along.' },
    snail: { name: 'Snail', line: 'This is Dozy the snail. May she stay with us?', dream: 'I dreamt that I raced Dozy. She won!' },
    glasses: { name: 'Glasses', line: 'Glasses! They make me clever, and apples bigger.', dream: 'I dreamt that I was teaching a wolf to oink.' },
    balloon: { name: 'Balloon', line: 'A balloon! Who says pigs can’t fly?', dream: 'I dreamt that I flew up to a cloud. It was sweet!' },
    star: { name: 'Star', line: 'A star fell in the night. Let it shine in our window.', dream: 'In my dream the star took me to meet the Moon.' },
    bow: { name: 'Bow', line: 'A bow! My tail has always wanted one.', dream: 'I dreamt that I caught my tail at last.' },
    top: { name: 'Spinning top', line: 'A spinning top! Look, I can do that too!', dream: 'In my dream I spun so fast that it turned to summer.' },
    fireflies: { name: 'Fireflies', line: 'Fireflies! Now the dark isn’t scary at all.', dream: 'I dreamt that the fireflies wrote your name in the sky.' },
    medal: { name: 'Medal', line: 'A medal for friendship. It belongs to us both!', dream: 'I dreamt that I was the puddle-jumping champion.' },
    pinwheel: { name: 'Pinwheel', line: 'A pinwheel! I blow, and it dances.', dream: 'I dreamt that I had a windmill and baked apple pies.' },
    shell: { name: 'Shell', line: 'A shell! Shh… You can hear the sea in it.', dream: 'In my dream I went diving and made friends with a seahorse.' },
    cape: { name: 'Cape', line: 'A cape! I’m Superpig, saver of apples!', dream: 'I dreamt that I rescued a kitten from a tree.' },
    crown: { name: 'Crown', line: 'A crown! But the best thing I ever found is you.', dream: 'I dreamt that I was king and ordered hugs for everyone.' },
  },
  guests: {
    bird: { name: 'Blue tit', line: 'A blue tit has flown in! I’m teaching her to oink.' },
    hedgehog: { name: 'Hedgehog', line: 'A hedgehog brought me an apple. I didn’t hug him.' },
    ladybird: { name: 'Ladybird', line: 'A ladybird has come! I’m counting her spots.' },
    mouse: { name: 'Mouse', line: 'A mouse has come to tea. He brought his own cheese!' },
    frog: { name: 'Frog', line: 'This frog lives in my puddle. He says ribbit, and I say oink.' },
  },
  kinds: { find: 'A find', dream: 'A dream', guest: 'A guest' },
  'new-year-eve': 'It’s New Year’s Eve! I’ve decorated the tree.',
  'new-year': 'Happy New Year! May it be a tasty one!',
  birthday: (months: number) => (months < 12
    ? `I’m ${countEn(months, 'month')} old today! Have some cake.`
    : `It’s my birthday! I’m ${countEn(months / 12, 'year')} old!`),
} satisfies typeof ru;
