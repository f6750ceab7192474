import { Check, Square, SquareCheck } from 'lucide-react'
import { useState } from 'react'
import { CheckboxButton, CheckboxField, CheckboxGroup } from 'react-aria-components'
import { listed } from '../../../shared/listed.ts'
import { letterMessages } from '../../../shared/messages/tools/letters.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { Button } from '../../primitives/Button.tsx'

interface Props {
  label: string
  lines: string[]
  language: Language
  /** Given the words that she could have typed instead. */
  onKeep: (words: string) => void
}

/** A tick is her yes, so nothing starts out ticked. */
export function Ticks({ label, lines, language, onKeep }: Props) {
  const t = letterMessages[language]
  const [numbers, setNumbers] = useState<string[]>([])
  const [hasTried, setHasTried] = useState(false)
  const keep = () =>
    numbers.length > 0 ? onKeep(t.keepNumbers(listed(numbers.toSorted(), language))) : setHasTried(true)

  return (
    <CheckboxGroup className="ticks" aria-label={label} value={numbers} onChange={setNumbers}>
      {lines.map((line, index) => (
        <CheckboxField key={line} value={String(index + 1)}>
          <CheckboxButton className="button">
            {numbers.includes(String(index + 1)) ? <SquareCheck aria-hidden /> : <Square aria-hidden />}
            {`${index + 1}. ${line}`}
          </CheckboxButton>
        </CheckboxField>
      ))}
      <Button look="go" icon={Check} onPress={keep}>
        {t.keepTicked}
      </Button>
      <p role="status">{hasTried && numbers.length === 0 && t.noneTicked}</p>
    </CheckboxGroup>
  )
}
