import { summaryMessages } from '../../../shared/messages/summaries.ts'
import { runAndShow, useCatalogue, useView, useWordsOf } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { Column } from './Column.tsx'
import { Waiting } from './Waiting.tsx'

export function KeyPoints() {
  const t = useCatalogue().keyPoints
  const { labels } = useWordsOf(summaryMessages)
  const points = useView((view) => view.keyPoints)
  const isNew = useView(({ stage }) => stage === 2)
  const isOfCard = useView(({ transcript }) => transcript.card !== null)

  return (
    <Column className="key-points" heading={t.heading}>
      <Waiting />
      {(isNew || points.length === 0) && <p className="hint">{isOfCard ? t.none : t.explanation}</p>}
      <ul>
        {points.map(({ messageId, voice, speaker, text }) => (
          <li key={`${messageId} ${text}`}>
            <Button look="tile" onPress={() => runAndShow('message.show', { messageId })}>
              <span>
                <span className="said-by">{`${speaker ?? labels[voice]}:`}</span> {text}
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </Column>
  )
}
