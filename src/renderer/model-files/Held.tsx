import './model-files.css'
import type { ModelRow } from '../../shared/model-files-view.ts'
import { useView } from '../connection/store.ts'
import { useModelWords } from './wording.ts'

const JOBS = ['understanding', 'speech', 'chat'] as const

/** What is on this computer for each job, and which model chats. */
export function Held() {
  const t = useModelWords()
  const { rows, chatting } = useView((view) => view.modelFiles)

  function lineOf({ id, job, languages, megabytes }: ModelRow): string {
    if (job !== 'chat') return `${id}, ${t.size(megabytes)}`
    return `${id === chatting ? t.inUse : t.spare}: ${id}, ${t.languages(languages.includes('sv'))}, ${t.size(megabytes)}`
  }
  const own = chatting && !rows.some(({ id }) => id === chatting) ? [`${t.inUse}: ${chatting}, ${t.ownFile}`] : []

  return (
    <dl className="held-models">
      {JOBS.map((job) => {
        const lines = [
          ...(job === 'chat' ? own : []),
          ...rows.filter((row) => row.job === job && row.isHere).map(lineOf),
        ]
        return (
          <div key={job}>
            <dt>{t.jobs[job]}</dt>
            {(lines.length > 0 ? lines : [t.notHere]).map((line) => (
              <dd key={line}>{line}</dd>
            ))}
          </div>
        )
      })}
    </dl>
  )
}
