import type { LetterCues } from '../letter-cues.ts'
import { phrases } from '../text.ts'

const NAME = String.raw`(\p{Lu}[\p{L}&.]*(?: \p{Lu}[\p{L}&]*){0,3})`

export const letterCues: LetterCues = {
  signs: {
    hurry: phrases(
      'bråttom',
      'brådskande',
      'omedelbart',
      'genast',
      'omgående',
      'inom \\d+ timmar',
      'sista (?:chansen|varningen)',
      'akut',
      'skynda',
    ),
    threat: phrases(
      'spärra(?:s|t|d|ts)',
      'stängs av',
      'låst',
      'kapa(?:t|d|ts)',
      'hacka(?:t|d|ts)',
      'virus',
      'kronofogden',
      'åtal',
      'i fara',
      'tömma kontot',
    ),
    codes: phrases(
      'bank ?id(?:t|et)?',
      '\\S*dosan?',
      '(?:pin)?kod(?:en|er|erna)?',
      'lösenord\\S*',
      'kort(?:nummer|numret|uppgifter)\\S*',
      '(?:bekräfta|verifiera|uppdatera) dina uppgifter',
    ),
    payment: phrases(
      'swisha\\S*',
      'presentkort\\S*',
      'bitcoin',
      'krypto\\S*',
      'säker(?:t |hets)konto',
      '(?:tull|frakt|leverans)avgift\\S*',
      '(?:föra|för|flytta) över',
      'hämta (?:\\S+ ){0,2}(?:kort|kortet|smycken|smyckena|guld|guldet)',
      'förskott',
    ),
    prize: phrases('vunnit', 'vinst\\S*', 'vinnare', 'lotteri\\S*', '(?:skatte)?återbäring', 'arv', 'garanterad'),
    newNumber: phrases(
      'nytt nummer',
      'nya nummer',
      'ny (?:mobil|telefon)',
      '(?:tappat|haft sönder) (?:min |sin )?(?:mobil|telefon)\\S*',
    ),
    secrecy: phrases('(?:berätta|säg) (?:inte|inget)', 'inte (?:berätta|säga|tala om)', 'hemligt'),
    remote: phrases('fjärrstyr\\S*', 'anydesk', 'teamviewer', 'in i (?:min |din )?dator\\S*'),
    link: phrases('(?:klicka|tryck|trycka) (?:här|på (?:en )?länk\\S*)', 'via länken'),
  },
  reassurance: phrases('aldrig', 'separat'),
  senders: [
    new RegExp(String.raw`(?:^|["”:] ?)(?!Hej|Påminnelse|Obs|Viktigt)${NAME}: `, 'u'),
    new RegExp(String.raw`(?:[Hh]älsningar?|[Mm]vh|/),?\s*${NAME}\.?\s*$`, 'u'),
    new RegExp(String.raw`(?:brev|sms|meddelande|mejl|papper) från ${NAME}`, 'u'),
  ],
  request: phrases('vänligen', 'du (?:måste|behöver|ska)', 'ta med', 'medtag', 'svara', 'senast', 'förfaller'),
  herQuestion: phrases(
    'vad (?:betyder|menar|vill|är) (?:det|de|dom|detta)',
    'förklara',
    'måste jag',
    'jag (?:fick|har fått|förstår inte)',
    'är det (?:säkert|äkta)',
  ),
}
