import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { typedParser } from './scripts/typed-parser.js';

const dialogs = ['alert', 'confirm', 'prompt'].map((name) => ({
  name,
  message: 'Electron does not support this well. Use an in-page dialog.',
}));
const hostOnly = ['fetch', 'open', 'print', 'EventSource', 'XMLHttpRequest'].map((name) => ({
  name,
  message: 'Only a page’s host code may know which host the page is in.',
}));
const topLevel = ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration';
const moduleState = [
  `${topLevel}[kind!=const]`,
  `${topLevel} CallExpression[callee.name=/^((shallow)?(Ref|Reactive)|ref|reactive|computed|use[A-Z].*|create(GlobalState|SharedComposable))$/]:not(:function *)`,
  `${topLevel} NewExpression[callee.name=/^(Weak)?(Map|Set)$/][arguments.length=0]:not(:function *)`,
].map((selector) => ({ selector, message: 'Keep shared state in a Pinia store, not in a module.' }));
const playersPage = (extension) =>
  ['player-main', 'player/**/*', 'games/*/players/**/*'].map((files) => `renderer/${files}.${extension}`);
// A phone's page comes over plain HTTP, where these are missing.
const secureOnly = {
  selector: 'MemberExpression[property.name=/^(randomUUID|subtle|clipboard|wakeLock|locks|serviceWorker)$/]',
  message: 'This needs a secure context, which a phone does not have.',
};
const ban = (names) => ({
  'no-restricted-globals': ['error', ...names],
  'no-restricted-properties': [
    'error',
    ...['window', 'globalThis'].flatMap((object) =>
      names.map(({ name, message }) => ({ object, property: name, message })),
    ),
  ],
});

export default defineConfig(
  { ignores: ['.node', 'out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      // No rule needs TypeScript's own types declared, and thousands would be declared again for each file.
      parserOptions: { projectService: true, extraFileExtensions: ['.vue'], lib: [] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      // This one is slow, and the project has no enums.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['**/*.ts'], languageOptions: { parser: typedParser } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typedParser } },
    // The type checker finds these.
    rules: { 'no-undef': 'off' },
  },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['renderer/**'], rules: ban([...dialogs, ...hostOnly]) },
  { files: ['renderer/hosts/*', 'renderer/player/host.ts'], rules: ban(dialogs) },
  { files: ['renderer/**/*.ts'], rules: { 'no-restricted-syntax': ['error', ...moduleState] } },
  { files: playersPage('vue'), rules: { 'no-restricted-syntax': ['error', secureOnly] } },
  { files: playersPage('ts'), rules: { 'no-restricted-syntax': ['error', secureOnly, ...moduleState] } },
  {
    // What is built for the players is handed a PublicReader, and can name nothing that knows more.
    files: ['main/table/player/views/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/core/context', '**/campaign/*', '../audience', '../sent'],
              message: 'Take a PublicReader.',
            },
            { group: ['**/core/game'], importNames: ['Reader', 'Writer'], message: 'Take a PublicReader.' },
            {
              group: ['**/gate/public-reader'],
              allowImportNames: ['PublicReader'],
              message: 'Take a PublicReader.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name=fc][callee.property.name=assert]',
          message: 'Await it, or the test passes whatever the property finds.',
        },
      ],
    },
  },
  {
    files: ['**/*.{js,cjs}', '**/*.test.ts', 'main/games/*/testing/**', 'e2e/**'],
    extends: [ts.configs.disableTypeChecked],
  },
);
