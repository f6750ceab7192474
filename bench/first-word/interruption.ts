import { setTimeout as sleep } from 'node:timers/promises'
import { samplingFor } from '../../src/main/conversation/replies/prompting.ts'
import { modelSource } from '../../src/main/hosts/environment.ts'
import type { ChatModel } from '../../src/main/inference/chat/chat-model.ts'
import { forkUnderNode } from '../../src/main/inference/fork.ts'
import { createModels } from '../../src/main/inference/models.ts'
import { MODEL } from './contender.ts'

/** For each of twelve summaries, cancelled at different moments, how long the model took to be free again. */
export async function interruptionWaits(text: string): Promise<number[]> {
  const models = createModels({ ...modelSource(), spawn: forkUnderNode, chat: MODEL.id })
  const chat = models.chat() as ChatModel
  await chat.measure([text])
  const waits = []
  for (let trial = 0; trial < 12; trial++) {
    const stop = new AbortController()
    const prompt = { system: `${trial}. Summarise.`, exchanges: [], message: text }
    const summary = chat.generate(
      { prompt, lane: 'background', sampling: samplingFor('en', 0) },
      stop.signal,
      () => undefined,
    )
    await sleep(300 + 37 * trial)
    const sent = performance.now()
    stop.abort()
    await summary
    waits.push(performance.now() - sent)
  }
  models.close()
  return waits
}
