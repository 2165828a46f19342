// Snap.svg is one file that hangs everything on a few objects, so no bundler can tell what is
// unused. This leaves out the plug-ins and the methods that the rig never calls.
import { parseSync, Visitor, type Plugin } from 'vite';

const PLUGIN = /^Snap\.plugin\(function[\s\S]*?^\}\);/gm;
/** By these, the plug-ins for elements, animation and matrices are known. */
const NEEDED_PLUGINS = ['elproto.getBBox =', 'Snap.animate =', 'Snap.matrix ='];

/** A statement that defines a method, or one of the hooks behind `attr()`. */
const DEFINITION = /^(?:(?:Snap|mina|elproto|matrixproto|(?:Element|Paper)\.prototype)\.[\w$.]+(?= =)|eve\.on(?=\("snap\.util))/;
/** What the rig calls, and what those call in turn. */
const NEEDED_METHODS = new Set([
  'Snap._', 'Snap.plugin', 'Snap.parse', 'Snap.animate', 'Snap.matrix', 'Snap.rad', 'mina.time', 'mina.linear',
  'elproto.select', 'matrixproto.add', 'matrixproto.translate', 'matrixproto.scale',
  'matrixproto.rotate', 'matrixproto.get', 'matrixproto.toString', 'Snap._.wrap',
]);

function withoutUnusedMethods(code: string): string {
  const unused: { start: number; end: number }[] = [];
  new Visitor({
    ExpressionStatement({ start, end }) {
      const name = DEFINITION.exec(code.slice(start, end))?.[0];
      const isInsideUnused = start < (unused.at(-1)?.end ?? 0);
      if (name && !NEEDED_METHODS.has(name) && !isInsideUnused) unused.push({ start, end });
    },
  }).visit(parseSync('snap.svg.js', code).program);
  return unused.reduceRight((text, { start, end }) => `${text.slice(0, start)};${text.slice(end)}`, code);
}

export const trimSnap = (): Plugin => ({
  name: 'trim-snap',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/snap.svg.js')) return undefined;
    return withoutUnusedMethods(code.replace(PLUGIN, (plugin) => (
      NEEDED_PLUGINS.some((mark) => plugin.includes(mark)) ? plugin : ''
    )));
  },
});
