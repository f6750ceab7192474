import { Undo2 } from 'lucide-react'
import { dayName, timeOfDay } from '../../shared/dates.ts'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { SectionPage } from './SectionPage.tsx'
import { useWording } from './wording.ts'

export function DonePage() {
  const { t, now, language } = useWording()
  const done = useView((view) => view.done)

  return (
    <SectionPage title={t.sections.done}>
      {done.length === 0 && <p>{t.empty.done}</p>}
      <ul>
        {done.map(({ callId, text, at, isUndone }) => (
          <li key={callId} className="thing">
            <div className="description">
              <p className="detail">{`${dayName(at, now, language)}, ${timeOfDay(at, language)}`}</p>
              <p className="body">{text}</p>
            </div>
            <div aria-live="polite">
              {isUndone ? (
                <b>{t.undone}</b>
              ) : (
                <Button icon={Undo2} onPress={() => run('call.undo', { callId })}>
                  {t.undo}
                </Button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </SectionPage>
  )
}
