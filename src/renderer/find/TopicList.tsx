import { dayName } from '../../shared/dates.ts'
import type { TopicsView } from '../../shared/topics-view.ts'
import { run } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { goTo, showMore, useFindWording } from './place.ts'
import { Tile, Tiles } from './TileList.tsx'

export function TopicList({ all, isSorting, overview }: TopicsView) {
  const { t, language, now } = useFindWording()
  return (
    <>
      <Tiles heading={t.topics} isGrid onMore={all.hasMore && showMore}>
        {all.rows.map(({ id, label, conversationCount, lastAt }) => (
          <Tile key={id} onPress={() => goTo({ topicId: id })}>
            <b className="words">{label}</b>
            <span>{t.conversations(conversationCount)}</span>
            <span className="facts">{t.latest(dayName(lastAt, now, language))}</span>
          </Tile>
        ))}
      </Tiles>
      {isSorting && <p>{t.sorting}</p>}
      {all.rows.length === 0 ? (
        <p>{t.none}</p>
      ) : (
        <div className="tiles">
          <Button onPress={() => run('topics.overview', { isShown: !overview })}>
            {overview ? t.overview.hide : t.overview.show}
          </Button>
          <div aria-live="polite">{overview && <p className="inset">{overview}</p>}</div>
        </div>
      )}
    </>
  )
}
