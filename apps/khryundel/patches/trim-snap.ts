import type { Plugin } from 'vite';

const PLUGIN = /^Snap\.plugin\(function[\s\S]*?^\}\);/gm;
/** Snap's elements, animation and matrices: all that the rig calls. */
const NEEDED = ['elproto.getBBox =', 'Snap.animate =', 'Snap.matrix ='];

/** Snap.svg is one file of plug-ins that no bundler can shake; this leaves out the unused ones. */
export const trimSnap = (): Plugin => ({
  name: 'trim-snap',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/snap.svg.js')) return undefined;
    return code.replace(PLUGIN, (plugin) => (NEEDED.some((mark) => plugin.includes(mark)) ? plugin : ''));
  },
});
