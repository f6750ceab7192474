import { isDeepStrictEqual } from 'node:util'
import type { deletionCommands, DeletionView, Excerpt } from '../../../shared/deletion-view.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import { found, placed, type Core } from '../core.ts'
import { echoesOf } from './echoes.ts'
import type { Eraser } from './erasing.ts'
import { inseparableFrom } from './message-pairs.ts'
import type { Handlers } from '../handlers.ts'

/** Enough to know a message by. */
const EXCERPT = /^.{0,80}\S{0,20}/su

/** The question before a message is deleted. Her yes holds only for what she was shown. */
export function createDeleteQuestion({ store }: Core, erase: Eraser['messages']) {
  let asked: DeletionView | null = null

  function planFor(messageId: number) {
    const doomed = inseparableFrom(store, placed(store.messages.get(messageId)))
    const question: DeletionView = {
      messageId,
      messages: doomed.map(excerptOf),
      echoes: echoesOf(store, doomed).repeating.map(excerptOf),
      hasOpenTask: store.pendingTasks.open().some((task) => doomed.some(({ id }) => id === task.messageId)),
      hasChanged: false,
    }
    return { doomed, question }
  }

  const handlers: Pick<Handlers, keyof typeof deletionCommands> = {
    'deletion.ask': ({ messageId }) => void (asked = messageId ? planFor(messageId).question : null),
    'deletion.confirm'({ messageId }) {
      const shown = found(asked?.messageId === messageId ? asked : undefined)
      const { doomed, question } = planFor(messageId)
      const isAsShown = isDeepStrictEqual(idsIn(question), idsIn(shown))
      if (isAsShown) erase(doomed)
      asked = isAsShown ? null : { ...question, hasChanged: true }
    },
  }

  /** The question lapses if something that it shows has been deleted in another way. */
  function view(): DeletionView | null {
    if (asked && !idsIn(asked).flat().every(store.messages.get)) asked = null
    return asked
  }

  return { handlers, view }
}

const idsIn = ({ messages, echoes }: DeletionView) => [messages, echoes].map((list) => list.map(({ id }) => id))

function excerptOf({ id, role, content, language, timestamp, metadata }: PlacedMessage): Excerpt {
  const start = EXCERPT.exec(content)?.[0] ?? ''
  const text = start === content ? start : `${start.trimEnd()} …`
  return { id, role, speaker: metadata.speaker ?? null, sentAt: timestamp, language, text }
}
