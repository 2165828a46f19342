import type ru from '../ru/photo.ts';

export default {
  numbers: 'Numbers on the tiles',
  own: 'Your own photo',
  remove: 'Delete the photo',
  removed: 'The photo is deleted.',
  restore: 'Bring it back',
  note: 'You can also drop or paste a photo onto the page. It stays on this device.',
  crop: 'Choose a square',
  frame: 'Frame: move it with the arrows',
  side: 'Frame size',
  done: 'Done',
  site: {
    missing: 'This site’s picture did not load, so the tiles show numbers.',
    unreadable: 'This site’s file is no picture, or is over 30 MB, so the tiles show numbers.',
  },
  errors: {
    'too-large': 'This file is over 30 MB. Choose a smaller photo.',
    'too-many-pixels': 'This picture is too large: it has over 120 megapixels. Choose a smaller photo.',
    'not-a-picture': 'This file does not open as a picture. JPEG, PNG, WebP and GIF will do.',
  },
} satisfies typeof ru;
