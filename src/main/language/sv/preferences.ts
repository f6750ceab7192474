import type { PreferenceCues } from '../preferences.ts'
import { phrases, wordSet } from '../text.ts'

const ASK = '(?:(?:kan|kunde) du |du (?:kan|får) (?:gärna )?)?'
const WANT = '(?:jag (?:vill ha|föredrar)|ge(?: mig)?)'
const DEGREE = '(?:(?:lite|mycket|alldeles) )?'
const ANSWER = `${ASK}(?:svara|skriva?|fatta dig|hålla? det|håll svaren) ${DEGREE}`
const THEY_ARE = `(?:(?:det|det där|svaret|svaren|dina svar) (?:är|var|blev) |du (?:svarar|skriver) )?${DEGREE}`
const FROM_NOW = '(?: (?:igen|i fortsättningen|framöver|nästa gång))?'

const whole = (...patterns: string[]) => phrases(`^(?:${patterns.join('|')})${FROM_NOW}$`)

export const preferenceCues: PreferenceCues = {
  padding: wordSet('hej hejsan god morgon kväll linden ja jo nej okej förlåt förresten snälla tack bara'),
  joining: / (?:och|men) /i,
  introduction: phrases('^(?:jag heter|mitt (?:för)?namn är)'),
  address: phrases(
    `^${ASK}kalla mig(?: gärna)?(?: för)?`,
    '^(?:alla kallar mig|jag kallas|(?:jag )?vill (?:bli kallad|kallas))(?: för)?',
  ),
  titles: wordSet('fru herr fröken doktor tant farbror mormor farmor morfar farfar'),
  notNames: phrases(
    'idag|imorgon|ikväll|senare|inte|ingenting|något|samma|likadant|så|också|fel|hemligt|ovanligt|vanligt|svårt',
    'galen|tokig|dum|gammal|gammaldags|gammalmodig|petig|lat',
  ),
  reporting: phrases('sa|sade|säger|skrev|står'),
  asksName: whole(
    'vad (?:heter jag|är mitt namn|kallar du mig)',
    '(?:vet|minns|kommer) du (?:ihåg )?(?:vad jag heter|mitt namn)',
  ),
  shorter: whole(
    `${ANSWER}(?:kort|kortare)`,
    `${THEY_ARE}för (?:långt|långa|mycket text)(?: svar)?`,
    `(?:${ASK}${WANT} )?${DEGREE}(?:korta|kortare) svar`,
    `${DEGREE}kortare`,
    'du (?:pratar|skriver) för mycket',
  ),
  longer: whole(
    `${ANSWER}(?:längre|utförligare|som vanligt)`,
    `${THEY_ARE}för korta?(?: svar)?`,
    `(?:${ASK}${WANT} )?${DEGREE}(?:längre|utförligare|vanliga) svar`,
  ),
  asksLength: phrases('hur (?:långt?|länge)|längre|kortare'),
}
