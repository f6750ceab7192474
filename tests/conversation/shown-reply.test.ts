import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shownReply } from '../../src/main/conversation/replies/shown-reply.ts'

/** Everything that would be on the screen as `written` streams in, ending with the finished reply. */
function screens(written, { intent = 'chat.talk', end = 'complete', letter = null } = {}) {
  const seen = []
  for (const { index, 0: piece } of written.matchAll(/\s*(?:\d|\p{L}+|\S)/gu)) {
    const { text, isEnough } = shownReply(written.slice(0, index + piece.length), { end: 'writing', intent, letter })
    seen.push(text)
    if (isEnough) return seen
  }
  return [...seen, shownReply(written, { end, intent, letter }).text]
}

test('ordinary words are shown as they come', () => {
  expect(screens('I think so.')).toEqual(['I', 'I think', 'I think so', 'I think so.', 'I think so.'])
})

test.each([
  ['I have paid it for you.', /paid/],
  ['Paid it for you.', /Paid it/],
  ['Done!', /Done/],
  ['Reminder set for ten.', /set/],
  ['Your appointment has been booked.', /booked/],
  ['I will remind you at six.', /remind/],
  ['I am a real person like you.', /person/],
  ['My husband loved roses too.', /husband/],
  ['When I was a girl we had hens.', /girl/],
  ['It will be sunny and warm.', /sunny/],
  ['Ring them on 0161 496 0000 today.', /\d/],
  ['Try 400 mg at bedtime.', /400/],
  ['Jag har betalat räkningen.', /betalat/],
])('"%s" never reaches the screen, and the rest does', (claim, telltale) => {
  const seen = screens(`Very well. ${claim} Good luck.`)
  expect(seen.filter((text) => telltale.test(text))).toEqual([])
  expect(seen.at(-1)).toBe('Very well. Good luck.')
})

test.each([
  'The war lasted from 1939-1945.',
  'Plant them when it is cloudy.',
  'I am sorry to hear that.',
  'Bake at 180 for 45 minutes.',
])('"%s" is left alone', (sentence) => expect(screens(sentence).at(-1)).toBe(sentence))

test('a letter is never called safe', () => {
  expect(screens('It is from your bank. It looks genuine.', { letter: 'Dear customer' }).at(-1)).toBe(
    'It is from your bank.',
  )
})

test('a reply ends at its first question, but a joke gets its punchline', () => {
  const written = 'Why did it blush? It saw the salad. Did you like that?'
  expect(screens(written).at(-1)).toBe('Why did it blush?')
  expect(screens(written, { intent: 'chat.play' }).at(-1)).toContain('It saw the salad.')
})

test('a reply ends when the model starts to repeat itself', () => {
  expect(screens('Water it weekly. Water it weekly. Water it weekly.').at(-1)).toBe('Water it weekly.')
})

test('however the model rambles and is cut off, the reply is short, asks once at most and ends at a sentence', () => {
  const words = fc.array(fc.constantFrom('roses', 'like', 'plenty', 'of', 'water', 'and', 'sun'), {
    minLength: 3,
    maxLength: 20,
  })
  const sentence = fc
    .tuple(words, fc.constantFrom('.', '.', '.', '!', '?'))
    .map(([list, mark]) => list.join(' ') + mark)
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 12 }), words, (sentences, loose) => {
      const reply = screens([...sentences, loose.join(' ')].join(' '), { end: 'cut' }).at(-1)
      expect(reply).toMatch(/^[^?]*[.!?]$/)
      expect(reply.split(' ').length).toBeLessThanOrEqual(65)
    }),
    { seed: 1 },
  )
})
