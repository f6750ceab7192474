import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPolicy } from '../../../src/main/hosts/policy-file.ts'
import { linden } from '../../support/cli.ts'
import { temporaryFolder } from '../../support/folders.ts'

function policyFile(text) {
  const path = join(temporaryFolder(), 'policy.json')
  writeFileSync(path, text)
  return path
}

test('where a policy requires the lock, a verb says how to put it on and then how to open it', () => {
  const data = temporaryFolder()
  const LINDEN_POLICY = policyFile('\uFEFF{ "requireLock": true }')
  const run = (verb, env) =>
    linden([verb, '--data', data, '--model', 'none'], ['What is 2 plus 3?'], { LINDEN_POLICY, ...env })

  expect(run('chat')).toMatchObject({ status: 1, stderr: expect.stringContaining('Run: linden lock') })
  const recoveryKey = run('lock', { LINDEN_PASSWORD: 'three plain words' }).stdout
  expect(recoveryKey).toMatch(/^(?:\d{5}\s){8}$/)
  expect(run('chat')).toMatchObject({ status: 1, stderr: expect.stringContaining('Set LINDEN_PASSWORD') })
  expect(run('chat', { LINDEN_PASSWORD: recoveryKey })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('5'),
  })
})

test('a policy can fix the model folder and forbid downloads', () => {
  const LINDEN_POLICY = policyFile(JSON.stringify({ modelFolder: temporaryFolder(), allowDownloads: false }))
  const { status, stderr } = linden(['models', 'fetch'], [], { LINDEN_POLICY, HF_ENDPOINT: 'not an address' })
  expect([status, stderr]).toEqual([1, 'linden: The policy file forbids downloads.\n'])
})

test('the policy that is in place cannot be displaced, and a misspelt rule is named', () => {
  const inPlace = policyFile('{ "keepConversationsDays": 30 }')
  expect(readPolicy({ LINDEN_POLICY: policyFile('{}') }, inPlace)).toEqual({ keepConversationsDays: 30 })
  expect(() => readPolicy({}, policyFile('{ "requirelock": true }'))).toThrow('requirelock')
})
