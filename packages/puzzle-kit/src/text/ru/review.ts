export default {
  timeline: 'Шкала партии',
  step: (position: number, length: number) => `Шаг ${position} из ${length}`,
  back: 'Шаг назад',
  forward: 'Шаг вперёд',
  play: 'Воспроизвести',
  pause: 'Пауза',
  speed: 'Скорость',
  leave: 'Закрыть разбор',
  analysing: 'Разбираем ходы',
  analyse: 'Оценить ходы',
  tryFromHere: 'Сыграть отсюда',
};
