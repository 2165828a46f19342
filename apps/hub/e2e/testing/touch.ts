/** Drags a finger 90 px up from the middle of an element, or from `across` of its width. */
export async function swipeUp(page, target, across = 0.5) {
  const client = await page.context().newCDPSession(page);
  const {
    x, y, width, height,
  } = await target.boundingBox();
  const touch = (type, dy) => client.send('Input.dispatchTouchEvent', {
    type, touchPoints: dy === undefined ? [] : [{ x: x + width * across, y: y + height / 2 - dy }],
  });
  await touch('touchStart', 0);
  for (const dy of [20, 45, 70, 90]) await touch('touchMove', dy);
  await touch('touchEnd');
}
