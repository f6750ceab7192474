import './columns.css'
import { capitalised } from '../../../shared/capitalised.ts'
import { dateInFull, timeInFull } from '../../../shared/dates.ts'
import { useCatalogue, useView } from '../../connection/store.ts'
import { useNow } from '../../frame/use-now.ts'
import { Agenda } from '../../things/Agenda.tsx'
import { Waiting } from './Waiting.tsx'

export function Today() {
  const t = useCatalogue()
  const language = useView(({ settings }) => settings.language)
  const hasNoKeyPoints = useView(({ stage }) => stage === 3)
  const name = useView(({ preferences }) => preferences.name)
  const now = useNow()

  return (
    <section className="today" aria-label={t.time.today}>
      <p>{t.time.greeting(new Date(now).getHours(), name)}</p>
      <h2>{capitalised(dateInFull(now, language))}</h2>
      <p className="time">{capitalised(timeInFull(now, language))}</p>
      <Agenda />
      {hasNoKeyPoints && <Waiting />}
    </section>
  )
}
