import { asWritten } from '../as-written.ts'

export const reminderCues = {
  request: asWritten(
    '(?:(?:sätt|ställ|lägg|starta|gör)a?(?: in| på| igång)? )?(?:(?:en|ett) )?(?:(?:stående|daglig|ny) )?(?:påminn?else~|erinran|a?larm(?:et)?|timer~|äggklocka~|väckarklocka~)',
    '(?:påminn?a?|påmind|larma|pip|plinga|tjata på|stöt på|erinra|fråga(?= m[ie][gj]))(?: till)?(?: m[ie][gj]| oss)?',
    '(?:sä[gj](?:a|er)?|skrik|ropa|hojta) (?:till|te|åt|ifrån|på)(?: m[ie][gj]| oss)?',
    'ge m[ie][gj] (?:en|ett) ~|se till att jag(?: inte missar)?',
    'ta tid(?:en)?|(?:får )?inte glömm(?:a|er)|glöm inte|kom ihåg',
  ),
  reminding: asWritten('påmin~'),
  plainlyAdd: asWritten('^(?:kan du |snälla )?påminna? m[ie][gj](?! igen| senare| vad| när)'),
  plainlyRemove: asWritten('^(?:ta bort|radera|stryk|sluta påminna)'),
  timer: asWritten('~timer~', 'äggklock~', 'ta tid(?:en)?', 'tidtag~', 'nedräkning~'),
  usualUnit: 'minuter',
  wake: asWritten('(?:väcka?|väcker|purra)(?: m[ie][gj]| oss)?', 'väcknin~', 'väckarklock~'),
  alarm: asWritten('a?larm(?:et|en)?'),
  medicine: asWritten('~tablett~', '~pill(?:er|ret|ren|rena)', '~medicin~', '~droppar(?:na)?', 'droppat?', 'insulin~', 'inhalator~', 'kaps(?:el|lar)~', '~vitamin~', 'antibiotika~', 'penicillin~', 'sprutan?', 'waran~', 'alvedon~', 'levaxin~', 'vattendrivande'),
  errand: asWritten('beställa', 'hämta', 'köpa', 'förnya', 'recept~', 'ringa', 'ge', 'packa', 'dela', 'fylla', 'fråga', 'hunden~', 'katten~'),
  severalTimes: asWritten('gånger (?:om dagen|per dag|dagligen)', '(?:var \\S+|varje|varannan) timme', 'morgon och kväll', '\\d{1,2} (?:och|o) (?:kl(?:ockan)? )?\\d{1,2}'),
  snooze: asWritten('snooz~', 'inte (?:nu|än|just nu)', 'igen', '^senare', 'm[ie][gj] senare', 'om en stund', 'vänta'),
  skip: asWritten('skippa', 'hoppa över', '^(?:inget|ingen)', 'bara', 'väck m[ie][gj] inte'),
  didI: asWritten('har? jag? (?:redan )?(?!något|nåt|inget|ett|bett|satt|ställt|lagt)\\p{L}+t', '(?:tog|fick) jag?', 'jag? (?:har )?(?:tog|tagit)', '~prickad', '~bockad'),
  yesterday: asWritten('i ?går~', 'gårdag~'),
  today: asWritten('i ?dag', 'i ?morse'),
}
