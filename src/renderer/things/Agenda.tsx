import './agenda.css'
import { capitalised } from '../../shared/capitalised.ts'
import { dateInWords, timeOfDay } from '../../shared/dates.ts'
import { momentOf } from '../../shared/local-time.ts'
import type { AgendaEntry } from '../../shared/things-view.ts'
import { useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { addedByLine, describe } from '../../shared/describe-thing.ts'
import { ICONS, showThings } from './sections.ts'
import { useWording } from './wording.ts'

/** What is on today and what is due. Each leads to where she can deal with it. */
export function Agenda({ looksAhead }: { looksAhead?: boolean }) {
  const wording = useWording()
  const { t } = wording
  const { today, firstAfterToday, billsDue } = useView((view) => view.things)

  return (
    <div className="agenda">
      {today.length === 0 && <p>{t.empty.today}</p>}
      {today.map((entry) => (
        <Entry key={`${entry.kind} ${entry.id}`} {...entry} />
      ))}
      {billsDue.length > 0 && <h3>{t.today.billsDue}</h3>}
      {billsDue.map((bill) => {
        const { title, details } = describe('bills', bill, wording)
        return (
          <Button key={bill.id} look="tile" icon={ICONS.bills} onPress={() => showThings('bills')}>
            <span className="entry">
              <b>{title}</b> <span>{details?.[0]}</span>
            </span>
          </Button>
        )
      })}
      {looksAhead && firstAfterToday && (
        <>
          <h3>{capitalised(dateInWords(firstAfterToday.date, wording))}</h3>
          <Entry {...firstAfterToday} />
        </>
      )}
    </div>
  )
}

function Entry({ kind, text, date, time, addedBy }: AgendaEntry) {
  const { t, language } = useWording()
  return (
    <Button look="tile" icon={ICONS[kind]} onPress={() => showThings(kind)}>
      <span className="entry">
        <b>{time ? timeOfDay(momentOf(`${date}T${time}`), language) : t.today.allDay}</b>{' '}
        <span>{capitalised(text)}</span>
        {addedBy && <span className="added-by"> {addedByLine({ addedBy }, { language })}</span>}
      </span>
    </Button>
  )
}
