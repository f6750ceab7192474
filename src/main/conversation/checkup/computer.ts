import { arch, availableParallelism, cpus, release, totalmem, type } from 'node:os'
import manifest from '../../../../package.json' with { type: 'json' }
import type { Computer, Finding } from '../../../shared/checkup-view.ts'
import { listed } from '../../../shared/listed.ts'
import { dateTimeOf } from '../../../shared/local-time.ts'
import type { FindingWords } from '../../../shared/messages/en/findings.ts'
import type { Policy } from '../../../shared/policy.ts'
import type { Examined } from './examined.ts'
import { finding } from './finding.ts'

export const NEEDS_WINDOW = finding('notChecked', (t) => t.sound.needsWindow)

export function thisComputer(): Computer {
  return {
    version: manifest.version,
    // After its figures, a kernel's release can name whoever built it.
    system: `${type()} ${/^[\d.]*/.exec(release())?.[0] ?? ''} ${arch()}`,
    processor: cpus()[0]?.model.trim() ?? arch(),
    cores: availableParallelism(),
    memoryGigabytes: Math.round(totalmem() / 2 ** 30),
  }
}

export function checkLogin({ login }: Examined): Finding {
  return login ? finding(login === 'on' ? 'good' : 'worthALook', (t) => t.login[login]) : NEEDS_WINDOW
}

export function checkClock({ clock, isClockDoubted }: Examined): Finding {
  const time = dateTimeOf(clock.now()).replace('T', ' ')
  return isClockDoubted()
    ? finding('worthALook', (t) => t.clock.doubted(time))
    : finding('good', (t) => t.clock.likely(time))
}

export function checkSettings({ areSettingsReadable }: Examined): Finding {
  return areSettingsReadable
    ? finding('good', (t) => t.settings.sound)
    : finding('notWorking', (t) => t.settings.unreadable)
}

export function checkPolicy({ policy, lacksLock }: Examined): Finding {
  if (policy === 'unusable') return finding('notWorking', (t) => t.policy.unusable)
  if (policy.requireLock && lacksLock) return finding('worthALook', (t) => t.policy.needsLock)
  return finding('good', (t, language) => {
    const rules = rulesInWords(policy, t.policy)
    return rules.length > 0 ? t.policy.some(listed(rules, language)) : t.policy.none
  })
}

function rulesInWords(policy: Policy, t: FindingWords['policy']): string[] {
  return [
    policy.requireLock && t.requireLock,
    policy.keepConversationsDays && t.keepsDays(policy.keepConversationsDays),
    policy.modelFolder && t.modelFolder,
    policy.allowDownloads === false && t.noDownloads,
  ].filter((rule) => typeof rule === 'string')
}
