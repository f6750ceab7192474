import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { wordsOf } from '../../src/main/language/text.ts'
import { DATABASE_FILE, openStore } from '../../src/main/storage/store.ts'
import { temporaryFolder } from '../core.ts'
import { openWindow } from '../window.ts'
import { MODEL, type Contender } from './contender.ts'

const HER_PACE = { keyMs: 100, reachMs: 500 }
/** Summaries start two seconds after the last keystroke or reply. */
const BEFORE_SUMMARIES_MS = 2300

/** Runs in the page: from the press of Enter to the reply's first word being in it, and on to its end. */
const WATCH = `void (window.turn = new Promise((resolve) => {
  const latest = () => [...document.querySelectorAll('[data-message]:has(.assistant)')].at(-1)
  const before = latest()?.dataset.message
  let sent, first
  addEventListener('keydown', ({ timeStamp }) => (sent = timeStamp), { capture: true, once: true })
  const observer = new MutationObserver(() => {
    const reply = latest()
    if (!reply || reply.dataset.message === before) return
    if (reply.querySelector('.text:not(.finding)')) first ??= performance.now()
    if (reply.dataset.state === 'writing') return
    observer.disconnect()
    resolve({ firstWordMs: first - sent, writingMs: performance.now() - first })
  })
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
}))`

/** The built app, in Chromium. */
export async function linden(isTyped: boolean): Promise<Contender> {
  const data = temporaryFolder()
  const window = await openWindow(data.path, ['--model', MODEL.id])
  const { page, box } = window
  const store = openStore(join(data.path, DATABASE_FILE), { vectorModel: '', now: Date.now })
  const { conversationId } = store.desk.read()
  let promptStart = 0

  return {
    delayMs: BEFORE_SUMMARIES_MS,
    pid: window.pid,
    async ask(text) {
      if (isTyped) {
        await box.pressSequentially(text, { delay: HER_PACE.keyMs })
        await sleep(HER_PACE.reachMs - HER_PACE.keyMs)
      }
      await page.evaluate(WATCH)
      if (!isTyped) await page.keyboard.insertText(text)
      await page.keyboard.press('Enter')
      const times = await page.evaluate<{ firstWordMs: number; writingMs: number }>('window.turn')

      const count = store.messages.count(conversationId)
      const [hers, reply] = store.messages.between(conversationId, count - 2, count - 1)
      const didOverflow = promptStart !== (promptStart = store.promptMemory.start(conversationId))
      return {
        ...times,
        words: wordsOf(reply?.content ?? '').length,
        evaluatedTokens: reply?.metadata.evaluatedTokens ?? 0,
        byModel: reply?.metadata.evaluatedTokens !== undefined,
        hasRecall: store.promptMemory.notesOf(hers?.id ?? 0).length > 0,
        didOverflow,
      }
    },
    async [Symbol.asyncDispose]() {
      store.close()
      await window[Symbol.asyncDispose]()
      data.remove()
    },
  }
}
