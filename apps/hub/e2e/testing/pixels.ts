/** The colour that is really on screen at a point of the page, through all its frames. */
export async function pixelAt(page, x, y) {
  const png = await page.screenshot({
    clip: {
      x, y, width: 1, height: 1,
    },
  });
  return page.evaluate(async (bytes) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, [...png]);
}
