import { ArrowDown } from 'lucide-react'
import { dayName, timeOfDay } from '../../../shared/dates.ts'
import { summaryMessages } from '../../../shared/messages/summaries.ts'
import { CATEGORIES } from '../../../shared/vocabulary.ts'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { useFind } from '../../find/place.ts'
import { WayBack, WayBackBanner } from '../../find/WayBack.tsx'
import { useNow } from '../../frame/use-now.ts'
import { Button } from '../../primitives/Button.tsx'
import { Select } from '../../primitives/Select.tsx'
import { ReadCard } from '../../voice/ReadAloud.tsx'

/** Says that she is reading something earlier, and how to get back. */
export function CardBanner({ isShort, onToggle }: { isShort: boolean; onToggle: () => void }) {
  const t = useCatalogue()
  const language = useView(({ settings }) => settings.language)
  const card = useView(({ transcript }) => transcript.card)
  const isFromFind = useFind(({ ledTo }) => ledTo === 'talk')
  const { readInFull, readInShort } = summaryMessages[language]
  const now = useNow()
  if (!card) return <WayBackBanner />

  return (
    <header className="banner of-card">
      <div>
        <h2>{card.title}</h2>
        <p className="byline">{`${dayName(card.startedAt, now, language)}, ${timeOfDay(card.startedAt, language)}`}</p>
      </div>
      <div className="buttons">
        <ReadCard cardId={card.id} isShort={isShort} />
        {card.inShort && <Button onPress={onToggle}>{isShort ? readInFull : readInShort}</Button>}
        {/* There is room on one row for only one of these. */}
        {isFromFind ? (
          <WayBack />
        ) : (
          <Select
            label={t.cards.kind}
            options={CATEGORIES}
            value={card.category}
            nameOf={(category) => t.categories[category]}
            onChange={(category) => run('card.correct', { cardId: card.id, category })}
          />
        )}
        <Button icon={ArrowDown} look="primary" onPress={() => run('transcript.now', {})}>
          {t.conversation.backToNow}
        </Button>
      </div>
    </header>
  )
}
