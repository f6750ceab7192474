import { Lock } from 'lucide-react'
import { inGroups, type AccessView } from '../../shared/access-view.ts'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { SheetButton } from '../things/PrintButton.tsx'
import { useAccessWords } from './wording.ts'

export function RecoveryKey({ digits, isNew }: NonNullable<AccessView['recoveryKey']>) {
  const { lock: t, cancel } = useAccessWords()
  const name = useView(({ access }) => access.person.name)
  const sheet = (
    <div className="recovery-key">
      <h3>{name ? `${t.key}: ${name}` : t.key}</h3>
      <ol>
        {inGroups(digits).map((group, index) => (
          <li key={index}>{group}</li>
        ))}
      </ol>
      <p>{`${t.keepKey} ${t.opensBackups}`}</p>
    </div>
  )

  return (
    <div className="settings settling">
      {sheet}
      <div className="buttons">
        <SheetButton label={t.print}>{sheet}</SheetButton>
        {isNew && (
          <Button icon={Lock} look="primary" onPress={() => run('lock.confirm', {})}>
            {t.confirm}
          </Button>
        )}
        <Button onPress={() => run('access.close', {})}>{cancel}</Button>
      </div>
    </div>
  )
}
