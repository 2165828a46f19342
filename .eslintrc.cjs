const { existsSync, readdirSync } = require('node:fs');
const { join } = require('node:path');
const { rules: style } = require('eslint-config-airbnb-base/rules/style');

const GAMES = readdirSync(join(__dirname, 'apps'))
  .filter((name) => existsSync(join(__dirname, 'apps', name, 'game.json')));
const TESTS = ['**/*.test.ts', '**/testing/**'];

// Imports run one way: view -> state -> solver, analysis, formats, senses -> rules.
const LAYERS = [['rules'], ['solver', 'analysis', 'formats', 'senses'], ['state'], ['view']];
const layerZones = GAMES.flatMap((game) => LAYERS.slice(0, -1).map((folders, level) => ({
  target: folders.map((folder) => `apps/${game}/src/${folder}`),
  from: LAYERS.slice(level + 1).flat().map((folder) => `apps/${game}/src/${folder}`),
})));
const appZones = GAMES.map((game) => ({ target: `apps/${game}`, from: 'apps', except: [game] }));
// The pig's screen imports its features, and never the reverse.
const screenZone = { target: 'apps/khryundel/src/view/!(screen)/**', from: 'apps/khryundel/src/view/screen' };
// Packages run one way too: apps -> puzzle-kit -> ui-kit -> game-core.
const packageZones = [
  { target: 'packages', from: 'apps' },
  { target: 'packages/{game-core,ui-kit}/**', from: 'packages/puzzle-kit' },
  { target: 'packages/game-core', from: 'packages/ui-kit' },
  { target: 'packages/puzzle-kit/src/model', from: 'packages/puzzle-kit/src/ui' },
];

module.exports = {
  root: true,
  extends: ['airbnb-base'],
  env: { browser: true, node: true, es2022: true },
  parserOptions: { ecmaVersion: 2023 },
  ignorePatterns: ['dist', 'test-results', '!.eslintrc.cjs'],
  settings: { 'import/parsers': { '@typescript-eslint/parser': ['.ts'] } },
  rules: {
    // Every target has native iterators, and a search is a generator.
    'no-restricted-syntax': style['no-restricted-syntax']
      .filter((entry) => entry.selector !== 'ForOfStatement'),
    // Signals and DOM nodes are changed through their properties.
    'no-param-reassign': ['error', { props: false }],
    // `void` marks a promise that nobody waits for.
    'no-void': ['error', { allowAsStatement: true }],
    'import/prefer-default-export': 'off',
    'import/extensions': ['error', 'ignorePackages'],
    // The resolver cannot read package exports; tsc and knip check the same things.
    'import/no-unresolved': 'off',
    'import/no-extraneous-dependencies': 'off',
    'import/no-cycle': ['error', { ignoreExternal: true }],
    'import/no-restricted-paths': ['error', {
      basePath: __dirname,
      zones: [...layerZones, ...appZones, screenZone, ...packageZones],
    }],
  },
  overrides: [
    {
      files: ['*.ts'],
      extends: ['plugin:@typescript-eslint/recommended'],
      rules: {
        // These rules' own versions misread types.
        'no-shadow': 'off',
        '@typescript-eslint/no-shadow': 'error',
        'no-use-before-define': 'off',
        '@typescript-eslint/no-use-before-define': 'error',
        'no-spaced-func': 'off',
        // A global interface is added to by extending it.
        '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
        'func-call-spacing': 'off',
        // tsc proves that a switch is exhaustive and that every path returns.
        'default-case': 'off',
        'consistent-return': 'off',
        // Templates are indented as markup.
        indent: [...style.indent.slice(0, 2), {
          ...style.indent[2],
          ignoredNodes: [...style.indent[2].ignoredNodes, 'TemplateLiteral *'],
        }],
      },
    },
    {
      files: ['{apps,packages}/*/src/**/*.ts'],
      excludedFiles: TESTS,
      extends: ['plugin:@typescript-eslint/strict-type-checked'],
      parserOptions: { projectService: true, tsconfigRootDir: __dirname },
      rules: {
        '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
        '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
        '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      },
    },
    {
      files: ['apps/*/src/{state,solver,analysis,formats,senses}/**', 'packages/puzzle-kit/src/model/**'],
      rules: { 'no-restricted-imports': ['error', { patterns: ['@igroteka/ui-kit/*', '@igroteka/puzzle-kit/ui/*', 'lit-html'] }] },
    },
    {
      // The rules are pure: no DOM, clock, storage or chance.
      files: ['apps/*/src/rules/**/*.ts'],
      excludedFiles: TESTS,
      rules: {
        'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage', 'indexedDB', 'performance', 'Date', 'crypto', 'setTimeout'],
        'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
        'no-restricted-imports': ['error', {
          patterns: ['@igroteka/*/*', '!@igroteka/game-core/random', '!@igroteka/game-core/calendar', '!@igroteka/puzzle-kit/model', '@igroteka/puzzle-kit/model/*', '!@igroteka/puzzle-kit/model/log', 'lit-html', '@preact/*'],
        }],
      },
    },
    {
      // Searches and codecs work on bits, in loops that skip early.
      files: ['**/{solver,formats,bench,scripts}/**', 'packages/game-core/src/{random,bytes}.ts', ...TESTS],
      rules: { 'no-bitwise': 'off', 'no-continue': 'off' },
    },
    {
      // A test or a script drives one thing, step by step, and prints what it finds.
      files: ['**/{e2e,bench,scripts}/**', 'packages/{cli,dev-kit}/**', ...TESTS],
      rules: { 'no-await-in-loop': 'off', 'no-console': 'off' },
    },
    {
      // A long restore goes in slices, one after another, so that the page can paint between them.
      // A series is searched board by board, since searches at once would share their time.
      files: ['packages/game-core/src/storage/{backup,incoming}.ts', 'apps/gem-puzzle/src/state/optimum.ts'],
      rules: { 'no-await-in-loop': 'off' },
    },
    {
      // A daily board is pinned by its link, and refereed by an independent solver.
      files: ['apps/*/src/rules/daily*.test.ts'],
      rules: { 'import/no-restricted-paths': 'off' },
    },
    {
      // Playwright reads a fixture's needs from its first parameter, which must be a pattern.
      files: ['**/e2e/**', 'packages/dev-kit/src/fixtures.ts'],
      rules: { 'no-empty-pattern': 'off' },
    },
    {
      // Node loads a config's package imports unbundled, and cannot read TypeScript. The hub's
      // tests borrow each game's own test helpers.
      files: ['*.config.ts', 'apps/hub/{e2e,scripts}/**'],
      rules: { 'import/no-relative-packages': 'off' },
    },
  ],
};
