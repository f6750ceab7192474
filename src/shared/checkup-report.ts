import { CHECKS, GRADES, type Grade, type Report } from './checkup-view.ts'
import { dateOf } from './local-time.ts'
import { checkupMessages } from './messages/checkup.ts'
import type { Language } from './vocabulary.ts'

export function countOf({ findings }: Report, grade: Grade): number {
  return Object.values(findings).filter((finding) => finding.grade === grade).length
}

export function summaryOf(report: Report, language: Language): string {
  return checkupMessages[language].summary(
    countOf(report, 'notWorking'),
    countOf(report, 'worthALook'),
    countOf(report, 'notChecked'),
  )
}

/** The checks that have been run, in one language, the worst first. */
export function checksIn({ findings }: Report, language: Language) {
  return CHECKS.flatMap((id) => {
    const finding = findings[id]
    if (!finding) return []
    const { grade, says, next, figures } = finding
    const title = checkupMessages[language].titles[id]
    return { id, title, grade, says: says[language], next: next?.[language] ?? null, figures }
  }).sort((one, other) => GRADES.indexOf(one.grade) - GRADES.indexOf(other.grade))
}

/** As it is copied, printed and written in a terminal. Each paragraph is a list of lines. */
export function paragraphsOf(report: Report, language: Language): string[][] {
  const t = checkupMessages[language]
  return [
    [t.heading(dateOf(report.madeAt)), summaryOf(report, language)],
    t.computer(report.computer),
    ...checksIn(report, language).map(({ title, grade, says, next }) => [
      `${title}: ${t.grades[grade]}`,
      next ? `${says} ${next}` : says,
    ]),
  ]
}

export function reportText(report: Report, language: Language): string {
  return paragraphsOf(report, language)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}
