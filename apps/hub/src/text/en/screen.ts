import type ru from '../ru/screen.ts';

export default {
  title: 'Igroteka',
  headline: 'Three games for a short break',
  lead: 'They open at once, work offline and ask for no account.',
  play: 'Play',
  visit: 'Visit',
  restored: 'Your backup waits in the game',
  daily: {
    waits: 'Today’s puzzle is waiting',
    begun: 'Today’s puzzle is under way',
    solved: (time) => `Today’s puzzle solved in\u00a0${time}`,
    streak: (days) => `streak ${days}`,
    marks: { gold: 'A star', solved: 'Solved' },
  },
  pet: {
    unnamed: 'The piglet',
    states: {
      satiety: 'is hungry',
      energy: 'is tired',
      mood: 'misses you',
      asleep: 'is sound asleep',
      awake: 'is glad to see you',
      holiday: 'is on holiday',
      dead: 'has become an angel',
    },
    news: { find: 'and has dug something up', surprise: 'and has a surprise for you' },
  },
  install: 'Add to the home screen',
  forSites: 'Games for your site',
  backup: 'Backup',
  footer: 'Open source under the MIT licence. Your games are kept in your browser only.',
} satisfies typeof ru;
