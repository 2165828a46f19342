// The picture that an embedding page gives in `picture-src`. It is shown, and never stored.
import { notify } from '@igroteka/ui-kit/page/notices';
import { shortAddressOf } from '../../state/photo.ts';
import { photoText } from '../../text/photo.ts';
import { frameAt } from './frame.ts';
import { cropPhoto, readPhoto } from './image.ts';

async function middleSquare(file: Blob): Promise<string | undefined> {
  const read = await readPhoto(file);
  if (!read.ok) return undefined;
  const photo = read.value;
  const jpeg = cropPhoto(photo, frameAt(photo, photo.width / 2, photo.height / 2, 1));
  photo.release();
  return jpeg;
}

/** Gives its address; or says why there is none. */
export async function openSitePicture(coming: Promise<Blob | null>): Promise<string | undefined> {
  const file = await coming;
  const jpeg = file && await middleSquare(file);
  if (jpeg) return shortAddressOf(jpeg);
  notify(() => photoText.value.site[file ? 'unreadable' : 'missing']);
  return undefined;
}
