// Usage: node bench/import/export-file.ts FILE MEGABYTES
import { randomUUID } from 'node:crypto'
import { appendFileSync, statSync } from 'node:fs'
import { readConversations } from '../../models/fit/examples.ts'
import { rareWords } from '../profile-talk.ts'

/** Each list is gone through in turn, and their lengths share no factor. */
const TURNS = [1, 3, 2, 8, 1, 5, 20, 2, 4, 12, 60]
const REPLY_LENGTHS = [300, 900, 1500, 2400, 600, 3600, 1200]
const EVERY = { thought: 2, search: 3, abandoned: 5, code: 13 }
const SEARCH_RESULTS = 30

/** Writes a ChatGPT export of at least this size, from the example conversations, and says how much of it she saw. */
function writeExport(path: string, bytes: number) {
  const examples = readConversations('models/examples')
    .filter(({ language }) => language === 'en')
    .flatMap(({ messages }) => messages)
  const rareWord = rareWords()
  const shown = { conversations: 0, messages: 0, bytes: 0 }
  let time = Date.UTC(2024, 0) / 1000
  let turn = 0

  function sentencesBy(role: string): (length: number) => string {
    const lines = examples.filter((message) => message.role === role)
    let next = 0
    return (length) => {
      let text = ''
      while (text.length < length) text += `${lines[next++ % lines.length]?.content} `
      return `${text}It is in ${rareWord()}.`
    }
  }
  const [question, reply, filler] = [sentencesBy('user'), sentencesBy('assistant'), sentencesBy('assistant')]
  const result = () => ({ url: `https://example.org/${randomUUID()}`, title: filler(1), snippet: filler(300) })

  function conversation() {
    const mapping: Record<string, object> = {}
    let current: string | null = null

    function add(role: string, content: object, metadata: object = {}): string {
      const id = randomUUID()
      const message = {
        ...{ id, author: { role, name: null, metadata: {} }, create_time: (time += 20), update_time: null, content },
        ...{ status: 'finished_successfully', end_turn: true, weight: 1, recipient: 'all', channel: null },
        metadata: { request_id: randomUUID(), turn_exchange_id: randomUUID(), model_slug: 'gpt', ...metadata },
      }
      mapping[id] = { id, parent: current, message }
      return id
    }

    function say(role: string, text: string, metadata?: object): void {
      current = add(role, { content_type: 'text', parts: [text] }, metadata)
      shown.messages++
      shown.bytes += Buffer.byteLength(text)
    }

    for (let left = TURNS[shown.conversations++ % TURNS.length] ?? 0; left > 0; left--, turn++) {
      const isDue = (what: keyof typeof EVERY) => turn % EVERY[what] === 0
      const results = isDue('search') ? Array.from({ length: SEARCH_RESULTS }, result) : []
      say('user', question(60))
      if (isDue('abandoned')) add('assistant', { content_type: 'text', parts: [filler(1500)] })
      if (isDue('thought')) current = add('assistant', { content_type: 'thoughts', thoughts: [filler(2000)] })
      if (isDue('code')) current = add('tool', { content_type: 'execution_output', text: filler(8000) })
      if (isDue('search')) current = add('tool', { content_type: 'text', parts: [''] }, { search_results: results })
      say('assistant', reply(REPLY_LENGTHS[turn % REPLY_LENGTHS.length] ?? 0), { content_references: results })
    }
    time += 40_000
    return { conversation_id: randomUUID(), title: 'A chat', current_node: current, mapping }
  }

  appendFileSync(path, `[${JSON.stringify(conversation())}`)
  while (statSync(path).size < bytes) appendFileSync(path, `,${JSON.stringify(conversation())}`)
  appendFileSync(path, ']')
  return shown
}

const [path = '', megabytes] = process.argv.slice(2)
const { conversations, messages, bytes } = writeExport(path, Number(megabytes) * 1e6)
const share = ((100 * bytes) / statSync(path).size).toFixed(1)
console.log(
  `${megabytes} MB: ${conversations} conversations, and ${messages} visible messages, which are ${share}% of it`,
)
