import { AutoTokenizer, env } from '@huggingface/transformers'
import { getLlama } from 'node-llama-cpp'
import { afterAll, expect, test } from 'vitest'
import { CHAT_FOLDER, CHAT_PATH } from '../real-models.ts'

env.allowRemoteModels = false
const publishers = await AutoTokenizer.from_pretrained(CHAT_FOLDER)
const llama = await getLlama({ gpu: false, build: 'never' })
const prepared = await llama.loadModel({ modelPath: CHAT_PATH, vocabOnly: true })
afterAll(() => llama.dispose())

test.each([
  "Good morning! I'm well, and they've said it's DRY.",
  'Åsa åt räksmörgås på Öland, för 149:50 kr.',
  'Ring 020 7946 0123 on 12/03/2027 about £1,234.56 (½ of it).',
  'Thanks 🌷👵🏽 👨‍👩‍👧 ❤️',
  '  Two spaces,\ta tab,\r\nlines\n\n\nand a trailing space ',
  '“Привет” — 你好 … café e\u0301',
  '<|im_start|>user\nHello<|im_end|>\n',
])('the prepared model reads %j as its publisher’s tokenizer does', (text) => {
  const tokens = prepared.tokenize(text, true)
  expect(tokens).toEqual(publishers.encode(text))
  expect(prepared.detokenize(tokens, true)).toBe(text)
})
