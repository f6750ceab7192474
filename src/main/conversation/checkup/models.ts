import { once } from 'node:events'
import type { Finding } from '../../../shared/checkup-view.ts'
import { listed } from '../../../shared/listed.ts'
import { similarity } from '../../beats/utterance.ts'
import { catalogue } from '../../inference/catalogue.ts'
import type { ChatModel } from '../../inference/chat/chat-model.ts'
import type { Verdict } from '../../inference/verify.ts'
import type { Examined } from './examined.ts'
import { finding } from './finding.ts'

const KNOWN = { question: 'What is the capital of France?', answer: /Paris/i }
const SENTENCES = ['The cat is asleep on the sofa.', 'A kitten naps on the couch.', 'Interest rates rose in March.']
/** Enough for a large model to load from a slow disk. A model that hangs must not hold back the report. */
const PATIENCE_MS = 180_000

const FAILED = finding('notWorking', (t) => t.models.failed)
const WRONG = finding('notWorking', (t) => t.models.wrong)
const FETCHING = finding('notChecked', (t) => t.models.fetching)

export async function inTime<Value>(work: Promise<Value>): Promise<Value> {
  const late = once(AbortSignal.timeout(PATIENCE_MS), 'abort').then(() => Promise.reject(new Error('Out of time.')))
  return Promise.race([work, late])
}

function absence({ models }: Examined): Finding {
  const isOnItsWay = ['fetching', 'preparing'].includes(models.status().phase)
  return isOnItsWay ? FETCHING : finding('notWorking', (t) => t.models.missing)
}

export function checkModelFiles(examined: Examined, verdicts: Verdict[]): Finding {
  const idsOf = (wanted: Verdict['state']) => verdicts.filter(({ state }) => state === wanted).map(({ id }) => id)
  const [sound, damaged] = [idsOf('sound'), idsOf('damaged')]
  if (examined.models.speech.status().phase === 'fetching' || absence(examined) === FETCHING) return FETCHING
  if (damaged.length > 0) return finding('notWorking', (t, language) => t.models.damaged(listed(damaged, language)))
  if (sound.length === 0) return absence(examined)
  return finding('good', (t, language) => t.models.sound(listed(sound, language)))
}

export async function checkEmbedding(examined: Examined, verdicts: Verdict[]): Promise<Finding> {
  if (verdicts.some(({ id, state }) => id === catalogue.embedding.id && state === 'absent')) return absence(examined)
  const [one, like, unlike] = await inTime(Promise.all(SENTENCES.map(examined.models.embedder.embed))).catch(() => [])
  if (!one || !like || !unlike) return absence(examined) === FETCHING ? FETCHING : FAILED
  return similarity(one, like) > similarity(one, unlike) ? finding('good', (t) => t.models.embeds) : WRONG
}

/** On the background lane, so that the conversation's cache stays as it is. Times are from the moment of asking. */
export function ask({ whenFree }: Examined, chat: ChatModel, message: string, maxTokens: number) {
  return whenFree(async (signal) => {
    const prompt = { system: 'Answer in English.', exchanges: [], message }
    const sampling = { maxTokens, temperature: 0, repeatPenalty: 1, seed: 0, bannedOpenings: [] }
    const pieces: { text: string; ms: number }[] = []
    const started = performance.now()
    const onText = (text: string) => void pieces.push({ text, ms: performance.now() - started })
    await inTime(chat.generate({ prompt, lane: 'background', sampling }, signal, onText))
    return pieces
  })
}

export async function checkChat(examined: Examined): Promise<Finding> {
  const { models, language } = examined
  const chat = models.chat()
  const pieces = chat && (await ask(examined, chat, KNOWN.question, 16).catch(() => null))
  const status = models.status()
  if (!chat || !pieces) {
    if (status.phase === 'failed' && status.problem === 'cannotRun')
      return finding('notWorking', (t) => t.models.cannotRun)
    if (status.phase === 'off') return finding('notChecked', (t) => t.models.off)
    return chat ? FAILED : absence(examined)
  }
  if (!KNOWN.answer.test(pieces.map(({ text }) => text).join(''))) return WRONG
  return chat.languages.includes(language)
    ? finding('good', (t) => t.models.answers)
    : finding('worthALook', (t) => t.models.otherLanguage)
}

export async function checkSpeech({ models, loadSpeech }: Examined): Promise<Finding> {
  const { phase } = models.speech.status()
  if (phase === 'fetching') return FETCHING
  // She can do everything without it.
  if (phase !== 'ready') return finding('worthALook', (t) => t.models.missing)
  return inTime(loadSpeech()).then(
    () => finding('good', (t) => t.models.hears),
    () => FAILED,
  )
}
