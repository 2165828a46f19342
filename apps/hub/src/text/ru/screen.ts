/** Options and their values are named by the words of a game.json, which may hold any. */
const names = (known: Record<string, string>): Partial<Record<string, string>> => known;

export default {
  title: 'Игротека',
  headline: 'Три игры для короткой передышки',
  lead: 'Открываются сразу, работают без сети и не просят регистрации.',
  play: 'Играть',
  embedTitle: 'Игра на вашем сайте',
  embedLead: 'Две строки, и она у вас. Это живые примеры со своим сохранением: настройте и скопируйте код.',
  code: 'Код для вставки',
  copy: 'Скопировать код',
  unset: 'По умолчанию',
  footer: 'Открытый код под лицензией MIT. Ваши игры хранятся только в вашем браузере.',
  options: names({
    lang: 'Язык', theme: 'Тема', sound: 'Звук', level: 'Уровень', size: 'Размер', picture: 'Картинка', pace: 'Темп',
  }),
  values: names({
    ru: 'Русский',
    en: 'English',
    light: 'Светлая',
    dark: 'Тёмная',
    on: 'Включён',
    off: 'Выключен',
    easy: 'Лёгкий',
    medium: 'Средний',
    hard: 'Трудный',
    normal: 'Обычный',
    fast: 'Быстрый',
    lighthouse: 'Маяк',
    'balloon-town': 'Город',
    forest: 'Лес',
    space: 'Космос',
    reef: 'Риф',
  }),
};
