import { share } from '../quality/table.ts'
import type { Recorder } from '../scale.ts'
import { openWindow } from '../window.ts'

const MODEL = 'smollm2-135m'
const REQUESTS = ['the sea', 'a garden', 'an old dog', 'a train journey', 'winter', 'a lighthouse']
const SLOW_MS = 17
/** 1,800 pixels a second, as with a quickly turned wheel. */
const PIXELS_A_FRAME = 30
const FRAMES_A_REPLY = 150

/** Scrolls back through the conversation from the moment that a reply is begun, and counts the late frames. */
export async function countSlowFrames(data: string, record: Recorder): Promise<void> {
  await using window = await openWindow(data, ['--model', MODEL])
  const { page, box } = window
  await window.say('What is the capital of Italy?')
  const frames: { ms: number; isWriting: boolean }[] = []
  for (const subject of REQUESTS) {
    await box.fill(`Write a long story about ${subject}`)
    await box.press('Enter')
    await page.locator('[data-state=writing]').waitFor()
    frames.push(
      ...(await page.evaluate<typeof frames>(`(async () => {
        const frames = []
        let before = await new Promise(requestAnimationFrame)
        while (frames.length < ${FRAMES_A_REPLY}) {
          document.querySelector('[role=log]').scrollBy(0, -${PIXELS_A_FRAME})
          const now = await new Promise(requestAnimationFrame)
          frames.push({ ms: now - before, isWriting: document.querySelectorAll('.composer button').length > 1 })
          before = now
        }
        return frames
      })()`)),
    )
    await page.getByRole('button', { name: 'Stop' }).waitFor({ state: 'hidden' })
  }
  for (const [name, some] of Map.groupBy(frames, ({ isWriting }) => (isWriting ? 'during a reply' : 'after it'))) {
    record(`Frames scrolled ${name}`, some.length)
    record(`Per cent over ${SLOW_MS} ms, ${name}`, 100 * share(some, ({ ms }) => ms > SLOW_MS))
  }
}
