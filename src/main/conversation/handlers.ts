import type { CommandInput, CommandName, talkCommands } from '../../shared/commands.ts'
import { MAX_MESSAGE_LENGTH } from '../../shared/limits.ts'
import { cardIdOf } from '../storage/beats.ts'
import type { Message, PlacedMessage } from '../storage/messages.ts'
import { found, RefusedError, type Core } from './core.ts'
import type { Turns } from './turn/turns.ts'
import type { View } from './view/view.ts'

export type Handlers = { [Name in CommandName]: (input: CommandInput<Name>) => void }

interface Parts {
  turns: Turns
  view: View
  fetchModels: () => void
}

/** What each command does. The view is brought up to date after every one. */
export function createHandlers(
  { store, settings, clock, tracker, tasks, executor }: Core,
  { turns, view, fetchModels }: Parts,
): Pick<Handlers, keyof typeof talkCommands> {
  /** A draft that was lying there at launch was begun long ago. */
  let typedFrom: number | undefined = store.desk.read().draft ? 0 : undefined

  const cardOf = ({ beatId }: Message) => cardIdOf(found(store.beats.get(beatId ?? 0)))

  function showNow(): void {
    store.desk.change({ cardId: null })
    view.window.goTo(null)
  }

  function switchTo(conversationId: number): void {
    const { conversationId: left } = store.desk.read()
    if (left === conversationId) return
    store.desk.change({ conversationId })
    turns.stop()
    tracker.rest(left)
    // The cards are the way back to what she has left.
    if (store.cards.newest(1, null).length > 0) store.desk.change({ stage: 3 })
  }

  /** Answers again the message before `position`: in place if nothing has come since, otherwise as a new turn on the same card. */
  function askAgain(conversationId: number, position: number): void {
    const [message, reply] = store.messages.between(conversationId, position - 1, position) as [
      PlacedMessage,
      PlacedMessage?,
    ]
    if (reply?.metadata.parts && reply.state === 'done') return store.cards.dismiss(cardOf(message))
    switchTo(conversationId)
    showNow()
    const isLast = position === store.messages.count(conversationId) - 1
    // Sending a task's message again would make a new call, with a new key.
    const staysInPlace = (isLast && message.metadata.intent !== undefined) || reply?.metadata.parts !== undefined
    if (staysInPlace && turns.isBusy()) return
    if (staysInPlace && reply) return turns.rewrite({ message, reply })
    turns.admit(
      turns.enqueue(message.content, {
        aboutCardId: cardOf(message),
        continuesCard: true,
        isLetter: message.metadata.isLetter,
      }),
    )
  }

  function taskOnCard(cardId: number) {
    const beatIds = store.beats.ofCard(cardId).map(({ id }) => id)
    return store.pendingTasks
      .open()
      .find(({ messageId }) => beatIds.includes(store.messages.get(messageId)?.beatId ?? 0))
  }

  function repeatQuestion(taskId: number): void {
    showNow()
    const { conversationId } = store.desk.read()
    const count = store.messages.count(conversationId)
    const { messageId, askedIn } = found(store.pendingTasks.open().find(({ id }) => id === taskId))
    store.pendingTasks.ask(
      taskId,
      store.messages.between(conversationId, count - 1, count - 1)[0]?.id ?? askedIn ?? messageId,
    )
  }

  return {
    'message.send'({ key, text, answers: pressed, isLetter }) {
      if (store.messages.hasKey(key)) return
      // Typed words can answer only the question that she could see, so a second "yes" never confirms the next one.
      const [asking] = store.pendingTasks.open()
      const seen = pressed ?? (asking && { taskId: asking.id, askedIn: asking.askedIn })
      const answers = seen && { ...seen, isPressed: pressed !== undefined }
      const isTyped = !pressed && !isLetter
      const message = store.transaction(() => {
        const queued = turns.enqueue(
          text,
          { aboutCardId: store.desk.read().cardId ?? undefined, typedFrom, answers, isLetter },
          key,
        )
        if (isTyped) store.desk.change({ draft: '' })
        showNow()
        return queued
      })
      if (isTyped) typedFrom = undefined
      turns.admit(message)
    },
    'message.show'({ messageId }) {
      const cardId = cardOf(found(store.messages.get(messageId)))
      store.transaction(() => {
        // Only the subject in hand can be without a card.
        if (!view.window.holds(messageId)) store.desk.change({ cardId: store.cards.get(cardId) ? cardId : null })
        view.window.goTo({ messageId, offset: 0 }, true)
      })
    },
    'draft.save'({ text }) {
      if (text.length > MAX_MESSAGE_LENGTH) throw new RefusedError('tooLong')
      store.desk.change({ draft: text })
      typedFrom = text ? (typedFrom ?? clock.now()) : undefined
    },
    'reply.stop': () => turns.stop(),
    'reply.retry'({ messageId }) {
      const { state, conversationId, position } = found(store.messages.get(messageId))
      if (position !== null && ['stopped', 'interrupted', 'failed'].includes(state)) askAgain(conversationId, position)
    },
    'conversation.start'() {
      if (store.messages.count(store.desk.read().conversationId) > 0) switchTo(store.conversations.add(clock.now()))
      showNow()
    },
    'card.open'({ cardId }) {
      const { conversationId, startIndex } = found(store.cards.get(cardId) && store.beats.get(cardId))
      store.transaction(() => {
        store.cards.markViewed(cardId)
        store.desk.change({ cardId })
        view.window.goTo({
          messageId: found(store.messages.between(conversationId, startIndex, startIndex)[0]).id,
          offset: 0,
        })
      })
    },
    'card.continue'({ cardId }) {
      if (!found(store.cards.get(cardId)).isUnfinished) return
      const task = taskOnCard(cardId)
      if (task) return repeatQuestion(task.id)
      const { conversationId, endIndex } = found(store.beats.ofCard(cardId).at(-1))
      askAgain(conversationId, endIndex)
    },
    'card.dismiss'({ cardId }) {
      const task = taskOnCard(cardId)
      store.transaction(() => {
        if (task) tasks.cancel(task)
        store.cards.dismiss(cardId)
      })
    },
    'card.correct'({ cardId, category }) {
      found(store.cards.get(cardId))
      store.transaction(() => store.beats.ofCard(cardId).forEach((beat) => tracker.correct(beat, category)))
    },
    'cards.filter'({ category }) {
      store.desk.change({ cardFilter: category })
      view.showFirstCards()
    },
    'cards.more': () => view.showMoreCards(),
    'transcript.now': () => store.transaction(showNow),
    'transcript.page': ({ direction }) => view.window.page(direction),
    'transcript.read': ({ place }) => view.window.remember(place),
    'call.undo'({ callId }) {
      if (!executor.undo(found(store.toolCalls.get(callId)))) throw new RefusedError('changedSince')
    },
    'question.repeat': ({ taskId }) => repeatQuestion(taskId),
    'settings.change': (changes) => settings.change(changes),
    'models.fetch': fetchModels,
    'view.snapshot': () => view.sendSnapshot(),
  }
}
