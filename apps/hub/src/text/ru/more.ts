/** The options of every game. A game's own are named in its game.json. */
const names = (known: Record<string, string>): Partial<Record<string, string>> => known;

export default {
  lead: 'Вставьте несколько строк кода, и игра у вас. Это живые примеры: настройте и скопируйте код.',
  demoFailed: 'Пример не загрузился: ему нужна сеть.',
  code: 'Код для вставки',
  copy: 'Скопировать код',
  usual: 'Как в игре',
  unset: names({ controls: 'Все', mode: 'Обычный' }),
  colourOf: (option: string) => `${option}: свой цвет`,
  photo: 'Своя фотография',
  removePhoto: 'Убрать фотографию',
  photoPlace: (file: string) => `Положите файл «${file}» рядом со своей страницей или впишите в код его адрес. Мы его никуда не отправляем.`,
  options: names({
    lang: 'Язык',
    theme: 'Тема',
    sound: 'Звук',
    controls: 'Кнопки',
    accent: 'Акцент',
    background: 'Фон',
    mode: 'Режим',
    date: 'День, если не сегодня',
  }),
  values: names({
    ru: 'Русский',
    en: 'English',
    auto: 'Как в системе',
    minimal: 'Минимум',
    own: 'Свой',
    transparent: 'Прозрачный',
    daily: 'Задача дня',
    school: 'Школа',
    light: 'Светлая',
    dark: 'Тёмная',
    on: 'Включён',
    off: 'Выключен',
  }),
};
