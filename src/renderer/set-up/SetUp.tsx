import './set-up.css'
import { ArrowLeft, ArrowRight, Check } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { SET_UP_STEPS, type SetUpStep } from '../../shared/settings.ts'
import { useWindow } from '../connection/store.ts'
import { Refusal } from '../primitives/Refusal.tsx'
import { Button } from '../primitives/Button.tsx'
import { goToStep } from './go-to-step.ts'
import { STEPS } from './steps.tsx'
import { useSetUpWords } from './wording.ts'

/** Stays mounted behind the emergency numbers, so that a half-filled form is still there afterwards. */
export function SetUp({ step }: { step: SetUpStep }) {
  const t = useSetUpWords()
  const isBehind = useWindow(({ page }) => page !== 'talk')
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [step, isBehind])

  const index = SET_UP_STEPS.indexOf(step)
  const [previous, next] = [SET_UP_STEPS[index - 1], SET_UP_STEPS[index + 1]]
  const Step = STEPS[step]

  return (
    <div key={step} className="page set-up" inert={isBehind}>
      <section className="settling">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {t.steps[step].title}
          </h2>
          <p>{t.place(index + 1, SET_UP_STEPS.length)}</p>
        </header>
        <div className="settings">
          <p>{t.steps[step].lead}</p>
          <Refusal />
          <Step />
        </div>
        <footer className="beside-form">
          <div className="buttons">
            {previous && (
              <Button icon={ArrowLeft} onPress={() => goToStep(previous)}>
                {t.back}
              </Button>
            )}
            <Button icon={next ? ArrowRight : Check} look="primary" onPress={() => goToStep(next)}>
              {next ? t.next : t.finish}
            </Button>
          </div>
        </footer>
      </section>
    </div>
  )
}
