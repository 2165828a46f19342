// What the embed element reads from its host page, for the game.

/** A picture that never arrives must not keep the player waiting. */
const PICTURE_MS = 20_000;

/** With the host's own rights: its cookies, its CSP, and addresses relative to its page. */
export const fetchPicture = (address: string): Promise<Blob | null> => (
  fetch(address, { signal: AbortSignal.timeout(PICTURE_MS) })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null)
);

/** The host's text colour, then the backgrounds behind an element, from the farthest that shows. */
export function backdropOf(element: Element): string {
  const layers: string[] = [];
  for (let node: Element | null = element; node; node = node.parentElement) {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    if (backgroundImage !== 'none') break;
    layers.unshift(backgroundColor);
  }
  return [getComputedStyle(element).color, ...layers.filter((layer) => layer !== 'rgba(0, 0, 0, 0)')].join(';');
}

/** Leaves out the permissions that this browser would warn the host's console about. */
export function knownFeatures(allow: string): string {
  const known = (document as { featurePolicy?: { features: () => string[] } })
    .featurePolicy?.features();
  return allow.split('; ').filter((feature) => known?.includes(feature) ?? true).join('; ');
}
