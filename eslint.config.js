import js from '@eslint/js';
import globals from 'globals';

const SAME_BITS = 'Its bits differ between engines. Compute it in the core.';
const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot';

export default [
  { ignores: ['build/', 'dist/', 'js/generated/', 'js/vendor/', 'types/'] },
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'prefer-const': 'error', 'no-var': 'error' } },
  { rules: { 'no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  { files: ['tools/**', 'tests/**', 'examples/**'], languageOptions: { globals: globals.node } },
  { files: ['web-demo/**', 'tests/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['js/**'],
    languageOptions: { globals: globals['shared-node-browser'] },
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT.split(' ').map((property) => ({ object: 'Math', property, message: SAME_BITS })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator="**"], [operator="**="]', message: SAME_BITS },
      ],
    },
  },
];
