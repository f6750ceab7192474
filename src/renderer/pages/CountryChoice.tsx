import { COUNTRIES } from '../../shared/vocabulary.ts'
import { run, useCatalogue, useView } from '../connection/store.ts'
import { Choice } from '../primitives/Choice.tsx'

export function CountryChoice({ label }: { label: string }) {
  const t = useCatalogue()
  const value = useView(({ settings }) => settings.country)
  return (
    <Choice
      label={label}
      options={COUNTRIES}
      value={value}
      nameOf={(country) => t.countries[country]}
      onChange={(country) => run('settings.change', { country })}
    />
  )
}
