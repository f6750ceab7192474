import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { errorMessage } from '../../../shared/error-message.ts'
import { withHelperNamed } from '../../../shared/helper.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { spokenForm } from '../../../shared/spoken-form.ts'
import { rowsOf } from '../../../shared/view-state.ts'
import type { App } from '../../app.ts'
import type { LaunchOptions } from '../open-app.ts'
import { inputLines, mapJsonLines, withoutControls } from './lines.ts'
import { withProfile } from './with-app.ts'

/** Sends a message as the window would, and waits until its turn has settled. */
export async function exchange(app: App, text: string) {
  const t = catalogues[app.state().settings.language]
  const started = performance.now()
  const result = app.run('message.send', { key: randomUUID(), text })
  if (!result.ok) throw new Error(withHelperNamed(t.refusals[result.refusal], app.state().settings))

  let firstWordMs: number | undefined
  for (;;) {
    const { transcript, writing, questions, isStalled, settings } = app.state()
    const rows = rowsOf(transcript)
    const reply = rows.at(-1)
    const isSettled = reply?.role === 'assistant' && reply.state !== 'writing'
    if (isSettled || (writing?.pieces.length && reply?.id === writing.messageId))
      firstWordMs ??= Math.round(performance.now() - started)
    if (isSettled) {
      return {
        reply: spokenForm(reply, t, questions[0]),
        category: reply.category,
        safety: reply.safety,
        pending: questions,
        toolCalls: reply.calls,
        firstWordMs,
      }
    }
    if (isStalled) throw new Error(withHelperNamed(t.conversation.stalled, settings))
    await nextUpdate(app)
  }
}

async function nextUpdate(app: App): Promise<void> {
  const { promise, resolve } = Promise.withResolvers()
  const unsubscribe = app.subscribe(resolve)
  await promise
  unsubscribe()
}

export function chat(options: LaunchOptions & { json?: boolean }): Promise<void> {
  return withProfile(options, async (app) => {
    if (app.state().models.phase === 'missing') {
      console.error(
        `The models have not all been fetched. Run: linden models fetch${options.model ? ` --model ${options.model}` : ''}`,
      )
    }
    if (options.json) return await mapJsonLines(z.object({ text: z.string() }), ({ text }) => exchange(app, text))
    for await (const { text } of inputLines()) {
      await exchange(app, text).then(
        ({ reply }) => console.log(`${withoutControls(reply)}\n`),
        (error: unknown) => {
          console.error(errorMessage(error))
          process.exitCode = 1
        },
      )
    }
  })
}
