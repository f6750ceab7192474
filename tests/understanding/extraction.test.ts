import { expect, onTestFinished, test } from 'vitest'
import { modelSource } from '../../src/main/hosts/environment.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { checkedWords, extracted } from '../../src/main/understanding/extraction.ts'
import { TEST_MODEL } from '../support/launch.ts'

const SOURCE = 'Would you record that the piano tuner is expected on Monday at four'

test.each([
  ['the Piano tuner', 'the Piano tuner'],
  ['the piano teacher', null],
  ['Monday', null],
  ['would you', null],
])('the model’s "%s" is taken as %s', (words, taken) => {
  expect(checkedWords(words, SOURCE, 'en')).toBe(taken)
})

test('a real model keeps to the grammar, and what is taken from it is in her words', async () => {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: TEST_MODEL })
  onTestFinished(models.close)
  const chat = models.chat()
  let written = ''
  const watched = {
    ...chat,
    generate: (job, signal, onText) => chat.generate(job, signal, (text) => ((written += text), onText(text))),
  }
  const words = await extracted(watched, SOURCE, 'What is happening then?', 'en', new AbortController().signal)
  expect(written).toMatch(/^\{"words":(null|"[^"]+")\}$/)
  expect(SOURCE.toLowerCase()).toContain(words?.toLowerCase() ?? 'piano')
})
