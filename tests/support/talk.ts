/** Three subjects of four turns each. */
export const SUBJECTS = [
  [
    'My daughter Karin is coming on Sunday and I want to bake an apple cake',
    'Which apples are best for an apple cake?',
    'How long should the cake stay in the oven?',
    'Is cinnamon good in the apple cake too?',
  ],
  [
    'The roses in my front garden have black spots on their leaves',
    'What causes black spots on roses?',
    'When should I prune the roses?',
    'Do the roses need feeding after pruning?',
  ],
  [
    'My husband Arthur drove steam trains to Carlisle for thirty years',
    'When did steam trains stop running in Britain?',
    'How fast could a steam train go?',
    'What did the fireman on a steam train do?',
  ],
]

export const TASK = 'Remind me to put the bins out tomorrow at seven'
export const HELP = 'The writing on this screen is too small for me'
