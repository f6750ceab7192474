import { RefreshCw, Undo2, Usb } from 'lucide-react'
import { useEffect, useState } from 'react'
import type { Backup, BackupsView } from '../../shared/backups-view.ts'
import { dateTimeInWords } from '../../shared/dates.ts'
import { dateTimeOf } from '../../shared/local-time.ts'
import { backupMessages } from '../../shared/messages/backups.ts'
import { Form } from '../access/Form.tsx'
import { useLines } from '../access/lines.ts'
import { run, useView } from '../connection/store.ts'
import { useNow } from '../frame/use-now.ts'
import { Button } from '../primitives/Button.tsx'
import { TextField } from '../primitives/TextField.tsx'

function useBackupWording() {
  const language = useView(({ settings }) => settings.language)
  const now = useNow()
  return {
    t: backupMessages[language],
    when: ({ madeAt }: Backup) => dateTimeInWords(dateTimeOf(madeAt), { now, language }),
  }
}

/** Making a copy, and going back to one. With her database closed, only the second. */
export function Backups() {
  const { t, when } = useBackupWording()
  const closed = useView((view) => view.closed)
  const hasLock = useView(({ access }) => access.person.hasLock)
  const { isBusy, hasDailyFailed, backups, drives, offer, outcome } = useView((view) => view.backups)
  const [folder, setFolder] = useState('')
  const named = (work: () => unknown) => () => folder.trim() && work()

  useEffect(() => {
    void run('backups.open', {})
    return () => void run('backups.close', {})
  }, [])

  if (offer) return <Offer {...offer} />
  return (
    <>
      <div role="status">{isBusy ? <p>{t.busy}</p> : outcome && <Outcome outcome={outcome} />}</div>
      {outcome && 'problem' in outcome && outcome.problem === 'otherKey' && <KeyForm path={outcome.path} />}
      {!closed && hasDailyFailed && <b>{t.dailyFailed}</b>}
      {!closed && <p>{`${t.lead} ${t.whoCanRead[hasLock ? 'locked' : 'open']}`}</p>}
      {drives.length === 0 && <p>{t.noDrive}</p>}
      <div className="buttons">
        {!closed &&
          drives.map((drive) => (
            <Button key={drive} icon={Usb} look="primary" onPress={() => run('backups.copy', { folder: drive })}>
              {t.copyTo(drive.split(/[\\/]/).findLast(Boolean) ?? drive)}
            </Button>
          ))}
        <Button icon={RefreshCw} onPress={() => run('backups.open', {})}>
          {t.lookAgain}
        </Button>
      </div>
      <TextField label={t.folder} value={folder} isLong={false} onChange={setFolder} />
      <div className="buttons">
        {!closed && <Button onPress={named(() => run('backups.copy', { folder }))}>{t.copyToFolder}</Button>}
        <Button onPress={named(() => run('backups.open', { folder }))}>{t.lookInFolder}</Button>
      </div>
      <h3>{t.goBack}</h3>
      {backups.length === 0 && <p>{t.none}</p>}
      {backups.map((backup) => (
        <Button key={backup.path} look="tile" onPress={() => run('backups.consider', { path: backup.path })}>
          <b>{when(backup)}</b>
          {t.occasions[backup.occasion]}
        </Button>
      ))}
    </>
  )
}

function KeyForm({ path }: { path: string | null }) {
  const { t } = useBackupWording()
  const recoveryKey = { ...useLines().recoveryKey, label: t.recoveryKey }
  return (
    <Form
      lines={{ recoveryKey }}
      action={t.openWithKey}
      onSubmit={(values) => run('backups.consider', { path, ...values })}
    />
  )
}

function Offer({ backup, contents, present }: NonNullable<BackupsView['offer']>) {
  const { t, when } = useBackupWording()
  return (
    <>
      <h3>{t.offer(when(backup))}</h3>
      <p>{`${t.inBackup}. ${t.contents(contents)}`}</p>
      {present && (
        <>
          <p>{`${t.atPresent}. ${t.contents(present)}`}</p>
          <p>{`${t.replaces} ${t.canUndo}`}</p>
        </>
      )}
      <div className="buttons">
        <Button look="primary" onPress={() => run('backups.restore', { path: backup.path })}>
          {t.yes}
        </Button>
        <Button onPress={() => run('backups.consider', { path: null })}>{t.no}</Button>
      </div>
    </>
  )
}

function Outcome({ outcome }: { outcome: NonNullable<BackupsView['outcome']> }) {
  const { t, when } = useBackupWording()
  if ('problem' in outcome) return <b>{t.problems[outcome.problem]}</b>
  if ('copiedTo' in outcome) return <b>{t.copied(outcome.copiedTo)}</b>
  const { restored, undo } = outcome
  return (
    <div className="buttons">
      <b>{t.restored(when(restored))}</b>
      {undo && (
        <Button icon={Undo2} onPress={() => run('backups.consider', { path: undo.path })}>
          {t.undo}
        </Button>
      )}
    </div>
  )
}
