import { expect, test } from 'vitest'
import { characterOf } from '../../src/main/beats/character.ts'
import { statusOf } from '../../src/main/beats/status.ts'
import { utterances } from '../support/utterances.ts'

test.each([
  ['regular', ['how do I poach an egg'], 'incomplete'],
  ['regular', ['how do I poach an egg', 'Simmer it for three minutes.'], 'tentative'],
  [
    'regular',
    ['how do I poach an egg', 'Simmer it for three minutes.', 'lovely, thank you', 'You are welcome.'],
    'complete',
  ],
  ['regular', ['what will shift this stain', 'What is the coat made of?'], 'incomplete'],
  ['regular', ['my nephew came round', 'How kind. Did he stay long?'], 'tentative'],
  ['function', ['remind me about the bins', 'At what time?'], 'incomplete'],
  ['function', ['remind me about the bins', 'At what time?', 'seven', 'Saved for seven. Anything else?'], 'complete'],
  ['meta', ['can the writing be bigger', 'Press the button below.', 'thats better', 'Good.'], 'complete'],
])('a %s beat %j is %s', (category, texts, status) => {
  expect(statusOf(category, utterances(texts))).toBe(status)
})

test.each([
  ['function', ['remind me about the bins', 'Saved.'], { beatType: 'task-execution' }],
  [
    'regular',
    ['nice to see the sun', 'Yes.'],
    { beatType: 'chitchat', dominantMove: 'add', coordinationLevel: 'basic' },
  ],
  [
    'regular',
    ['what does tepid mean', 'Slightly warm.'],
    { beatType: 'question-answer', dominantMove: 'ask', coordinationLevel: 'definition' },
  ],
  [
    'regular',
    ['i meant the bird, not the boy', 'Do you mean the robin?'],
    { beatType: 'clarification', dominantMove: 'clarify' },
  ],
  [
    'regular',
    Array(8).fill('Father kept racing pigeons behind the mill'),
    { beatType: 'topic-exploration', coordinationLevel: 'description' },
  ],
])('a %s beat %j is %j', (category, texts, character) => {
  expect(characterOf(category, utterances(texts))).toMatchObject(character)
})
