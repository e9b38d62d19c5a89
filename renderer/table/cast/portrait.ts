import { act } from '../../app/client';
import { useToasts } from '../../app/toasts';
import { toBase64 } from '../../ui/files';

const LONGEST_SIDE = 1024;

/** A photo straight from a phone would make the campaign file, and every print, many times larger. */
async function shrunk(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 });
}

export async function setPortrait(id: string, file: File | undefined): Promise<void> {
  if (!file) return;
  const picture = await shrunk(file).catch(() => undefined);
  if (picture) await act('cast.setPortrait', { id, base64: await toBase64(picture) });
  else
    useToasts().show(
      `“${file.name}” is not a picture that can be shown. Use a PNG, JPEG, GIF or WebP file.`,
      'trouble',
    );
}
