import { appearanceMessages } from '../../shared/messages/appearance.ts'
import { COLOUR_THEMES, COLUMN_CHOICES } from '../../shared/settings.ts'
import { run, useView, useWordsOf } from '../connection/store.ts'
import { Choice } from '../primitives/Choice.tsx'

const useWords = () => useWordsOf(appearanceMessages)

export function Appearance() {
  const t = useWords()
  const value = useView(({ settings }) => settings.columns)
  return (
    <>
      <ThemeChoice />
      <Choice
        label={t.columns}
        options={COLUMN_CHOICES}
        value={value}
        nameOf={(columns) => t.columnChoices[columns]}
        onChange={(columns) => run('settings.change', { columns })}
      />
    </>
  )
}

export function ThemeChoice() {
  const t = useWords()
  const value = useView(({ settings }) => settings.theme)
  return (
    <Choice
      label={t.theme}
      options={COLOUR_THEMES}
      value={value}
      nameOf={(theme) => t.themes[theme]}
      onChange={(theme) => run('settings.change', { theme })}
    />
  )
}
