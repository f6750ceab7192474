import './guide.css'
import { guideMessages } from '../../shared/messages/guide.ts'
import { phoneNumbers } from '../../shared/phone-numbers.ts'
import { useCatalogue, useView } from '../connection/store.ts'
import { HomeDetails } from '../pages/HomeDetails.tsx'
import { SheetButton } from '../things/PrintButton.tsx'

export function GuideButton() {
  const { countries } = useCatalogue()
  const settings = useView((view) => view.settings)
  const t = guideMessages[settings.language]
  const numbers = phoneNumbers(['emergency'], settings.country).map(({ number, country }) =>
    country ? `${number} (${countries[country]})` : number,
  )

  return (
    <SheetButton label={t.print}>
      <article className="guide">
        <h1>{t.title}</h1>
        {t.points.map(({ title, text }) => (
          <section key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))}
        <section className="in-emergency">
          <h3>{t.emergency(new Intl.ListFormat(settings.language, { type: 'disjunction' }).format(numbers))}</h3>
          <p>{t.cannotCall}</p>
          <HomeDetails />
        </section>
      </article>
    </SheetButton>
  )
}
