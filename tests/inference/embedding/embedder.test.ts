import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { catalogue } from '../../../src/main/inference/catalogue.ts'
import { createEmbedder } from '../../../src/main/inference/embedding/embedder.ts'
import { MODELS_FOLDER, watchedProcesses } from '../real-models.ts'

const { id } = catalogue.embedding
const { spawn, killLatest } = watchedProcesses()
const { embed, close } = createEmbedder(spawn, { id, folder: () => join(MODELS_FOLDER, id), isReady: () => true })
afterAll(close)

const dot = (first, second) => first.reduce((sum, value, index) => sum + value * second[index], 0)

test.each([
  ['a sentence', 'The roses are out.'],
  ['Swedish with an emoji', 'Räksmörgås på ön 🌷'],
  ['nothing', ''],
  ['a long paste', 'word '.repeat(40_000)],
])('%s gives a vector of length one', async (_, text) => {
  const vector = await embed(text)
  expect(vector).toHaveLength(384)
  expect(dot(vector, vector)).toBeCloseTo(1, 4)
})

test('two messages about the garden are nearer than one about the garden and one about the bank', async () => {
  const texts = ['When should I prune my roses?', 'The flowers in my garden need cutting back.', 'I lost my bank card.']
  const [roses, flowers, bank] = await Promise.all(texts.map(embed))
  expect(dot(roses, flowers)).toBeGreaterThan(dot(roses, bank) + 0.2)
})

test('after its process is killed, even while starting, the next message gets the same vector as before', async () => {
  const before = await embed('Good morning')
  await killLatest()
  const caught = embed('Good morning')
  await killLatest()
  expect(await caught).toBeNull()
  expect(await embed('Good morning')).toEqual(before)
})
