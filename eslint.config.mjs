import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

/** What each layer of `server/src` may import, besides `wording` and `TYPES_ONLY`. docs/architecture.md gives the reasons. */
const CORE_LAYERS = {
  wording: [],
  protocol: [],
  conllu: [],
  tree: ['conllu'],
  edits: ['protocol', 'conllu', 'tree'],
  grew: ['conllu', 'tree', 'edits'],
  checks: ['conllu', 'tree', 'edits', 'grew'],
  learning: [],
  explain: ['conllu', 'grew', 'learning'],
  compare: ['protocol', 'conllu', 'tree', 'edits', 'learning'],
  order: ['conllu', 'tree', 'learning'],
  parsing: ['conllu', 'tree', 'learning'],
  review: ['conllu', 'tree', 'edits', 'grew', 'checks', 'learning', 'order', 'parsing'],
  tokeniser: ['conllu', 'tree', 'edits', 'learning'],
  glossary: ['conllu'],
  lexicon: ['conllu', 'tree', 'edits', 'learning', 'glossary'],
  drawing: ['protocol'],
  views: [
    'protocol',
    'conllu',
    'tree',
    'edits',
    'grew',
    'checks',
    'compare',
    'explain',
    'order',
    'parsing',
    'review',
  ],
};
/** The layers from which a layer may import types, and no code. */
const TYPES_ONLY = new Map([
  ['protocol', ['conllu', 'edits']],
  ['parsing', ['edits']],
  ['review', ['protocol']],
]);
const CORE = Object.keys(CORE_LAYERS);
const LAYERS = [...CORE, 'workspace', 'lsp', 'cli'];

const NO_NODE = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'This code has no file system and no process.',
};
const NO_EDITOR = { regex: '^vscode$', message: 'Only the client talks to the editor.' };
const NO_LSP = { regex: '^vscode-language', message: 'Only lsp/ and the client speak LSP.' };
const NO_FRONT_END = { regex: '/(client|webview)/', message: 'The server stands alone.' };

function serverLayer(name, allowed, patterns) {
  const others = LAYERS.filter((layer) => ![name, 'wording', ...allowed].includes(layer));
  const layers = others.map((layer) => ({
    regex: `^(\\.\\./)+${layer}/`,
    allowTypeImports: TYPES_ONLY.get(name)?.includes(layer) ?? false,
    message: `${name}/ may import ${['wording', ...allowed].join(', ')}.`,
  }));
  return restrict(`server/src/${name}/**`, [...layers, NO_EDITOR, NO_FRONT_END, ...patterns]);
}

function frontEnd(name, allowed, patterns) {
  const server = {
    regex: `server/src/(?!(${allowed.join('|')})/)`,
    message: `${name}/ may import ${allowed.join(', ')}.`,
  };
  return restrict(`${name}/**`, [server, ...patterns]);
}

function restrict(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', '.vscode-test', '.results']),
  js.configs.recommended,
  {
    files: ['{client,server,webview,scripts}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['test/**/*.{ts,tsx}', '*.mts'], extends: [typescript.configs.recommended] },
  { files: ['**/*.mjs'], languageOptions: { globals: { console: 'readonly', process: 'readonly' } } },

  ...Object.entries(CORE_LAYERS).map(([name, allowed]) => serverLayer(name, allowed, [NO_NODE, NO_LSP])),
  {
    files: CORE.map((name) => `server/src/${name}/**`),
    rules: { 'no-restricted-globals': ['error', 'console', 'process', 'Buffer', 'fetch'] },
  },
  serverLayer('workspace', CORE, [NO_LSP]),
  serverLayer('lsp', [...CORE, 'workspace'], []),
  serverLayer(
    'cli',
    [...CORE, 'workspace', 'lsp'],
    [NO_LSP, { regex: '/lsp/(?!server$)', message: 'The command only starts the language server.' }],
  ),
  frontEnd('client', ['wording', 'protocol', 'conllu'], []),
  frontEnd('webview', ['wording', 'protocol', 'drawing'], [NO_NODE, NO_EDITOR, NO_LSP]),
);
