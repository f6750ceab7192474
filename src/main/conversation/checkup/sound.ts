import type { Finding, Sound } from '../../../shared/checkup-view.ts'
import { voiceMessages } from '../../../shared/messages/voice.ts'
import { finding } from './finding.ts'

const SYSTEM = process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'mac' : 'linux'
const LOOKING = finding('notChecked', (t) => t.sound.looking)

const FINDINGS = {
  chime: {
    unknown: finding('notChecked', (t) => t.sound.unanswered),
    yes: finding('good', (t) => t.sound.heard),
    no: finding('notWorking', (t) => t.sound.unheard),
  },
  voice: {
    unknown: LOOKING,
    yes: finding('good', (t) => t.sound.voice),
    no: finding('worthALook', (t, language) => [...t.sound.noVoice, voiceMessages[language].getVoice[SYSTEM]]),
  },
  microphone: {
    unknown: LOOKING,
    yes: finding('good', (t) => t.sound.microphone),
    no: finding('worthALook', (t) => t.sound.noMicrophone),
  },
}

export function soundFindings(sound: Sound): Record<keyof Sound, Finding> {
  const of = (check: keyof Sound) =>
    FINDINGS[check][sound[check] === undefined ? 'unknown' : sound[check] ? 'yes' : 'no']
  return { chime: of('chime'), voice: of('voice'), microphone: of('microphone') }
}
