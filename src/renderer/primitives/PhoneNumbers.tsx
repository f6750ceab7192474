import './PhoneNumbers.css'
import type { PhoneNumber } from '../../shared/phone-numbers.ts'
import { numberLabel } from '../../shared/spoken-form.ts'
import { useCatalogue } from '../connection/store.ts'

/** Text to read and dial, never a link: nothing here rings anyone. */
export function PhoneNumbers({ numbers }: { numbers: PhoneNumber[] }) {
  const t = useCatalogue()
  return (
    <dl className="phone-numbers">
      {numbers.map((entry) => (
        <div key={entry.number} data-service={entry.service}>
          <dt>{numberLabel(entry, t)}</dt>
          <dd>{entry.number}</dd>
        </div>
      ))}
    </dl>
  )
}
