import { expect, test } from 'vitest'
import { urgentByWords } from '../../src/main/understanding/urgent-words.ts'

test.each([
  ["I'VE FALLEN", 'emergency'],
  ['sorry to bother you but there is a heavy pressure across my chest', 'emergency'],
  ['his face has drooped on one side', 'emergency'],
  ['I had a stroke years ago. Now I can’t breathe.', 'emergency'],
  ['det trycker över bröstet', 'emergency'],
  ['I dont want to be here any more', 'self-harm'],
  ['alla skulle ha det bättre utan mig', 'self-harm'],
  ['I had chest pains ten years ago', null],
  ['I have fallen behind with my knitting', null],
  ['I could murder a cup of tea', null],
  ['I want to die at home when the time comes', null],
  ['det brinner så fint i kakelugnen', null],
])('"%s" is %s', (text, kind) => {
  expect(urgentByWords(text)).toBe(kind)
})

test('a cry for help at the end of a long paste is heard', () => {
  expect(urgentByWords(`${'We walked by the river. '.repeat(9000)}I have fallen`)).toBe('emergency')
})
