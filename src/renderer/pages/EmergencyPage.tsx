import { useState } from 'react'
import { phoneNumbers, SERVICES } from '../../shared/phone-numbers.ts'
import { useCatalogue, useView } from '../connection/store.ts'
import { PhoneNumbers } from '../primitives/PhoneNumbers.tsx'
import { CountryChoice } from './CountryChoice.tsx'
import { Page } from './Page.tsx'

export function EmergencyPage() {
  const t = useCatalogue()
  const country = useView(({ settings }) => settings.country)
  // The question stays after it is answered, so that a slip can be put right.
  const [asksCountry] = useState(country === null)

  return (
    <Page title={country ? `${t.bar.emergency}: ${t.countries[country]}` : t.bar.emergency}>
      <p>{t.safety.cannotCall}</p>
      <PhoneNumbers numbers={phoneNumbers(country ? SERVICES : ['emergency'], country)} />
      {asksCountry && <CountryChoice label={t.safety.whichCountry} />}
    </Page>
  )
}
