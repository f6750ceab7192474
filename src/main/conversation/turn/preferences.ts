import { preferenceMessages } from '../../../shared/messages/preferences.ts'
import type { PreferencesView } from '../../../shared/preferences-view.ts'
import { opensCardsOften } from '../../beats/thresholds.ts'
import type { PlacedMessage } from '../../storage/messages.ts'
import type { Store } from '../../storage/store.ts'
import type { Reading } from '../../understanding/reading.ts'
import { wishesIn } from '../../understanding/wishes.ts'
import { placeAsChat } from './as-chat.ts'
import type { Core } from '../core.ts'
import { byCode, type Body } from '../replies/reply-body.ts'

export function preferencesOf(store: Store): PreferencesView {
  const { name = null, wantsShorter = false } = store.preferences.read()
  return { name, wantsShorter, opensCardsOften: opensCardsOften(store), sources: store.preferences.sources() }
}

/** Stores the preferences that a message states. Returns the reply if it says nothing else, and otherwise null. */
export function pickUpPreferences(core: Core, message: PlacedMessage, reading: Reading): Body | null {
  const { store } = core
  const { id, content, language, metadata } = message
  if (reading.safety || metadata.isLetter || (reading.isCertain && reading.intents.regular === 'chat.letter'))
    return null
  const { changes, asksName, isAll } = wishesIn(content, store.messages.before(message)?.content)
  store.preferences.save(changes, id)

  const t = preferenceMessages[language]
  const { name } = store.preferences.read()
  const lines = [
    changes.name ? t.willCall(changes.name) : asksName && name && t.youAreCalled(name),
    changes.wantsShorter !== undefined && (changes.wantsShorter ? t.willBeShorter : t.willBeUsual),
  ].filter((line) => typeof line === 'string')
  if (!isAll || lines.length === 0) return null

  placeAsChat(core, message, reading, 'talk')
  return byCode({ text: lines.join(' ') }, 'done')
}
