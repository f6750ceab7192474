import { z } from 'zod'
import { dateTimeOf } from '../../../shared/local-time.ts'
import type { App } from '../../app.ts'
import type { LaunchOptions } from '../open-app.ts'
import { inputLines, mapJsonLines, withoutControls } from './lines.ts'
import { withApp } from './with-app.ts'

type SearchOptions = LaunchOptions & { json?: boolean; limit: number }

export function search(options: SearchOptions): Promise<void> {
  return withApp(options, (app) => answerLines(app, options))
}

async function answerLines(app: App, { json, limit }: SearchOptions): Promise<void> {
  async function answer({ query }: { query: string }) {
    const { messages, things } = await app.search(query, limit)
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

  if (json) return mapJsonLines(z.object({ query: z.string() }), answer)
  for await (const { text } of inputLines()) {
    const { results, things } = await answer({ query: text })
    const lines = [
      ...things.map((thing) => `${thing.kind}: ${thing.text}`),
      ...results.map(({ timestamp, match }) => `${timestamp} ${match}`),
    ]
    console.log(`${withoutControls(lines.join('\n')) || 'Nothing was found.'}\n`)
  }
}
