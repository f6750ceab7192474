import type { Step } from './tool.ts'

export function prefaced(step: Step, preface: string | null): Step {
  if (preface === null) return step
  if ('ask' in step) return { ask: { ...step.ask, text: `${preface} ${step.ask.text}` } }
  return 'say' in step ? { say: `${preface} ${step.say}` } : { ...step, preface }
}
