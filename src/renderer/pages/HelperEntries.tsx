import { useState } from 'react'
import { LONGEST_NAME } from '../../shared/preferences-view.ts'
import { helperNameSchema } from '../../shared/settings.ts'
import { useView } from '../connection/store.ts'
import { Choice } from '../primitives/Choice.tsx'
import { TextField } from '../primitives/TextField.tsx'
import { ThingList } from '../things/ThingList.tsx'
import { useWording } from '../things/wording.ts'
import { useSettingsWords } from './wording.ts'

const KINDS = ['events', 'contacts'] as const

/** Lists only what a helper has added. What she has written down herself is hers to show. */
export function HelperEntries() {
  const t = useSettingsWords().helper
  const things = useWording().t
  const [name, setName] = useState(useView(({ settings }) => settings.helperName) ?? '')
  const [kind, setKind] = useState<(typeof KINDS)[number]>('events')
  const addedBy = helperNameSchema.safeParse(name).data

  return (
    <>
      <div className="beside-form">
        <p>{t.lead}</p>
        <TextField
          label={t.name}
          value={name}
          problem={addedBy ? undefined : t.needsName(LONGEST_NAME)}
          isLong={false}
          onChange={setName}
        />
        <Choice
          label={t.what}
          options={KINDS}
          value={kind}
          nameOf={(option) => things.sections[option]}
          onChange={setKind}
        />
      </div>
      {addedBy && (
        <ThingList key={kind} kind={kind} preset={{ addedBy }} isShown={(thing) => thing.addedBy !== undefined} />
      )}
    </>
  )
}
