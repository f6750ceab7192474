import { thingMessages, type ThingMessages } from '../../shared/messages/things.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { useView } from '../connection/store.ts'
import { useNow } from '../frame/use-now.ts'

/** All that is needed to put one of her things into words. */
export interface Wording {
  t: ThingMessages
  language: Language
  now: number
}

export function useWording(): Wording {
  const language = useView(({ settings }) => settings.language)
  return { t: thingMessages[language], language, now: useNow() }
}
