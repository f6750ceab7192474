import { globSync, mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, vi } from 'vitest'
import { catalogue } from '../../src/main/inference/catalogue.ts'
import { TEST_MODEL } from '../support/launch.ts'
import { homeElsewhere, run, runWithJson } from './elsewhere.ts'

const timeout = 900_000
vi.setConfig({ testTimeout: timeout })

const { home, env: folders } = homeElsewhere([catalogue.embedding.id, TEST_MODEL])

/** As in a new terminal: the computer's own Node, and nothing that `npm run` added. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE$|NODE_ENV$)/.test(name))),
  ...folders,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
}
const npm = (args, cwd) => run('npm', args, { cwd, env, timeout })

function installIn(name, source) {
  const project = join(home, name)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), JSON.stringify({ allowScripts: { node: true } }))
  npm(['install', '--no-audit', '--no-fund', source], project)
  return project
}

function expectWorkingLinden(project) {
  const [answer, task] = runWithJson(
    join(project, 'node_modules/.bin/linden'),
    ['chat', '--data', join(project, 'data'), '--language', 'en', '--model', TEST_MODEL],
    [{ text: 'What is the capital of France?' }, { text: 'Add milk to my shopping list' }],
    { cwd: project, env },
  )
  expect(answer.reply).toContain('Paris')
  expect(task.toolCalls).toMatchObject([{ status: 'success' }])
  const fetchedOrCompiled = 'node_modules/node-llama-cpp/llama/{llama.cpp,localBuilds/*,xpack/xpacks}'
  expect(globSync(fetchedOrCompiled, { cwd: project })).toEqual([])
}

test('the tarball from npm pack, installed in another folder, holds a conversation', () => {
  const tarball = npm(['pack', '--silent', '--pack-destination', home]).trim().split('\n').at(-1)
  expectWorkingLinden(installIn('from tarball', join(home, tarball)))
})

test('the last commit, installed from a git URL, holds a conversation', () => {
  const repository = join(home, 'linden.git')
  run('git', ['init', '--quiet', '--bare', '--initial-branch', 'main', repository])
  run('git', ['push', '--quiet', repository, 'HEAD:refs/heads/main'])
  expectWorkingLinden(installIn('from git', `git+${pathToFileURL(repository).href}`))
})
