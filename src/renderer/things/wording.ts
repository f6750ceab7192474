import type { Wording } from '../../shared/describe-thing.ts'
import { thingMessages } from '../../shared/messages/things.ts'
import { useView } from '../connection/store.ts'
import { useNow } from '../frame/use-now.ts'

export function useWording(): Wording {
  const language = useView(({ settings }) => settings.language)
  return { t: thingMessages[language], language, now: useNow() }
}
