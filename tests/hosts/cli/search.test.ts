import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { linden } from '../../support/cli.ts'
import { temporaryFolder } from '../../support/folders.ts'

test('an imported message is found by its own id, through the search thread', () => {
  const data = temporaryFolder()
  const file = join(data, 'talk.jsonl')
  const messages = [
    { id: 'D1', role: 'user', content: 'The pond has frogspawn in it', timestamp: '2026-03-01T09:00' },
    { id: 'D2', role: 'assistant', content: 'The bus was late again' },
  ]
  writeFileSync(file, JSON.stringify({ messages }))
  expect(linden(['import', file, '--data', data]).stdout).toContain('Messages added: 2')

  const found = linden(['search', '--json', '--limit', '1', '--data', data], [{ query: 'frogspwan' }, { query: '' }])
  expect(found.json()).toMatchObject([
    { results: [{ sourceId: 'D1', text: messages[0].content, timestamp: '2026-03-01T09:00' }] },
    { results: [] },
  ])
  expect(found).toMatchObject({ status: 0, stderr: '' })
})

test('a missing file is named, and the exit code fails', () => {
  expect(linden(['import', 'nowhere.json', '--data', temporaryFolder()])).toMatchObject({
    status: 1,
    stderr: 'linden: nowhere.json: there is no such file. Nothing was imported.\n',
  })
})
