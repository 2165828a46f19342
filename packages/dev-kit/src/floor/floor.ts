// The oldest browsers that the games are built for. The build lowers syntax to these, and refuses
// whatever else they lack.
export const FLOOR = { chrome: 109, firefox: 115, safari: 16.4 };

export const TARGETS = Object.entries(FLOOR).map(([browser, version]) => `${browser}${version}`);

/**
 * Holds from the floor on, and not before it: `lh` came with Chrome 109 and Safari 16.4, and
 * `animation-composition` with Firefox 115. A test keeps it in step with the list.
 */
export const AT_FLOOR = '(width:1lh) or ((-moz-appearance:none) and (animation-composition:add))';
