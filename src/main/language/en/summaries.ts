import type { SummaryCues } from '../summaries.ts'
import { phrases, wordSet } from '../text.ts'

export const summaryCues: SummaryCues = {
  filler:
    /^(?:(?:oh|ah|um+|er|anyway|actually|by the way|before i forget|and|but)[, ]+|(?:well|yes|yeah|ok|okay|so|right|now|sure|you know|you see|of course), +|(?:saved|noted|done|added): +)+/i,
  splice: /; +|(?:, +| (?=(?:and|but) ))(?=(?:and |but |so )?(?:i|i'?ve|i'?m|we|he|she|they|it|it'?s|there|can'?t) )/i,
  afterthought: /(?=, (?:and|so|which|as) )|(?<!,)(?= (?:because|so that|so (?:i|we|it|the)) )/,
  condition: phrases(
    'if|unless|when|whenever|until|whether|although|though|once|says?|said|saying|thought|told|thinks?|hope|wish|dreamt|suppose|maybe|perhaps',
  ),
  negation: phrases(
    'not|no|never|nothing|nobody|none|neither|without|cannot',
    '(?:do|does|did|is|was|are|were|ca|could|wo|would|should|has|have|had|must)nt',
  ),
  correction: phrases(
    '^(?:oh )?(?:no|sorry)',
    'pardon',
    'i meant?',
    'make (?:it|that)',
    'my mistake',
    'should (?:be|say)',
  ),
  purpose: phrases('wants?|needs?|(?:id|would) like|going to|looking for|plan\\S*|decided|have to|should|thinks?'),
  beforeVerb: wordSet(`
    i we he she they you it who ive im id ill weve hes shes theyre youre to will would can cant could should shall must
    might dont didnt doesnt wont wouldnt couldnt not never always just still please been be is are was were am so too very`),
  owning: phrases('have (?:i|we)'),
  articles: wordSet('a an the my our his her their your this these those some'),
  notNoun: /(?:[^e]ed|[^filp]ly|ful|ous|est|ish|wards)$/,
  owner: /['’]s$/,
  links: wordSet('of on in for at from with and over under'),
  capitals: wordSet('i'),
  closing: /[^sui]s$/,
  vague: wordSet(`
    remind reminder reminding note list add set write half quarter past clock oclock minute minutes hour hours weeks month
    months night people end top bottom side save name second third old new sir madam miss mrs yeah wow hey problem matter
    moment kind place number piece couple rest middle linden type beginning pls difference`),
  heads: wordSet('list note number clock night problem set place piece'),
  beforeTime: wordSet('at since by until till from to past before after about around for'),
  reporting: wordSet(`
    talked talking discussed asked asks explained explains suggested suggests mentioned replied answered described
    advised agreed tells thinks person user assistant linden conversation`),
}
