import { Fragment } from 'react'
import { dayName } from '../../../shared/dates.ts'
import { rowsOf } from '../../../shared/view-state.ts'
import { CATEGORIES } from '../../../shared/vocabulary.ts'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { useNow } from '../../frame/use-now.ts'
import { Button } from '../../primitives/Button.tsx'
import { Select } from '../../primitives/Select.tsx'
import { Card } from './Card.tsx'
import { Column } from './Column.tsx'

export function Cards() {
  const t = useCatalogue()
  const language = useView(({ settings }) => settings.language)
  const cards = useView((view) => view.cards)
  const now = useNow()
  const rows = rowsOf(cards)
  const days = Map.groupBy(rows, ({ startedAt }) => dayName(startedAt, now, language))

  const filter = (
    <Select
      label={t.cards.filter}
      options={['all', ...CATEGORIES] as const}
      value={cards.filter ?? 'all'}
      nameOf={(option) => (option === 'all' ? t.cards.all : t.categories[option])}
      onChange={(option) => run('cards.filter', { category: option === 'all' ? null : option })}
    />
  )

  return (
    <Column className="cards" heading={t.cards.heading} control={filter}>
      {[...days].map(([day, ofDay]) => (
        <Fragment key={day}>
          <h3>{day}</h3>
          <ul>
            {ofDay.map((card) => (
              <Card key={card.id} card={card} />
            ))}
          </ul>
        </Fragment>
      ))}
      {cards.hasMore && <Button onPress={() => run('cards.more', {})}>{t.cards.more}</Button>}
      <p className="hint">{rows.length > 0 ? t.cards.explanation : cards.filter ? t.cards.none : t.cards.noneYet}</p>
    </Column>
  )
}
