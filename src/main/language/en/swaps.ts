import type { SwapCues } from '../swaps.ts'
import { anywhere, opening } from '../verbatim.ts'

const HALF = '(?:[^,.;!?]|[,.](?=\\d)){1,80}'
const FROM = `(?<from>${HALF}?)`
const TO = `(?<to>${HALF})`
const NOT = ',? (?:and )?(?:not|instead of|rather than|in place of)'
const MAKE_IT = '(?:make (?:it|that|them|those)|(?:should|to) (?:be|say|read)|i meant?)'

export const swapCues: SwapCues = {
  forms: [
    anywhere(`where it says ${FROM},? (?:put|write|make it|it should say) ${TO}`),
    anywhere(`(?:put|write) (?<to>${HALF}?) where it says (?<from>${HALF})`),
    anywhere(`(?:change|alter|amend|correct|update) (?:${HALF}? )?from ${FROM} to ${TO}`),
    anywhere(`(?:swap|swop|switch|exchange|replace) ${FROM} (?:for|with|to) ${TO}`),
    anywhere(`${MAKE_IT} (?<to>${HALF}?)${NOT} (?<from>${HALF})`),
    anywhere(`(?:change|alter|amend|correct|update) (?:${FROM} )?(?:to|into|for(?! \\S+ to)) ${TO}`),
    anywhere(`(?:instead of|^not) ${FROM}(?:,| put| get| i want| i'll have| but) ${TO}`),
    anywhere(`(?:${FROM} )?${MAKE_IT} ${TO}`),
    anywhere(`(?:it's|is|are|want|put|get) (?<to>${HALF}?)${NOT} (?<from>${HALF})`),
    anywhere(`(?<to>${HALF}?)${NOT} (?<from>${HALF})`),
    anywhere(`(?:could|can) ${FROM} be ${TO}`),
    anywhere(`make the (?<from>\\S+) ${TO}`),
    anywhere(`(?:put|get|have|want) (?<to>${HALF}?) instead`),
  ],
  end: anywhere(
    'please|thanks|instead|now|because|as|so|after all|like i|(?:on|in) (?:(?:the|my) )?(?:\\S+ )?(?:list|note)',
  ),
  consequence: anywhere('so(?= the | my )'),
  filler: opening("no|sorry|actually|oh|the|it|that|say|read|specify|put|get|make it|it's|i want|i meant?"),
}
