export default {
  lessons: 'Все уроки',
  progress: (passed: number, count: number) => `Пройдено уроков: ${passed} из ${count}`,
  passed: 'пройден',
  task: (number: number, count: number) => `Задание ${number} из ${count}`,
  loading: 'Готовим задание…',
  failed: 'Не удалось подготовить задание.',
  next: 'Дальше',
  nextLesson: 'Следующий урок',
  toGame: 'К игре',
  again: 'Сначала',
  leave: 'Закрыть урок',
};
