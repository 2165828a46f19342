import { parseSync, Visitor, type Plugin } from 'vite';

/** The minifier must leave strings alone, so this takes the indentation out of markup templates. */
export const minifyTemplates = (): Plugin => ({
  name: 'igroteka:minify-templates',
  apply: 'build',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: /\b(html|svg)`/ },
    handler(code, id) {
      const texts: { start: number; end: number }[] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (tag.type === 'Identifier' && ['html', 'svg'].includes(tag.name)) texts.push(...quasi.quasis);
        },
      }).visit(parseSync(id, code).program);
      return texts
        .sort((a, b) => b.start - a.start)
        .reduce((text, { start, end }) => text.slice(0, start)
          + text.slice(start, end).replace(/\s*\n\s*/g, ' ') + text.slice(end), code);
    },
  },
});
