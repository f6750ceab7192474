import { CHECKS, type Check, type Finding, type Report } from '../../../shared/checkup-view.ts'
import type { Verdict } from '../../inference/verify.ts'
import { checkClock, checkLogin, checkPolicy, checkSettings, NEEDS_WINDOW, thisComputer } from './computer.ts'
import { checkBackup, checkDatabase } from './data.ts'
import { checkDataDisk, checkModelDisk } from './disk.ts'
import type { Examined } from './examined.ts'
import { codeOf, finding } from './finding.ts'
import { checkChat, checkEmbedding, checkModelFiles, checkSpeech } from './models.ts'
import { timeChat, timeSearch } from './speed.ts'

/** Runs the checks one at a time, so that none spoils another's timing. `onProgress` is called before each. */
export async function runChecks(examined: Examined, onProgress: (report: Report) => void): Promise<Report> {
  const { models, inTurn } = examined
  const start = { madeAt: examined.clock.now(), computer: thisComputer() }
  let findings: Report['findings'] = {}
  let verdicts: Verdict[] = []

  const checks: Record<Check, (examined: Examined) => Promise<Finding> | Finding> = {
    modelFiles: async () => checkModelFiles(examined, (verdicts = await models.verify())),
    embedding: () => checkEmbedding(examined, verdicts),
    chat: checkChat,
    speech: checkSpeech,
    database: () => inTurn(() => checkDatabase(examined)),
    backup: () => inTurn(() => checkBackup(examined)),
    dataDisk: checkDataDisk,
    modelDisk: checkModelDisk,
    chime: () => NEEDS_WINDOW,
    voice: () => NEEDS_WINDOW,
    microphone: () => NEEDS_WINDOW,
    chatSpeed: () => timeChat(examined, findings.chat),
    searchSpeed: () => inTurn(() => timeSearch(examined, findings.database)),
    login: checkLogin,
    clock: checkClock,
    settings: checkSettings,
    policy: checkPolicy,
  }

  for (const check of CHECKS) {
    onProgress({ ...start, findings, running: check })
    try {
      findings = { ...findings, [check]: await checks[check](examined) }
    } catch (error) {
      findings = { ...findings, [check]: finding('notWorking', (t) => t.failed(codeOf(error))) }
    }
  }
  return { ...start, findings, running: null }
}
