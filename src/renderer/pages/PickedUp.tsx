import './PickedUp.css'
import { useState } from 'react'
import { preferenceMessages } from '../../shared/messages/preferences.ts'
import { LONGEST_NAME, nameSchema, type Preferences } from '../../shared/preferences-view.ts'
import { run, runAndShow, useView, useWordsOf } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Choice } from '../primitives/Choice.tsx'
import { TextField } from '../primitives/TextField.tsx'

const useWords = () => useWordsOf(preferenceMessages)

export function PickedUp() {
  const t = useWords()
  const { wantsShorter, opensCardsOften } = useView((view) => view.preferences)

  return (
    <section className="picked-up" aria-label={t.heading}>
      <h3>{t.heading}</h3>
      <Name />
      <div>
        <Choice
          label={t.length}
          options={['usual', 'shorter'] as const}
          value={wantsShorter ? 'shorter' : 'usual'}
          nameOf={(length) => t.lengths[length]}
          onChange={(length) => run('preferences.change', { wantsShorter: length === 'shorter' })}
        />
        <Source of="wantsShorter" />
      </div>
      <div>
        <Choice
          label={t.cards}
          options={['no', 'yes'] as const}
          value={opensCardsOften ? 'yes' : 'no'}
          nameOf={(habit) => t.habits[habit]}
          onChange={(habit) => run('preferences.change', { opensCardsOften: habit === 'yes' })}
        />
        <p>{t.cardsEffect}</p>
      </div>
    </section>
  )
}

function Name() {
  const t = useWords()
  const name = useView(({ preferences }) => preferences.name)
  const [typed, setTyped] = useState<string | null>(null)
  const [isRefused, setIsRefused] = useState(false)
  const text = typed ?? name ?? ''

  async function save(next: string | null): Promise<void> {
    const isValid = nameSchema.nullable().safeParse(next).success
    setIsRefused(!isValid)
    if (isValid && (await run('preferences.change', { name: next }))) setTyped(null)
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        void save(text)
      }}
    >
      <TextField
        label={t.name}
        value={text}
        problem={isRefused ? t.badName(LONGEST_NAME) : undefined}
        isLong={false}
        onChange={setTyped}
      />
      <p role="status">{name ? t.nameSaved(name) : t.noName}</p>
      <div className="buttons">
        <Button onPress={() => save(text)}>{t.saveName}</Button>
        <Button onPress={() => save(null)}>{t.clearName}</Button>
        <Source of="name" />
      </div>
    </form>
  )
}

function Source({ of }: { of: keyof Preferences }) {
  const t = useWords()
  const messageId = useView(({ preferences }) => preferences.sources[of])
  return messageId && <Button onPress={() => runAndShow('message.show', { messageId })}>{t.showSource}</Button>
}
