import type { MemoryCues } from '../memory.ts'
import { phrases } from '../text.ts'

const ASKING =
  '(?:vad|vem|när|var|vart|varifrån|vilk(?:en|et|a)|hur (?:gammal|gamla|många|mycket|länge|ofta|dags|stort?))'
const BEING =
  '(?:är|var|har|hade|heter|hette|ska|skulle|bor|bodde|la|lade|fick|gav|tog|kom|sa|gick|blev|\\S+(?:ar|er|ade|de|te))'
const MINE = '(?:min|mitt|mina|vår|vårt|våra)'

export const memoryCues: MemoryCues = {
  leadIn:
    /^(?:(?:och|men|så|nu|du|jo|snälla|linden|(?:kan du )?(?:säga?|påminna? mig om)|jag har glömt|minns du|kommer du ihåg|vet du|på|i|till) )+/,
  filler: /^(?:(?:och|men|så|nu|jo|ja|åh) )+/,
  tells: phrases(
    '^(?:sa|sade|har) (?:jag|vi)',
    `^(?:när|vad|var|vart|vilk\\S+)(?! ${BEING} )(?! \\S+ ${BEING} )`,
    `^när (?:${MINE}|jag|vi|han|hon|man|de|dom|det)`,
    '^(?:var|vart|vilket) (?:\\S+ )?(?:och|jag|vi)',
    '^vad \\S+t (?:det|vi|jag|att)',
  ),
  asksFact: phrases(`^${ASKING}(?! (?:hos|ute|på|med|till|i|jag)(?: |$))`),
  asksAboutHer: phrases(`^${ASKING}(?! (?:hos|ute|på|med|till|i|jag)(?: |$))(?: \\S+){0,5} (?:${MINE}|jag|vi|av mig)`),
  asksWhatWasSaid: phrases(
    '(?:^|vad |vem |när |var |vilk\\S+ (?:\\S+ )?|hur \\S+ )(?:sa|sade|berättade|nämnde|pratade|föreslog) (?:jag|vi|du)',
    '^har (?:jag|vi) (?:\\S+ )?(?:sagt|berättat|nämnt|pratat)',
    `${ASKING}(?: \\S+){0,6} (?:jag|vi|du) (?:sa|sade|berättade|nämnde|pratade om|föreslog)`,
  ),
  asksWhatLindenSaid: phrases('(?:sa|sade|föreslog|berättade|nämnde) du', 'du (?:sa|sade|föreslog|berättade|nämnde)'),
  asksAdvice: phrases(
    'borde|bör|bäst|bästa|behöver|tycker du|fel på',
    '(?:vad|hur \\S+|var|när)(?: \\S+){0,2} (?:kan|gör|hittar|får) jag',
    'vad ska jag|fel med|händer med|äter (?:på|upp)|passar|trivs',
    'ska jag (?:koka|steka|baka|grädda|vattna|beskära|plantera|så|göra|ha|ge)',
  ),
  framing: phrases(
    'hette|kallas|gav|månad|namn(?:et)?|nämn(?:de|t)|berätta(?:de|t)|prata(?:de|t)|glömt|påminn|tidigare|linden|sorts?|färg|gammal|gamla|datum|dags',
  ),
  correction: phrases(
    '^(?:åh |oj )?(?:nej|förlåt|ursäkta)',
    'faktiskt|förresten|rättelse|fel|blandade ihop|istället|i stället|längre',
    'jag menade?|jag menar',
    '(?:ändra|flytta|byt)(?:t|ts|d|de|des|te)',
    'inte|nu|numera|ny|nya|nytt|höj[td]|sänkt|slutat|gjort om',
  ),
  secondThought: phrases('^(?:åh |oj |nej )*(?:förlåt|vänta|förresten|jag menar|jag menade|fel av mig)'),
  asksWhen: phrases('^(?:när|hur länge|vilke[nt] (?:dag|datum|år|månad))'),
  namesTime: phrases(
    'i ?går|i ?dag|i ?morgon|förra|nästa|sedan|nyligen|vecka[n]?|helgen|månad(?:en)?|år|\\S{3,4}dags?',
  ),
  aboutSpeaker: phrases('jag|mig|vi', MINE),
  periods: [
    [phrases('i ?dag|i ?morse'), 0, -1],
    [phrases('i ?går'), 1, 0],
    [phrases('förra veckan'), 14, 2],
    [phrases('förra månaden'), 62, 7],
  ],
  self: ['jag', 'min'],
}
