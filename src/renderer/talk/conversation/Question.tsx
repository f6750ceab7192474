import './Question.css'
import { Check } from 'lucide-react'
import { taskMessages } from '../../../shared/messages/tools/tasks.ts'
import type { QuestionView } from '../../../shared/view-state.ts'
import { run, useWordsOf } from '../../connection/store.ts'
import { Button, REPEAT_MS } from '../../primitives/Button.tsx'
import { Ticks } from './Ticks.tsx'

/** Shared by all questions, since the next one's buttons appear just where she has pressed. */
let lastAnswer = -Infinity

function answer({ taskId, askedIn }: QuestionView, text: string): void {
  if (performance.now() - lastAnswer < REPEAT_MS) return
  lastAnswer = performance.now()
  void run('message.send', { key: crypto.randomUUID(), text, answers: { taskId, askedIn } })
  document.querySelector<HTMLElement>('[data-focus-home]')?.focus()
}

/** The question that is being asked. It stays below the conversation until it has its answer. */
export function Question({ question }: { question: QuestionView }) {
  const { text, details, choices, ticks, status, language } = question
  const isProposal = status === 'awaiting-confirmation'
  const { leaveIt, changeIt } = taskMessages[language]
  const answers = isProposal ? choices.toSpliced(1, 0, changeIt) : [...choices, leaveIt]
  const label = useWordsOf(taskMessages).waiting

  return (
    <section className="question" aria-label={label} lang={language}>
      <p className={isProposal ? 'byline' : undefined}>{text}</p>
      {details.map((line, index) => (
        <p key={line} className={index === 0 ? 'headline' : undefined}>
          {line}
        </p>
      ))}
      {ticks && (
        <Ticks
          key={question.taskId}
          label={text}
          lines={ticks}
          language={language}
          onKeep={(words) => answer(question, words)}
        />
      )}
      <div className="buttons">
        {answers.map((choice, index) => (
          <Button
            key={choice}
            {...(isProposal && index === 0 && { look: 'go', icon: Check })}
            allowsRepeat
            onPress={() => answer(question, choice)}
          >
            {choice}
          </Button>
        ))}
      </div>
    </section>
  )
}
