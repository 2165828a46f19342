// What the embed element reads from its host page, for the game.
import { hashOf } from '@igroteka/game-core/random';

/** A picture that never arrives must not keep the player waiting. */
const PICTURE_MS = 20_000;
const PARAGRAPHS_TRIED = 10;
const CLEAR = 'rgba(0, 0, 0, 0)';

/** With the host's own rights: its cookies, its CSP, and addresses relative to its page. */
export const fetchPicture = (address: string): Promise<Blob | null> => (
  fetch(address, { signal: AbortSignal.timeout(PICTURE_MS) })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null)
);

/** Tells one picture from another, and keeps the host's address from the game's server. */
export const pictureId = (address: string): string => (
  // A link resolves a relative address, and never throws on a bad one.
  hashOf(Object.assign(document.createElement('a'), { href: address }).href)
);

/** The element and those around it, also out of a shadow tree. */
function ancestry(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return [element, ...parent ? ancestry(parent) : []];
}

function hasBackground(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundImage !== 'none' || backgroundColor !== CLEAR;
}

/** The nearest paragraph on the same background, as many pages colour only their paragraphs. */
function nearestText(element: Element): Element {
  const around = ancestry(element);
  const ground = around.find(hasBackground);
  for (const box of around.slice(1)) {
    const text = [...box.querySelectorAll('p')].slice(0, PARAGRAPHS_TRIED)
      .find((paragraph) => ancestry(paragraph).find(hasBackground) === ground);
    if (text) return text;
    if (box === ground) break;
  }
  return element;
}

/** The host's text colour, then the backgrounds behind an element, from the farthest that shows. */
export function backdropOf(element: Element): string {
  const layers: string[] = [];
  for (const node of ancestry(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    if (backgroundImage !== 'none') break;
    if (backgroundColor !== CLEAR) layers.unshift(backgroundColor);
  }
  return [getComputedStyle(nearestText(element)).color, ...layers].join(';');
}

/** Leaves out the permissions that this browser would warn the host's console about. */
export function knownFeatures(allow: string): string {
  const known = (document as { featurePolicy?: { features: () => string[] } })
    .featurePolicy?.features();
  return allow.split('; ').filter((feature) => known?.includes(feature) ?? true).join('; ');
}
