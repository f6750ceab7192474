import { dayName, isSameDay, timeOfDay } from '../../shared/dates.ts'
import type { ConversationView } from '../../shared/topics-view.ts'
import { CATEGORIES } from '../../shared/vocabulary.ts'
import { useCatalogue } from '../connection/store.ts'
import { CategoryChip } from '../primitives/CategoryChip.tsx'
import { goTo, useFindWording } from './place.ts'
import { Tile } from './TileList.tsx'

export function ConversationTile({ conversation }: { conversation: ConversationView }) {
  return (
    <Tile onPress={() => goTo({ conversationId: conversation.id })}>
      <b className="words">{conversation.title}</b>
      <Outline {...conversation} />
    </Tile>
  )
}

export function Outline({ summary, startedAt, lastAt, counts }: ConversationView) {
  const { language, now } = useFindWording()
  const { categories } = useCatalogue()
  const [firstDay, lastDay] = [dayName(startedAt, now, language), dayName(lastAt, now, language)]

  return (
    <>
      {summary && <span>{summary}</span>}
      <span className="facts">
        {isSameDay(startedAt, lastAt) ? `${firstDay}, ${timeOfDay(startedAt, language)}` : `${firstDay} – ${lastDay}`}
        {CATEGORIES.filter((category) => counts[category] > 0).map((category) => (
          <CategoryChip key={category} category={category} label={`${categories[category]}: ${counts[category]}`} />
        ))}
      </span>
    </>
  )
}
