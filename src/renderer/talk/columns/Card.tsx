import * as icons from 'lucide-react'
import { timeOfDay } from '../../../shared/dates.ts'
import type { CardView } from '../../../shared/view-state.ts'
import type { Subject } from '../../../shared/vocabulary.ts'
import { run, runAndShow, useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { CategoryChip } from '../../primitives/CategoryChip.tsx'

const SUBJECT_ICONS: Record<Subject, icons.LucideIcon> = {
  food: icons.CookingPot,
  garden: icons.Sprout,
  family: icons.Users,
  health: icons.HeartPulse,
  animals: icons.PawPrint,
  travel: icons.TrainFront,
  money: icons.Wallet,
  home: icons.House,
  music: icons.Music,
  books: icons.BookOpen,
  games: icons.Puzzle,
  weather: icons.CloudSun,
}

export function Card({ card }: { card: CardView }) {
  const t = useCatalogue()
  const language = useView(({ settings }) => settings.language)
  const isOpen = useView(({ transcript }) => transcript.card?.id === card.id)
  // The conversation is asking about it, with the same two buttons.
  const isOffered = useView(({ unfinished }) => unfinished?.id === card.id)
  const SubjectIcon = card.subject && SUBJECT_ICONS[card.subject]
  const cardId = card.id

  return (
    <li className="card">
      <Button look="tile" isCurrent={isOpen} onPress={() => runAndShow('card.open', { cardId })}>
        <span className="card-top">
          <CategoryChip category={card.category} label={t.categories[card.category]} />
          <time>{timeOfDay(card.startedAt, language)}</time>
        </span>
        <span className="card-title">
          {/* It keeps its room once she has opened the card, so the title does not shift. */}
          <span className="new-mark" data-shown={card.isNew}>
            {t.cards.isNew}
          </span>
          {SubjectIcon && <SubjectIcon aria-hidden />}
          <b>{card.title}</b>
        </span>
        {card.partOf && <span className="hint">{t.cards.partOf(card.partOf)}</span>}
      </Button>
      {card.isUnfinished && !isOffered && (
        <div className="unfinished">
          <b>
            <icons.CirclePause aria-hidden />
            {t.cards.unfinished}
          </b>
          <div className="buttons">
            <Button look="primary" onPress={() => runAndShow('card.continue', { cardId })}>
              {t.cards.continue}
            </Button>
            <Button onPress={() => run('card.dismiss', { cardId })}>{t.cards.dismiss}</Button>
          </div>
        </div>
      )}
    </li>
  )
}
