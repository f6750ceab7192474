import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withBold } from '../../src/main/conversation/replies/marks.ts'
import { shownReply } from '../../src/main/conversation/replies/shown-reply.ts'
import { plainWords } from '../../src/shared/markdown.ts'
import { openTestApp } from '../support/app.ts'

const shown = (written, end = 'complete') => shownReply(written, { end, intent: 'chat.talk' }).text

test.each([
  ['Water likes to be hot. Use hot, **hot** water.', 'Water likes to be hot. Use hot, **hot** water.'],
  ['You need:\n* **Tea:** a spoon\n• Milk', 'You need:\n- **Tea:** a spoon\n- Milk'],
  ['Very well. I have **paid** it. Good **luck**.', 'Very well. Good **luck**.'],
  ['It is 2*3.', 'It is 2×3.'],
])('%j is shown as %j', (written, marked) => expect(withBold(shown(written), written)).toBe(marked))

test('however bold is opened and closed, no star is seen and no word changes', () => {
  const piece = fc.constantFrom('tea', 'pot', ' ', ' ', '**', '**', '*', '. ', ':', '\n', '"')
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 16 }), (pieces) => {
      const written = pieces.join('')
      const text = shown(written, 'writing')
      const marked = withBold(text, written)
      expect(marked.replaceAll('**', '')).toBe(text)
      expect(plainWords(marked)).not.toContain('*')
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test('bold is kept for the screen, and stays out of what is searched and quoted', async () => {
  const app = openTestApp()
  app.chat.answer = () => 'Use **fresh** water.'
  expect(await app.say('How do I make good tea?')).toMatchObject({ text: 'Use **fresh** water.', isMarkdown: true })
  expect(app.query("SELECT content FROM messages WHERE role = 'assistant'")).toEqual([{ content: 'Use fresh water.' }])
})
