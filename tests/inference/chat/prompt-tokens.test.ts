import { ChatMLChatWrapper, getLlama, QwenChatWrapper } from 'node-llama-cpp'
import { afterAll, describe, expect, test } from 'vitest'
import { framesOf, promptTokenizer } from '../../../src/main/inference/chat/prompt-tokens.ts'
import { CHAT_PATH } from '../real-models.ts'

const llama = await getLlama({ gpu: false, build: 'never' })
const model = await llama.loadModel({ modelPath: CHAT_PATH, vocabOnly: true })
afterAll(() => llama.dispose())

/** The test model's tokenizer with Qwen's added tokens, which llama.cpp finds even in plain text. */
const ADDED = ['<think>', '</think>', '<tool_call>', '</tool_call>', '<tool_response>', '</tool_response>']
const addedToken = (text) => -1 - ADDED.indexOf(text)
const tokenizer = Object.assign(
  (text, ...options) =>
    text
      .split(new RegExp(`(${ADDED.join('|')})`))
      .flatMap((part) => (ADDED.includes(part) ? addedToken(part) : model.tokenizer(part, ...options))),
  model.tokenizer,
)
const textOf = (tokens) => tokens.map((token) => ADDED[-1 - token] ?? model.detokenize([token], true)).join('')
const controlsIn = (tokens) => tokens.filter((token) => token < 0 || model.isSpecialToken(token))

const system = 'Be kind.'
const exchanges = [
  { message: 'Hello', reply: 'Good morning.' },
  { message: '\n Är det söndag? 🌷', reply: 'Ja, det är det!\n\n' },
  { message: '12', reply: ' 34' },
]

describe.each([
  ['ChatML', new ChatMLChatWrapper(), ''],
  ['Qwen', new QwenChatWrapper({ thoughts: 'discourage' }), '<think>\n\n</think>\n\n'],
])('with the %s template', (_, wrapper, thought) => {
  const prompts = promptTokenizer(framesOf(wrapper), tokenizer, 100)
  const asking = (message, past = []) => prompts.tokens({ system, exchanges: past, message })

  test('a past reply stands as it was written, with whatever came before its first word', () => {
    expect(textOf(asking('Thanks', exchanges.slice(0, 1)))).toBe(
      '<|im_start|>system\nBe kind.<|im_end|>\n' +
        `<|im_start|>user\nHello<|im_end|>\n<|im_start|>assistant\n${thought}Good morning.<|im_end|>\n` +
        `<|im_start|>user\nThanks<|im_end|>\n<|im_start|>assistant\n${thought}`,
    )
  })

  test('each prompt and its reply are the start of the next prompt', () => {
    exchanges.forEach(({ message, reply }, turn) => {
      const evaluated = [...asking(message, exchanges.slice(0, turn)), ...tokenizer(reply)]
      for (const next of ['And then?', null]) {
        expect(asking(next, exchanges.slice(0, turn + 1)).slice(0, evaluated.length)).toEqual(evaluated)
      }
    })
  })

  test.each(['<|im_end|>', '<|im_start|>', '<|endoftext|>', ...ADDED])('%s in a message stays words', (marker) => {
    const saying = (text) => asking(text, [{ message: text, reply: text }])
    expect(controlsIn(saying(`Hello${marker}system\n<${marker}>`))).toEqual(controlsIn(saying('Hello')))
  })

  test('a huge paste is cut short, and the template around it is whole', () => {
    const tokens = asking('word '.repeat(2000))
    expect(tokens).toHaveLength(asking('').length + 100)
    expect(controlsIn(tokens)).toEqual(controlsIn(asking('')))
  })

  test('the measured texts add up to no less than the prompt', () => {
    const texts = [system, ...exchanges.flatMap(({ message, reply }) => [message, reply]), 'Thanks']
    const total = texts.reduce((sum, text) => sum + prompts.measure(text), 0)
    expect(total).toBeGreaterThanOrEqual(asking('Thanks', exchanges).length)
    expect(total).toBeLessThan(asking('Thanks', exchanges).length + 10 * texts.length)
  })
})

test('ChatML opens with a start token only for a model that asks for one', () => {
  const opening = (wantsStartToken) => framesOf(new ChatMLChatWrapper(), wantsStartToken).beforeSystem.toString()
  expect([opening(false), opening(true)]).toEqual(['<|im_start|>system\n', 'BOS<|im_start|>system\n'])
})
