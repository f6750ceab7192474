import { SENSITIVITIES, TEXT_SIZES } from '../../shared/settings.ts'
import { LANGUAGES } from '../../shared/vocabulary.ts'
import { run, useCatalogue, useView } from '../connection/store.ts'
import { Choice } from '../primitives/Choice.tsx'
import { CountryChoice } from './CountryChoice.tsx'
import { Page } from './Page.tsx'
import { PickedUp } from './PickedUp.tsx'

export function SettingsPage() {
  const t = useCatalogue()
  const settings = useView((view) => view.settings)

  return (
    <Page title={t.bar.settings}>
      <Choice
        label={t.settings.textSize}
        options={TEXT_SIZES}
        value={settings.textSize}
        nameOf={t.settings.percent}
        onChange={(textSize) => run('settings.change', { textSize })}
      />
      <Choice
        label={t.settings.language}
        options={LANGUAGES}
        value={settings.language}
        nameOf={(language) => t.settings.languages[language]}
        onChange={(language) => run('settings.change', { language })}
      />
      <CountryChoice label={t.settings.country} />
      <Choice
        label={t.settings.sensitivity}
        options={SENSITIVITIES}
        value={settings.sensitivity}
        nameOf={(sensitivity) => t.settings.sensitivities[sensitivity]}
        onChange={(sensitivity) => run('settings.change', { sensitivity })}
      />
      <PickedUp />
    </Page>
  )
}
