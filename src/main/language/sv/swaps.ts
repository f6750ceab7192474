import type { SwapCues } from '../swaps.ts'
import { anywhere, opening } from '../verbatim.ts'

const HALF = '(?:[^,.;!?]|[,.](?=\\d)){1,80}'
const FROM = `(?<from>${HALF}?)`
const TO = `(?<to>${HALF})`
const NOT = ',? (?:och )?(?:inte|icke|i ?stället för)'
const CHANGE = '(?:ändra|rätta|uppdatera|korrigera|byt(?: ut)?|gör(?: om)?)'
const MAKE_IT = `(?:(?:ska|skall|skulle|bör) (?:det )?(?:vara|va|stå|lyda)|jag menade?|jag menar|${CHANGE} (?:det )?(?:till|te))`

export const swapCues: SwapCues = {
  forms: [
    anywhere(`där det står ${FROM},? (?:skriv|ska det stå) ${TO}`),
    anywhere(`(?:skriva?|sätta?) (?<to>${HALF}?) där det står (?<from>${HALF})`),
    anywhere(`${CHANGE} (?:${HALF}? )?från ${FROM} till ${TO}`),
    anywhere(`${MAKE_IT} (?<to>${HALF}?)${NOT} (?<from>${HALF})`),
    anywhere(`(?:${CHANGE}|ersätt) (?:${FROM} )?(?:till|mot|så det står) ${TO}`),
    anywhere(`ersätt ${FROM} med ${TO}`),
    anywhere(`(?:^i ?stället för|^inte) ${FROM}(?:,| utan| vill jag ha| skriv) ${TO}`),
    anywhere(`(?:${FROM} )?${MAKE_IT} ${TO}`),
    anywhere(`(?:är|var|heter|ha|skriv|ta) (?<to>${HALF}?)${NOT} (?<from>${HALF})`),
    anywhere(`(?<to>${HALF}?)${NOT} (?<from>${HALF})`),
    anywhere(`kan ${FROM} (?:bli|vara) ${TO}`),
    anywhere(`hellre (?:vill )?ha ${TO}`),
    anywhere(`(?:skriv|sätt|ta|ha) (?<to>${HALF}?) i ?stället`),
  ],
  end: anywhere(
    'tack|i ?stället|nu|så|eftersom|för (?:jag|att|det|hon|han|vi)|är du snäll|(?:på|i) \\S*(?:listan|lappen|anteckningen)',
  ),
  consequence: / så (?=\p{L}+(?:en|et|na)(?: |$))/iu,
  filler: opening('nej|förlåt|förresten|utan|skriv|ta|det ska vara|jag vill ha|jag menade?'),
}
