import { useState } from 'react'
import { phoneNumbers, SERVICES } from '../../shared/phone-numbers.ts'
import { useCatalogue, useView } from '../connection/store.ts'
import { PhoneNumbers } from '../primitives/PhoneNumbers.tsx'
import { CountryChoice } from './choices.tsx'
import { HomeDetails } from './HomeDetails.tsx'
import { Page } from './Page.tsx'

const LESS_URGENT = SERVICES.filter((service) => service !== 'emergency')

export function EmergencyPage() {
  const t = useCatalogue()
  const country = useView(({ settings }) => settings.country)
  // The question stays after it is answered, so that a slip can be put right.
  const [asksCountry] = useState(country === null)

  return (
    <Page title={country ? `${t.bar.emergency}: ${t.countries[country]}` : t.bar.emergency}>
      <p>{t.safety.cannotCall}</p>
      <PhoneNumbers numbers={phoneNumbers(['emergency'], country)} />
      <HomeDetails />
      {country && <PhoneNumbers numbers={phoneNumbers(LESS_URGENT, country)} />}
      {asksCountry && <CountryChoice label={t.safety.whichCountry} />}
    </Page>
  )
}
