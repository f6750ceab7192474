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

test('what she wrote in capitals is quoted in small letters, with its names kept', () => {
  const said = utterances([
    'ON FRIDAY I TOOK ZELDA TO LONDON',
    `Did Zelda enjoy it? ${'Oh well. '.repeat(9)}`,
    'I hope that Zelda did',
  ])
  expect(keyPointsOf(said)[0]?.text).toBe('On Friday I took Zelda to London')
})

test.each([
  ['We sold the farm in 1974, and that was that', 'We sold the farm in 1974'],
  ['We sold the farm in 1974, and that was not our wish', 'We sold the farm in 1974, and that was not our wish'],
  ['We sold the farm. 1974', 'We sold the farm. 1974'],
])('“%s” is kept as “%s”', (text, point) => {
  expect(keyPointsOf(utterances([text, 'Oh well. '.repeat(20)]))[0]?.text).toBe(point)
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
  [['A squirrel keeps taking the peanuts', 'Squirrels are clever. Try a baffle.'], 'en', 'The squirrel'],
  [['WE HAD A CARAVAN AT BRAXBY', 'What was the caravan at Braxby like?'], 'en', 'Caravan at Braxby'],
  [['har varit ute och pimplat med Tore', 'Fick ni något?'], 'sv', 'Tore'],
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
