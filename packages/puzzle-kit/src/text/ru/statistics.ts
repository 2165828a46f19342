import { RECENT_REPLAYS } from '../../model/archive.ts';

export default {
  games: 'Сыграно',
  wins: 'Выиграно',
  streak: 'Серия побед',
  best: 'Лучшее время',
  average: 'Среднее',
  bestStreak: 'Лучшая серия',
  progress: 'Время последних побед',
  fromTo: (first: string, last: string) => `Время последних побед: от ${first} до ${last}`,
  recent: 'Последние игры',
  empty: 'На этом поле ещё нет законченных игр.',
  note: `Победы с подсказками идут вне зачёта. Повторы хранятся для рекордов и ${RECENT_REPLAYS} последних игр.`,
};
