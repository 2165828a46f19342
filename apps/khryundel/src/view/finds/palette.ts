// The room's own colours, so that whatever he brings home belongs in it.

export const RED = '#e5605a';
export const DEEP_RED = '#c4345f';
export const GOLD = '#ffc53d';
export const DEEP_GOLD = '#e8a020';
export const BLUE = '#5f8fd6';
export const PALE_BLUE = '#a9dcf7';
export const TEAL = '#1f9a92';
export const GREEN = '#58a86e';
export const VIOLET = '#8f6fd6';
export const CREAM = '#fff8ea';
export const PAPER_SHADE = '#d9def5';
export const WOOD = '#b87a4b';
export const DARK_WOOD = '#8a5a3a';
export const INK = '#43222f';
export const SHINE = '#fff9';
