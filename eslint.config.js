import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** The parts of src/main, outermost first. A part imports from its own layer and later ones only. */
const LAYERS = [
  ['hosts'],
  ['app.ts'],
  ['conversation'],
  ['understanding', 'beats', 'summaries', 'memory', 'tools', 'exchange'],
  ['language', 'storage', 'inference'],
]

const ELECTRON = { regex: '^electron($|/)', message: 'Only the Electron host and the preload import electron.' }
const RENDERER = { regex: '/(renderer|preload)/', message: 'The core knows nothing of the window.' }
const CORE = { regex: '(^node:|/main/)', message: 'This code runs in the window: import from src/shared only.' }

const SANDBOX = {
  regex: '(^node:|/(storage|inference|conversation|hosts)/|/app\\.ts)',
  message: 'A tool has only what it is handed: no files, network or processes.',
}

function forbid(files, ...patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

const layering = LAYERS.flatMap((layer, depth) => {
  const outer = LAYERS.slice(0, depth).flat()
  const upwards = { regex: `^(\\.\\.?/)+(${outer.join('|')})(/|$)`, message: 'Imports point inwards only.' }
  const files = layer.map((part) => `src/main/${part}${part.endsWith('.ts') ? '' : '/**'}`)
  return forbid(files, ELECTRON, RENDERER, ...(depth > 0 ? [upwards] : []))
})

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Objects here are closures that never use `this`, and `return done()` is how a function leaves early.
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['tests/**/*.ts'], extends: [typescript.configs.recommended] },
  ...layering,
  forbid(['src/main/hosts/electron/**'], RENDERER),
  forbid(['src/main/tools/*/**'], ELECTRON, RENDERER, SANDBOX),
  { files: ['src/main/tools/*/**'], rules: { 'no-restricted-globals': ['error', 'process', 'fetch', 'globalThis'] } },
  forbid(['src/preload/**'], CORE),
  forbid(['src/shared/**'], ELECTRON, RENDERER, CORE),
  forbid(['src/renderer/**'], ELECTRON, CORE),
  {
    files: ['src/renderer/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Visible words come from the message catalogues.' },
        {
          selector: 'JSXAttribute[name.name=/^(aria-label|placeholder|title|alt|label)$/] > Literal',
          message: 'Visible words come from the message catalogues.',
        },
        { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: 'Text stays text.' },
      ],
    },
  },
)
