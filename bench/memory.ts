// Plants facts early in 1,000 messages, and asks for them at the end. Usage: npm run bench:memory -- FILE… [--answers] [--misses]
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { readConversations, readMessages } from '../models/fit/examples.ts'
import { exchange } from '../src/main/hosts/cli/chat.ts'
import { modelSource } from '../src/main/hosts/environment.ts'
import type { ChatModel, Generation, Prompt } from '../src/main/inference/chat/chat-model.ts'
import { forkUnderNode } from '../src/main/inference/fork.ts'
import { createModels } from '../src/main/inference/models.ts'
import { catalogues } from '../src/shared/messages/catalogues.ts'
import { memoryMessages } from '../src/shared/messages/memory.ts'
import { LANGUAGES, type Language } from '../src/shared/vocabulary.ts'
import { openCore, temporaryFolder } from './core.ts'

const TURNS = 500
const planted = z.object({
  language: z.enum(LANGUAGES),
  facts: z.array(
    z.object({ said: z.string(), correction: z.string().nullish(), question: z.string(), value: z.string() }),
  ),
  neverSaid: z.array(z.string()),
})
type Facts = z.infer<typeof planted>['facts']

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { answers: { type: 'boolean' }, misses: { type: 'boolean' } },
})
const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: 'smollm2-360m' })
const real = models.chat() as ChatModel

/** Other people's chat, with its own names, pets and dates, has the facts in its first fifth and the corrections mid-way. */
function talkOf(language: Language, facts: Facts): string[] {
  const chat = [
    ...readConversations('bench/held-out')
      .filter((conversation) => conversation.language === language)
      .flatMap(({ messages, beats }) =>
        messages.filter(
          ({ role }, index) =>
            role === 'user' && beats.findLast(({ startIndex }) => startIndex <= index)?.category === 'regular',
        ),
      )
      .map(({ content }) => content),
    ...readMessages('bench/held-out')
      .filter((message) => message.language === language && /^chat\.(talk|question)/.test(message.intent))
      .map(({ text }) => text),
  ]
  const talk = Array.from({ length: TURNS }, (_, turn) => chat[turn % chat.length] as string)
  for (const [index, { said, correction }] of facts.entries()) {
    talk[3 * index + 2] = said
    if (correction) talk[TURNS / 2 + 3 * index] = correction
  }
  return talk
}

async function written(generation: Generation): Promise<string> {
  let text = ''
  await real.generate(generation, new AbortController().signal, (piece) => (text += piece))
  return text
}

async function measure({ language, facts, neverSaid }: z.infer<typeof planted>) {
  let isAnswering = false
  let asked: Generation | undefined
  // Up to the questions the real tokenizer sets the budget, and a fixed line stands in for the replies.
  const chat: ChatModel = {
    ...real,
    languages: [language],
    warm: () => Promise.resolve(),
    async generate(generation, signal, onText) {
      if (generation.lane === 'conversation') asked = generation
      if (isAnswering && generation.lane === 'conversation') return real.generate(generation, signal, onText)
      onText(catalogues[language].replies.allRight, 0)
      return { isComplete: true, evaluatedTokens: 0 }
    },
  }
  using data = temporaryFolder()
  using app = openCore(data.path, { ...models, chat: () => chat }, language)
  for (const text of talkOf(language, facts)) await exchange(app, text)
  const truncated = structuredClone(asked) as Generation
  isAnswering = values.answers === true && real.languages.includes(language)

  const counts = {
    facts: facts.length,
    inPrompt: 0,
    inPromptOrShown: 0,
    byModel: 0,
    byTruncation: 0,
    neverSaid: neverSaid.length,
    saidSo: 0,
  }
  const has = (text: string, value: string) => text.toLowerCase().includes(value.toLowerCase())
  for (const { question, value } of facts) {
    const before = asked
    const { reply } = await exchange(app, question)
    const prompt = asked === before ? '' : (asked?.prompt.message ?? '')
    const own = prompt && (reply.split('\n')[0] ?? '')
    counts.inPrompt += Number(has(prompt, value))
    counts.inPromptOrShown += Number(has(prompt + reply, value))
    counts.byModel += Number(has(own, value))
    if (values.misses && !has(isAnswering ? own : prompt, value))
      console.log(`${question} [${value}]\n    ${`${prompt} → ${reply}`.replaceAll('\n', ' / ')}`)
  }
  for (const question of neverSaid) {
    const before = asked
    const { reply } = await exchange(app, question)
    // A tool that has nothing saved says so in its own words.
    const saysSo = asked === before && !reply.startsWith(memoryMessages[language].found)
    counts.saidSo += Number(saysSo)
    if (values.misses && !saysSo) console.log(`${question} [never said]\n    → ${reply.replaceAll('\n', ' / ')}`)
  }
  for (const { question, value } of isAnswering ? facts : []) {
    const prompt: Prompt = { ...truncated.prompt, message: question }
    counts.byTruncation += Number(
      has(await written({ ...truncated, prompt, sampling: { ...truncated.sampling, maxTokens: 30 } }), value),
    )
  }
  return counts
}

const results: Record<string, object> = {}
for (const path of positionals) results[path] = await measure(planted.parse(JSON.parse(readFileSync(path, 'utf8'))))
console.table(results)
models.close()
