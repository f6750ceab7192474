import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { linden } from '../../support/cli.ts'
import { temporaryFolder } from '../../support/folders.ts'
import { TEST_MODEL } from '../../support/launch.ts'
import { HELP, SUBJECTS, TASK } from '../../support/talk.ts'

test('understand says what each message is taken for, and stores nothing', () => {
  const data = temporaryFolder()
  const texts = [TASK, HELP, 'hur kokar man ett ägg', 'jag får ingen luft']
  expect(
    linden(
      ['understand', '--json', '--data', data],
      texts.map((text, id) => ({ id, text })),
    ).json(),
  ).toMatchObject([
    { id: 0, category: 'function', tool: 'reminders', safety: null },
    { id: 1, category: 'meta', tool: null },
    { id: 2, category: 'regular', safety: null },
    { id: 3, safety: 'emergency' },
  ])
  expect(readdirSync(data)).toEqual([])
})

test('analyze sorts a transcript into beats, and names what is wrong with a bad one', () => {
  const messages = [
    SUBJECTS[0][0],
    'How nice. Bramleys make a good apple cake.',
    TASK,
    'Saved: bins, tomorrow at seven.',
  ].map((content, index) => ({
    role: index % 2 ? 'assistant' : 'user',
    content,
    timestamp: '2027-03-10T10:00:00',
  }))
  const { json, status } = linden(
    ['analyze', '--json'],
    [{ id: 'a', messages }, { id: 'b', messages: [] }, { messages: [{ ...messages[0], timestamp: 'soon' }] }],
  )
  expect(json()).toMatchObject([
    {
      id: 'a',
      beats: [
        {
          startIndex: 0,
          endIndex: 1,
          category: 'regular',
          beatType: 'chitchat',
          title: 'Daughter Karin',
          keyPoints: ['My daughter Karin is coming on Sunday'],
        },
        { startIndex: 2, endIndex: 3, category: 'function', beatType: 'task-execution', beatStatus: 'complete' },
      ],
    },
    { id: 'b', beats: [] },
    { error: expect.stringMatching(/^Line 3: messages.0.timestamp/) },
  ])
  expect(status).toBe(1)
})

test.each(['none', TEST_MODEL])('analyze --summaries gives every level, with the model %s', (model) => {
  const messages = SUBJECTS[0].map((content) => ({ role: 'user', content }))
  const [found, empty] = linden(
    ['analyze', '--json', '--summaries', '--model', model],
    [{ messages }, { messages: [] }],
  ).json()
  const onTheSubject = expect.stringMatching(/cake|apple|Karin/i)
  expect(found).toMatchObject({ beats: [{ l1: onTheSubject, l2: onTheSubject }], l3: onTheSubject, l4: onTheSubject })
  expect(empty).toMatchObject({ beats: [], l3: '', l4: '' })
})
