import { dayName, isSameDay, timeOfDay } from '../../../shared/dates.ts'
import type { Excerpt } from '../../../shared/deletion-view.ts'
import { useCatalogue, useView } from '../../connection/store.ts'
import { useNow } from '../../frame/use-now.ts'

export function Byline({ message: { role, speaker, sentAt } }: { message: Excerpt }) {
  const t = useCatalogue()
  const language = useView(({ settings }) => settings.language)
  const day = useNow((now) => (isSameDay(sentAt, now) ? '' : `${dayName(sentAt, now, language)}, `))
  return (
    <p className="byline">{`${speaker ?? (role === 'user' ? t.conversation.you : t.name)}, ${day}${timeOfDay(sentAt, language)}`}</p>
  )
}
