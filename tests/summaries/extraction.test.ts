import { expect, test } from 'vitest'
import { keyPointsOf } from '../../src/main/summaries/key-points.ts'
import { checkedTitle } from '../../src/main/summaries/refined-title.ts'
import { extractedTitle } from '../../src/main/summaries/title.ts'
import { utterances } from '../support/utterances.ts'

test('key points are whole statements, never greetings or questions', () => {
  const points = keyPointsOf(
    utterances([
      'Good morning to you Linden. Karin is not coming until Sunday afternoon. how long does an apple cake take',
      'That sounds like a lovely plan. Bake the apple cake for 45 minutes. Would you like a recipe?',
    ]),
  )
  expect(points.map(({ messageId, text }) => [messageId, text])).toEqual([
    [1, 'Karin is not coming until Sunday afternoon.'],
    [2, 'Bake the apple cake for 45 minutes.'],
  ])
})

test('a long beat has five key points at most', () => {
  const facts = [
    'Anna sells 3 goats',
    'Boris plays 4 tubas',
    'Clara paints 5 barns',
    'David owns 6 boats',
    'Edith knits 7 scarves',
    'Frank grows 8 leeks',
  ]
  expect(keyPointsOf(utterances([...facts, 'And so on. '.repeat(30)]))).toHaveLength(5)
})

test.each([
  [['I have black spots on the roses', 'Black spots on roses are a fungus.'], 'en', 'Black spots on the roses'],
  [['I WAS IN THE MERCHANT NAVY', 'Tell me about the navy.'], 'en', 'Merchant navy'],
  [['nu har jag löss på pelargonerna igen', 'Löss på pelargoner går bort med såpa.'], 'sv', 'Löss på pelargonerna'],
  [['oh well', 'Yes.'], 'en', 'A short chat'],
])('%j is titled in her words', (texts, language, title) => {
  expect(extractedTitle(utterances(texts, language))).toBe(title)
})

test.each([
  ['"Pruning the roses."', 'Pruning the roses'],
  ['Pruning the tulips', null],
  ['Roses in the', null],
  ['When to prune roses?', null],
  ['Roses in April 2019', null],
])('the model’s title %s becomes %s', (written, title) => {
  expect(checkedTitle(written, 'when should I prune my roses', 'en')).toBe(title)
})
