import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openTestApp } from '../support/app.ts'

const SAID = [
  'The hospital wrote about my cataract operation',
  'We baked three kinds of biscuits for the fete',
  'My granddaughter has passed her driving test',
  'Reservnyckeln ligger hos grannen i trädgården',
  'The boiler man is very reliable',
]

async function withTalk() {
  const app = openTestApp({ chat: null })
  const messages = SAID.map((content, index) => ({
    id: `m${index}`,
    role: 'user',
    content,
    timestamp: new Date(2027, 1, 20 + 3 * index).getTime(),
  }))
  await app.import([{ messages }])
  return app
}

test.for([
  ['a word', 'cataract', 0, 'cataract'],
  ['another form of it', 'baking biscuit', 1, 'biscuits'],
  ['two letters swapped', 'hosptial', 0, 'hospital'],
  ['a letter missing', 'grandaughter', 2, 'granddaughter'],
  ['its meaning', 'eye surgery', 0, undefined],
  ['part of a Swedish compound', 'var är min nyckel', 3, 'Reservnyckeln'],
  ['Swedish with no dots', 'tradgarden', 3, 'trädgården'],
  ['the day', 'what did I say on 4 March', 4, undefined],
])('a message is found by %s, with the match marked', async ([, query, index, word]) => {
  const app = await withTalk()
  const [{ message, excerpt }] = (await app.search(query, 3)).messages
  expect(message.content).toBe(SAID[index])
  if (word) expect(excerpt.filter((_, piece) => piece % 2 === 1)).toContain(word)
})

test('a slip finds the nearest word, and not others that are further off', async () => {
  const app = openTestApp({ chat: null })
  await app.import([
    {
      messages: ['The squirrel is back', 'The quilt has pulled out of square'].map((content) => ({
        role: 'user',
        content,
      })),
    },
  ])
  expect((await app.search('squirel', 5)).messages.map(({ excerpt }) => excerpt[1])).toEqual(['squirrel'])
})

test('what was never said finds nothing', async () => {
  expect(await (await withTalk()).search('submarine', 10)).toEqual({ things: [], messages: [] })
})

test('saved things are found too, and a result opens at its message', async () => {
  const app = await withTalk()
  await app.say('Remember that the boiler key is in the blue vase')
  app.run('search.run', { query: 'boiler' })
  await app.settle()
  const { things, messages } = app.state().found
  expect(things).toMatchObject([{ kind: 'notes' }])
  const { id } = messages.find(({ text }) => text.join('') === SAID[4])
  app.run('message.show', { messageId: id })
  expect(app.state().transcript).toMatchObject({
    card: expect.anything(),
    scroll: { place: { messageId: id }, isMarked: true },
  })
})

test('a word deep in a long letter is shown where it stands', async () => {
  const app = openTestApp({ chat: null })
  await app.import([
    {
      messages: [
        { role: 'user', content: `${'Nothing much happened. '.repeat(3000)}The stopcock is in the pantry. The end.` },
      ],
    },
  ])
  expect((await app.search('stopcock', 1)).messages[0].excerpt).toEqual(['The ', 'stopcock', ' is in the pantry.'])
})

test('any query is only words: none fails, and each excerpt is part of its message', async () => {
  const app = await withTalk()
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('"', '*', 'NEAR(', 'OR', 'boiler', '-', 'content:', '31 February 0000'),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      for (const { message, excerpt } of (await app.search(pieces.join(' '), 5)).messages)
        expect(message.content).toContain(excerpt.join(''))
    }),
    { seed: 6, numRuns: 60 },
  )
})
