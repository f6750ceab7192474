import { ArrowDown } from 'lucide-react'
import { questionInFull } from '../../../shared/spoken-form.ts'
import { rowsOf } from '../../../shared/view-state.ts'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { Message } from './Message.tsx'
import { Question } from './Question.tsx'
import { useScroller } from './use-scroller.ts'
import { Welcome } from './Welcome.tsx'

/** Only the core's window of rows is in the page, and it slides as she scrolls. */
export function Transcript() {
  const t = useCatalogue()
  const transcript = useView((view) => view.transcript)
  const { ref, below, readOn } = useScroller(transcript)
  const { place, isMarked } = transcript.scroll
  const rows = rowsOf(transcript)
  const asking = useView(({ questions }) => questions[0])
  const question = transcript.card || transcript.hasLater ? undefined : asking

  return (
    <div className="transcript">
      <div
        ref={ref}
        className="transcript-scroll"
        role="log"
        aria-live="off"
        aria-label={t.conversation.messages}
        tabIndex={0}
      >
        <div className="rows" data-card={transcript.card !== null}>
          {rows.length === 0 && <Welcome />}
          {rows.map((message, index) => (
            <Message
              key={message.id}
              message={message}
              tail={question && message === rows.at(-1) ? questionInFull(question) : ''}
              isUnanswered={index + 1 < rows.length ? rows[index + 1]?.role === 'user' : !transcript.hasLater}
              isMarked={isMarked && message.id === place?.messageId}
            />
          ))}
          {question && <Question question={question} />}
        </div>
        {below && !transcript.card && (
          <Button icon={ArrowDown} onPress={below === 'readOn' ? readOn : () => run('transcript.now', {})}>
            {t.conversation[below]}
          </Button>
        )}
      </div>
    </div>
  )
}
