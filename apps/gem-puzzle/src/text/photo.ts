import { texts } from '@igroteka/ui-kit/language';

export const photoText = texts({
  numbers: 'Номера на плитках',
  own: 'Своё фото',
  remove: 'Удалить фото',
  note: 'Фото можно и перетащить на страницу или вставить из буфера. Оно останется на этом устройстве.',
  crop: 'Выберите квадрат',
  frame: 'Рамка: двигайте её стрелками',
  side: 'Размер рамки',
  done: 'Готово',
  errors: {
    'too-large': 'Этот файл больше 30 МБ. Выберите фото поменьше.',
    'not-a-picture': 'Этот файл не открывается как картинка. Подойдут JPEG, PNG, WebP или GIF.',
  },
}, {
  numbers: 'Numbers on the tiles',
  own: 'Your own photo',
  remove: 'Delete the photo',
  note: 'You can also drop or paste a photo onto the page. It stays on this device.',
  crop: 'Choose a square',
  frame: 'Frame: move it with the arrows',
  side: 'Frame size',
  done: 'Done',
  errors: {
    'too-large': 'This file is over 30 MB. Choose a smaller photo.',
    'not-a-picture': 'This file does not open as a picture. JPEG, PNG, WebP and GIF will do.',
  },
});
