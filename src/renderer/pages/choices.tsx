import { SENSITIVITIES, TEXT_SIZES } from '../../shared/settings.ts'
import { COUNTRIES, LANGUAGES } from '../../shared/vocabulary.ts'
import { run, useCatalogue, useView } from '../connection/store.ts'
import { Choice } from '../primitives/Choice.tsx'
import { useSettingsWords } from './wording.ts'

export function LanguageChoice() {
  const t = useCatalogue().settings
  return (
    <Choice
      label={t.language}
      options={LANGUAGES}
      value={useView(({ settings }) => settings.language)}
      nameOf={(language) => t.languages[language]}
      onChange={(language) => run('settings.change', { language })}
    />
  )
}

export function CountryChoice({ label }: { label?: string }) {
  const t = useCatalogue()
  return (
    <Choice
      label={label ?? t.settings.country}
      options={COUNTRIES}
      value={useView(({ settings }) => settings.country)}
      nameOf={(country) => t.countries[country]}
      onChange={(country) => run('settings.change', { country })}
    />
  )
}

export function TextSizeChoice() {
  const t = useCatalogue().settings
  return (
    <Choice
      label={t.textSize}
      options={TEXT_SIZES}
      value={useView(({ settings }) => settings.textSize)}
      nameOf={t.percent}
      onChange={(textSize) => run('settings.change', { textSize })}
    />
  )
}

export function SensitivityChoice() {
  const t = useCatalogue().settings
  return (
    <Choice
      label={t.sensitivity}
      options={SENSITIVITIES}
      value={useView(({ settings }) => settings.sensitivity)}
      nameOf={(sensitivity) => t.sensitivities[sensitivity]}
      onChange={(sensitivity) => run('settings.change', { sensitivity })}
    />
  )
}

export function LoginChoice() {
  const t = useSettingsWords().login
  const login = useView(({ setUp }) => setUp.login)
  return (
    <div className="explained">
      {login === 'unavailable' ? (
        <h3>{t.label}</h3>
      ) : (
        <Choice
          label={t.label}
          options={['on', 'off'] as const}
          value={login === 'off' ? 'off' : 'on'}
          nameOf={(choice) => t.choices[choice]}
          onChange={(choice) => run('login.change', { isOn: choice === 'on' })}
        />
      )}
      <p role="status">{t.states[login]}</p>
    </div>
  )
}
