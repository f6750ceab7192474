import { preferenceMessages } from '../../shared/messages/preferences.ts'
import type { PreferencesView } from '../../shared/preferences-view.ts'
import { opensCardsOften } from '../beats/thresholds.ts'
import type { PlacedMessage } from '../storage/messages.ts'
import type { Store } from '../storage/store.ts'
import { asCategory, type Reading } from '../understanding/reading.ts'
import { wishesIn } from '../understanding/wishes.ts'
import type { Core } from './core.ts'
import { byCode, type Body } from './reply-body.ts'

export function preferencesOf(store: Store): PreferencesView {
  const { name = null, wantsShorter = false } = store.preferences.read()
  return { name, wantsShorter, opensCardsOften: opensCardsOften(store), sources: store.preferences.sources() }
}

/** Stores the preferences that a message states. Returns the reply if it says nothing else, and otherwise null. */
export function pickUpPreferences({ store, tracker }: Core, message: PlacedMessage, reading: Reading): Body | null {
  const { id, conversationId, position, content, language, metadata } = message
  if (reading.safety || metadata.isLetter || (reading.isCertain && reading.intents.regular === 'chat.letter'))
    return null
  const [before] = store.messages.between(conversationId, position - 1, position - 1)
  const { changes, asksName, isAll } = wishesIn(content, before?.content)
  store.preferences.save(changes, id)

  const t = preferenceMessages[language]
  const { name } = store.preferences.read()
  const lines = [
    changes.name ? t.willCall(changes.name) : asksName && name && t.youAreCalled(name),
    changes.wantsShorter !== undefined && (changes.wantsShorter ? t.willBeShorter : t.willBeUsual),
  ].filter((line) => typeof line === 'string')
  if (!isAll || lines.length === 0) return null

  const intent = 'chat.talk'
  const [open] = store.beats.latest(conversationId, 1)
  message.metadata = { ...metadata, intent }
  const asChat = asCategory({ ...reading, intents: { ...reading.intents, regular: intent } }, 'regular')
  tracker.add(message, asChat, open?.category === 'regular' ? undefined : 'starts')
  return byCode({ text: lines.join(' ') }, 'done')
}
