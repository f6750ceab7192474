import { useState } from 'react'
import type { z } from 'zod'
import { LONGEST_NAME } from '../../shared/preferences-view.ts'
import { LONGEST_ADDRESS, settingsSchema } from '../../shared/settings.ts'
import { run, useView } from '../connection/store.ts'
import { TextField } from '../primitives/TextField.tsx'
import { useSettingsWords } from './wording.ts'

interface Props {
  label: string
  saved: string | null | undefined
  schema: z.ZodType
  /** Shown while what she has written does not fit the schema. */
  problem: string
  onSave: (text: string | null) => unknown
}

/** Saved as it is typed, so there is no button to forget. */
export function SavedField({ label, saved, schema, problem, onSave }: Props) {
  const [text, setText] = useState(saved ?? '')
  const fits = (written: string) => written.trim() === '' || schema.safeParse(written).success

  function change(written: string): void {
    setText(written)
    if (fits(written)) onSave(written.trim() || null)
  }

  return (
    <TextField label={label} value={text} problem={fits(text) ? undefined : problem} isLong={false} onChange={change} />
  )
}

export function HomeFields() {
  const t = useSettingsWords().home
  const settings = useView((view) => view.settings)
  const problems = { address: t.tooLong(LONGEST_ADDRESS), helperName: t.tooLong(LONGEST_NAME), helperPhone: t.badPhone }

  return (['address', 'helperName', 'helperPhone'] as const).map((name) => (
    <SavedField
      key={name}
      label={t[name]}
      saved={settings[name]}
      schema={settingsSchema.shape[name]}
      problem={problems[name]}
      onSave={(text) => run('settings.change', { [name]: text })}
    />
  ))
}
