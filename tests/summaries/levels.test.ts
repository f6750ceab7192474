import fc from 'fast-check'
import { expect, test } from 'vitest'
import { instantLevels } from '../../src/main/summaries/beat-levels.ts'
import { instantOverview } from '../../src/main/summaries/conversation-levels.ts'
import { inventionsIn, isFaithful } from '../../src/main/summaries/faithful.ts'
import { keyPointsOf } from '../../src/main/summaries/key-points.ts'
import { quotesOf } from '../../src/main/summaries/quotes.ts'
import { extractedTitle } from '../../src/main/summaries/title.ts'
import { SUBJECTS } from '../support/talk.ts'
import { utterances } from '../support/utterances.ts'

const beatOf = (said) => ({ category: 'regular', title: extractedTitle(said), utterances: said })
const SOURCE = 'Karin is not coming on Sunday. The train costs £14.50. Bake the cake for 45 minutes.'

test.each([
  ['You said Karin is not coming on Sunday.', true],
  ['I suggested baking the cake for 45 minutes.', true],
  ['Karin is coming on Sunday.', false],
  ['Karin is not coming on Monday.', false],
  ['Susan is not coming on Sunday.', false],
  ['Bake the cake for 54 minutes.', false],
  ['Bake the cake for two minutes.', false],
  ['Do not bake the cake.', false],
  ['The train costs £14.', false],
  ['The train costs 45.', false],
  ['I booked the train.', false],
  ['', false],
])('the model’s summary "%s" is shown: %s', (summary, isShown) => {
  expect(isFaithful(summary, SOURCE, 'en')).toBe(isShown)
})

test.each([
  'If the frost comes back tonight, I will bring the geraniums in',
  'My dear old sister and I fell out over money',
])('"%s" holds only as a whole, and is never parted', (sentence) => {
  expect(quotesOf(utterances([sentence])).map(({ text }) => text)).toEqual([sentence])
})

test('a Swedish conversation is summed up in Swedish', () => {
  const said = utterances(['Min syster kommer på söndag', 'Din syster blir nog glad.'], 'sv')
  expect(instantOverview([beatOf(said)]).l3).toMatch(
    /^Du och jag pratade om din syster\. Du sa: ”Min syster kommer på söndag\.”/,
  )
})

test('a letter’s words and another speaker’s are not put in her mouth', () => {
  const [letter, named] = [{ isLetter: true }, { speaker: 'Caroline' }].map(
    (metadata) => instantOverview([beatOf([{ ...utterances([SOURCE])[0], metadata }])]).l3,
  )
  expect(letter).toContain('The letter said')
  expect(named).toContain('Caroline said')
  expect(letter + named).not.toContain('You said')
})

test('no level has a number or name of its own, and key points leave the card at half its beat', () => {
  const sentence = fc.constantFrom(...SUBJECTS.flat(), SOURCE, 'It weighs 1,5 kilos', 'pay 1 400 kronor at 7', 'Hello!')
  const message = fc.array(sentence, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('. '))
  fc.assert(
    fc.property(fc.array(message, { minLength: 1, maxLength: 10 }), (texts) => {
      const beat = beatOf(utterances(texts))
      const points = keyPointsOf(beat.utterances, beat.title).map(({ text }) => text)
      const shown = [beat.title, ...points, ...Object.values({ ...instantLevels(beat), ...instantOverview([beat]) })]
      expect(shown.flatMap((text) => inventionsIn(text, texts.join(' '), 'en'))).toEqual([])
      if (points.length > 0)
        expect([beat.title, ...points].join(' ').length).toBeLessThanOrEqual(texts.join('').length / 2)
    }),
    { seed: 6, numRuns: 60 },
  )
})

test('a figure that she has put right is not quoted', () => {
  const said = utterances([
    'The sweep wants £75 on Friday.',
    'The sweep, £75 on Friday.',
    'Sorry, I meant £85.',
    'The sweep, £85 on Friday.',
  ])
  const { l1, l2 } = instantLevels(beatOf(said))
  expect(l1 + l2).toContain('£85')
  expect(l1 + l2).not.toContain('£75')
})
