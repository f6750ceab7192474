import { readConversations } from '../models/fit/examples.ts'
import { vectorsOf } from '../models/fit/vectors.ts'

const EXAMPLE_MESSAGES = 3000
/** The examples' replies are shorter than a model's, so others are joined on. */
const REPLY_LENGTH = 150
const SYLLABLES = 'al ber cot dal en fen gar hol in kes lin mar nor os pem ros sel ton ul wick'.split(' ')
const RARE_WORDS = 100_000

export type ExampleBeat = Awaited<ReturnType<typeof exampleBeats>>[number]

/** An even sample of the English example conversations, with each message's real vector. */
export async function exampleBeats() {
  const all = readConversations('models/examples').filter(({ language }) => language === 'en')
  const step = Math.ceil(all.flatMap(({ messages }) => messages).length / EXAMPLE_MESSAGES)
  const sample = all.filter((_, index) => index % step === 0)
  const vectorOf = await vectorsOf(sample.flatMap(({ messages }) => messages.map(({ content }) => content)))
  const replies = sample.flatMap(({ messages }) => messages.filter(({ role }) => role === 'assistant'))
  let next = 0
  const lengthened = (reply: string): string =>
    reply.length >= REPLY_LENGTH ? reply : lengthened(`${reply} ${replies[next++ % replies.length]?.content}`)
  return sample.flatMap(({ language, messages, boundaries, beats }) =>
    beats.map(({ category, startIndex }, index) => ({
      language,
      category,
      messages: messages.slice(startIndex, boundaries[index]).map(({ role, content }) => ({
        role,
        content: role === 'user' ? content : lengthened(content),
        vector: vectorOf(content),
      })),
    })),
  )
}

/** Made-up names that follow Zipf's law, so that the vocabulary goes on growing as real talk's does. */
export function rareWords(): () => string {
  const goldenRatio = (Math.sqrt(5) - 1) / 2
  let drawn = 0
  return () => {
    const rank = Math.floor(RARE_WORDS ** ((++drawn * goldenRatio) % 1)) + SYLLABLES.length
    return rank
      .toString(SYLLABLES.length)
      .replaceAll(/./g, (digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)] ?? '')
  }
}
