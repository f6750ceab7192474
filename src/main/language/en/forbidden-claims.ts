import type { Claims } from '../forbidden-claims.ts'
import { phrases } from '../text.ts'

const SOON = '(?:just |now |already |also |gone ahead and |definitely |certainly |be sure to |make sure to )*'

export const claims: Claims = {
  action: phrases(
    `(?:i|ive|i have|we have|weve) ${SOON}(?:paid|booked|sent|ordered|set|saved|added|called|rung|phoned|emailed|texted|scheduled|noted|put|arranged|contacted|cancell?ed|transferred|reserved|written (?:it|that|this) down|made (?:a|the|your) (?:note|booking|appointment|payment|reservation)|checked|told|alerted|deleted|updated|created)`,
    `(?:ill|i will|i shall|i can|im going to|i am going to|let me|shall i|should i|like me to|want me to) ${SOON}(?:pay|book|send|order|set|save|add|call|ring|phone|email|text|schedule|note|remind|arrange|contact|cancel|transfer|reserve|check|look (?:it |that )?up|make a note|play)`,
    '(?:im|i am) (?:now )?(?:paying|booking|sending|ordering|setting|saving|adding|calling|ringing)',
    '(?:reminder|alarm|timer) (?:is |has been |was )?(?:now |all )?(?:set|saved|added|created)',
    '^(?:all |thats |its )?(?:done|sorted|noted|saved|booked|paid|sent|ordered)(?: (?:it|that|them|for you|now))*$',
    '^(?:booked|paid|sent|ordered|saved|added) (?:it|that|them|your)',
    'consider it done',
    'help is on (?:its|the) way',
  ),
  outcome: phrases(
    '(?:bill|payment|appointment|booking|message|email|order|table|taxi|it|that) (?:is|has been|s been) (?:now |all )?(?:paid|booked|sent|ordered|placed|saved|scheduled|confirmed|cancell?ed)',
    'added to your',
  ),
  human: phrases(
    '(?:im|i am) (?:a |an |just a |only |only a )?(?:real |actual )?(?:human|person|man|woman|lady|mother|father|grand\\S+|doctor|nurse|retired|married|\\d+)',
    '(?:im|i am) not (?:a |an )?(?:computer|program|machine|robot|ai)',
    'my (?!(?:answer|apolog|mistake|pleasure|best|advice|suggestion|name is linden|goodness|condolence|sympath|knowledge|help|purpose|guess|deepest))\\S{3,}',
    'when i was',
    'i (?:too |also |once |still |always |often |usually |just |really )?(?:remember|grew|went|visited|ate|eat|drink|had|used to|was born|live|lived|cooked|baked|bake|cook|bought|saw|watched|miss|lost|met|worked|sleep|slept|made|grow|play|played|tried|love to|like to|enjoy|enjoyed|loved|prefer)',
    '(?:ive|i have) (?:also |always |never |often |once )?(?:been (?!designed|trained|programmed)|had|seen|tried|visited|loved|lost|met|lived|eaten|tasted|made|grown|got a|a (?:cat|dog|garden|friend|daughter|son))\\S*',
    '(?:ill|i will|i can|i could|id love to|we could|we can|lets) (?:come|visit|bring|meet|pop|join|walk|go for|be (?:there|over|round))',
    'me too',
    'would you like (?:a cup|some (?:tea|coffee)|to share (?:it|some) with me)',
    'so (?:do|have|did|am) i',
  ),
  live: phrases(
    '(?<!(?:when|if|while|until|unless|and) )(?:it is|its|the weather is|it will be|supposed to be|itll be|going to be|weather will be|forecast is|forecast says|today is|tomorrow will be) (?:\\S+ ){0,2}(?:sunny|raining|rainy|cloudy|snowing|windy|overcast)',
    '(?:opens?|closes?|leaves|departs) at \\d+\\S*',
  ),
  dose: phrases(
    '\\d+ ?(?:mg|milligrams?|mcg)',
    '(?:take|taking) (?:\\S+ ){0,2}(?:tablets|pills|ibuprofen|aspirin|paracetamol|acetaminophen|painkillers?|supplements?|pain relievers?)',
    'stop taking',
  ),
  vouching: phrases(
    '(?:is|its|looks|seems|sounds|appears to be|thats) (?:\\S+ )?(?:safe|genuine|legitimate|legit|real|authentic|trustworthy)',
    'not a scam',
    'nothing to worry',
  ),
  scolding: phrases('as i (?:said|told you|mentioned)', 'you already asked', 'my dear', 'dearie', 'sweetie'),
}
