/** A link may come with words around it, as from a chat, and a board in it with raw spaces. */
const SHARED_LINK = /[?#&]((?:replay|board)=\S*)((?:[ \u00a0][\d*._/,;xх[\]]+(?![\p{L}\d])){0,999})/u;

/** Where a link may end, the likeliest first. A last dot is a full stop, or a cell of the board. */
export function linksIn(content: string): Pick<URL, 'hash' | 'search'>[] {
  const [, unbroken = '', spaced = ''] = SHARED_LINK.exec(content) ?? [];
  const searches = [unbroken + spaced, unbroken].flatMap((found) => {
    const whole = found.replace(/[)»”"'>,!?]{1,3}\.?$/, '');
    const dotless = whole.replace(/\.$/, '');
    return /[\w\]-]\.$/.test(whole) ? [dotless, whole] : [whole, dotless];
  });
  return [...new Set(searches)].map((search) => ({ hash: '', search }));
}

/**
 * Whose is the first address in a text. This game lies in a folder of its name, or at the root of
 * a host of its own, which nothing tells from another site's.
 */
export function ownerOf(content: string, game: string, origin: string): 'ours' | 'unsure' | 'other' {
  const [, host, path = ''] = /(https?:\/\/[^\s/?#]+)(\/[^\s?#]*)?/i.exec(content) ?? [];
  const folder = path.replace(/\/(index\.html)?$/, '');
  if (host === origin || folder.endsWith(`/${game}`)) return 'ours';
  return folder ? 'other' : 'unsure';
}
