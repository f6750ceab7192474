import { useState } from 'react'
import { withHelperNamed } from '../../shared/helper.ts'
import { backupMessages } from '../../shared/messages/backups.ts'
import { run, useView, useWordsOf } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Backups } from './Backups.tsx'

/** In place of the conversation, for as long as there is no database to hold one. */
export function Damaged({ isBehind }: { isBehind: boolean }) {
  const settings = useView((view) => view.settings)
  const t = backupMessages[settings.language].damaged
  const isOffering = useView(({ backups }) => backups.offer !== null || backups.isBusy)

  return (
    <div className="page" inert={isBehind}>
      <section>
        <header>
          <h2>{t.title}</h2>
        </header>
        <div className="settings">
          <p>{withHelperNamed(t.text, settings)}</p>
          <Backups />
          {!isOffering && <Afresh />}
        </div>
      </section>
    </div>
  )
}

function Afresh() {
  const { damaged: t, no } = useWordsOf(backupMessages)
  const [isAsking, setIsAsking] = useState(false)
  return (
    <>
      {isAsking && <p role="alert">{t.afreshQuestion}</p>}
      <div className="buttons">
        <Button onPress={() => setIsAsking(!isAsking)}>{isAsking ? no : t.afresh}</Button>
        {isAsking && (
          <Button look="danger" onPress={() => run('backups.startAfresh', {})}>
            {t.afresh}
          </Button>
        )}
      </div>
    </>
  )
}
