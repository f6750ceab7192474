import './waiting.css'
import { taskMessages } from '../../../shared/messages/tools/tasks.ts'
import { runAndShow, useView, useWordsOf } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'

/** The open tasks, pinned above the key points. Pressing one makes it the one that asks. */
export function Waiting() {
  const t = useWordsOf(taskMessages)
  const questions = useView((view) => view.questions)
  if (questions.length === 0) return null

  return (
    <ul className="waiting">
      {questions.map(({ taskId, text, details: [headline] }, index) => (
        <li key={taskId}>
          <Button look="tile" onPress={() => runAndShow('question.repeat', { taskId })}>
            <b>{index === 0 ? t.waiting : t.alsoWaiting}</b>
            <span>{headline ? `${headline}. ${text}` : text}</span>
          </Button>
        </li>
      ))}
    </ul>
  )
}
