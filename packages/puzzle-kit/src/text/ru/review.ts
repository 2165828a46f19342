export default {
  timeline: 'Шкала партии',
  step: (position: number, length: number) => `Шаг ${position} из ${length}`,
  back: 'Шаг назад',
  forward: 'Шаг вперёд',
  play: 'Воспроизвести',
  pause: 'Пауза',
  speed: 'Скорость',
  tryFromHere: 'Сыграть отсюда',
};
