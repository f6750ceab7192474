import { expect, test } from 'vitest'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { refinedTitle } from '../../src/main/summaries/refined-title.ts'
import { TEST_MODEL } from '../support/launch.ts'

function realChat(onTestFinished) {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: TEST_MODEL })
  onTestFinished(models.close)
  return models.chat()
}

test('a real model titles a beat in her own words', async ({ onTestFinished }) => {
  const chat = realChat(onTestFinished)
  const sources = [
    'the old oak tree by the church blew down in the storm',
    'my sewing machine keeps jamming',
    'we keep bees in the orchard',
  ]
  const titles = []
  for (const source of sources) titles.push(await refinedTitle(chat, [source], 'en', new AbortController().signal))
  expect(titles.filter(Boolean).length).toBeGreaterThan(0)
  for (const [index, topic] of [/oak|church|storm/i, /sewing|machine/i, /bee|orchard/i].entries())
    if (titles[index]) expect(titles[index]).toMatch(topic)
})
