import { z } from 'zod'
import { dateTimeOf } from '../../../shared/local-time.ts'
import { forkUnderNode } from '../../inference/fork.ts'
import { openApp, type LaunchOptions } from '../open-app.ts'
import { inputLines, mapJsonLines, withoutControls } from './lines.ts'

export async function search(options: LaunchOptions & { json?: boolean; limit: number }): Promise<void> {
  const app = openApp({ ...options, model: 'none' }, { spawn: forkUnderNode })

  async function answer({ query }: { query: string }) {
    const { messages, things } = await app.search(query, options.limit)
    return {
      results: messages.map(({ message: { id, role, content, timestamp, metadata }, excerpt }) => ({
        sourceId: metadata.sourceId ?? null,
        text: content,
        timestamp: dateTimeOf(timestamp),
        messageId: id,
        role,
        match: excerpt.join(''),
      })),
      things: things.map((thing) => ({ ...thing, text: thing.text.join('') })),
    }
  }

  try {
    if (options.json) return await mapJsonLines(z.object({ query: z.string() }), answer)
    for await (const { text } of inputLines()) {
      const { results, things } = await answer({ query: text })
      const lines = [
        ...things.map((thing) => `${thing.kind}: ${thing.text}`),
        ...results.map(({ timestamp, match }) => `${timestamp} ${match}`),
      ]
      console.log(`${withoutControls(lines.join('\n')) || 'Nothing was found.'}\n`)
    }
  } finally {
    app.close()
  }
}
