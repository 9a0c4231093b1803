/** The conformance levels, by their ids in OpenACR. */
export const terms = {
  supports: {
    label: 'Supports',
    meaning: 'A person found that the site meets the criterion, and no defect is known.',
  },
  'partially-supports': {
    label: 'Partially supports',
    meaning: 'Parts of the site fail the criterion.',
  },
  'does-not-support': {
    label: 'Does not support',
    meaning: 'Most of what the criterion covers fails it.',
  },
  'not-applicable': {
    label: 'Not applicable',
    meaning: 'The site has nothing that the criterion covers.',
  },
  'not-evaluated': {
    label: 'Not evaluated',
    meaning: 'No person has judged the criterion. Automated checks alone never set a level.',
  },
};

export type Outcome = keyof typeof terms;

export const outcomes = Object.keys(terms) as Outcome[];
