import { finished } from 'node:stream/promises'
import { Assembler } from 'stream-json/assembler.js'
import { parser, type Token } from 'stream-json/parser.js'
import { FileError } from '../problems.ts'

const MAX_CONVERSATION_MEGABYTES = 50

/** The objects in a JSON list, bare or under "conversations". Only the one being read is held in memory. */
export async function* conversationsIn(bytes: AsyncIterable<Uint8Array>): AsyncGenerator {
  const tokens = parser.asStream({ streamValues: false })
  const assembler = new Assembler()
  const decoder = new TextDecoder('utf-8', { fatal: true })
  const ready: unknown[] = []
  let heldBytes = 0

  tokens.on('data', (token: Token) => {
    assembler.consume(token)
    if (token.name !== 'endObject' || !Array.isArray(assembler.current)) return
    if (assembler.depth === 1 || (assembler.depth === 2 && assembler.path[0] === 'conversations')) {
      ready.push(assembler.current.pop())
      heldBytes = 0
    }
  })
  const failure = finished(tokens).catch((error: unknown) => error)

  function decoded(chunk: Uint8Array): string {
    try {
      return decoder.decode(chunk, { stream: true })
    } catch (cause) {
      throw new FileError((t) => t.notUtf8, { cause })
    }
  }

  try {
    for await (const chunk of bytes) {
      heldBytes += chunk.length
      const cause = await new Promise((resolve) => tokens.write(decoded(chunk), resolve))
      if (cause) throw new FileError((t) => t.damagedJson, { cause })
      if (heldBytes > MAX_CONVERSATION_MEGABYTES * 1e6)
        throw new FileError((t) => t.conversationTooLarge(MAX_CONVERSATION_MEGABYTES))
      yield* ready.splice(0)
    }
    tokens.end()
    const cause = await failure
    if (cause) throw new FileError((t) => t.downloadCutShort, { cause })
    yield* ready
  } finally {
    tokens.destroy()
  }
}
