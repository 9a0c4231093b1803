import type { Rule } from './rules.ts';

/** axe's rules whose results are advice. They are turned on, whatever their tags. */
export const axeAdvice: string[] = [
  'css-orientation-lock',
  'focus-order-semantics',
  'p-as-heading',
  'table-fake-caption',
  'td-has-header',
];

/** Likely mistakes that axe has no rule for. Each `mend` is for a writer who does not program. */
export const adviceRules = {
  'focus-order': {
    title: 'The Tab key should follow the reading order',
    severity: 'serious',
    criteria: ['2.4.3', '1.3.2'],
    mend: 'Put the items in the order in which they are to be read. If they already are, ask a developer to remove the tabindex or the style that moves them.',
  },
  'link-vague': {
    title: 'A link should say where it leads',
    severity: 'moderate',
    criteria: ['2.4.4'],
    mend: 'Make the name of the page or document the link, as in "Our price list".',
  },
  'link-same-text': {
    title: 'Links with the same words should lead to the same place',
    severity: 'moderate',
    criteria: ['2.4.4'],
    mend: 'Add to each link the words that set it apart, as in "Book the March course".',
  },
  'link-doubled': {
    title: 'Links side by side should not lead to the same place',
    severity: 'minor',
    criteria: ['2.4.4'],
    mend: 'Keep one link, and put both the picture and the words inside it.',
  },
  'link-title': {
    title: 'A tooltip should not repeat its link',
    severity: 'minor',
    criteria: [],
    mend: 'Delete the title of the link: a screen reader may say the words twice.',
  },
  'link-nowhere': {
    title: 'A link should lead somewhere',
    severity: 'moderate',
    criteria: ['4.1.2'],
    mend: 'Give the link a URL. If it does something on this page, make it a button.',
  },
  'link-download': {
    title: 'A link to a file should say so',
    severity: 'minor',
    criteria: ['2.4.4'],
    mend: 'Add the kind of file and its size to the link, as in "Price list (PDF, 2 MB)".',
  },
  'link-new-window': {
    title: 'A link that opens a new window should say so',
    severity: 'minor',
    criteria: ['3.2.5'],
    mend: 'Let it open in the same window, or add "(opens in a new tab)" to its words.',
  },
  'alt-meaningless': {
    title: 'Alt text should say what the picture shows',
    severity: 'serious',
    criteria: ['1.1.1'],
    mend: 'Write what you would tell someone on the phone about the picture. If it only decorates, leave its alt text empty.',
  },
  'alt-long': {
    title: 'Alt text should be short',
    severity: 'minor',
    criteria: ['1.1.1'],
    mend: 'Keep a sentence or two, and move the rest to the text beside the picture.',
  },
  'fake-heading': {
    title: 'Text that looks like a heading should be one',
    severity: 'moderate',
    criteria: ['1.3.1'],
    mend: 'Make it a heading, in place of bold or large text, so that readers can jump to it.',
  },
  'fake-list': {
    title: 'Text that looks like a list should be one',
    severity: 'moderate',
    criteria: ['1.3.1'],
    mend: 'Delete the typed bullets or numbers, and make the lines a bulleted or numbered list.',
  },
  'fake-spacing': {
    title: 'Spaces should not lay text out',
    severity: 'moderate',
    criteria: ['1.3.1', '1.3.2'],
    mend: 'Type each word without spaces inside it, and put columns in a table.',
  },
  'table-headers': {
    title: 'A table should have headers',
    severity: 'serious',
    criteria: ['1.3.1'],
    mend: 'Make the first row, or the first column, headers that say what the cells hold. If the table only places things side by side, use columns.',
  },
  'table-caption': {
    title: 'A table should have a caption',
    severity: 'minor',
    criteria: ['1.3.1'],
    mend: 'Give the table a caption: a short title that says what it lists.',
  },
  'table-structure': {
    title: 'A table should be one plain grid of data',
    severity: 'moderate',
    criteria: ['1.3.1'],
    mend: 'Give every row the same columns, and split a table within a table in two. A table that only lays out the page needs no headers or caption.',
  },
  'group-name': {
    title: 'A group of choices should have a name',
    severity: 'serious',
    criteria: ['1.3.1', '3.3.2'],
    mend: 'Put the choices in a group (a fieldset) whose title (its legend) is the question that they answer.',
  },
  'placeholder-only': {
    title: 'A field should have a label that stays in view',
    severity: 'serious',
    criteria: ['3.3.2'],
    mend: 'Put a label above the field. The hint inside it disappears as soon as someone types.',
  },
  'label-unattached': {
    title: 'A label should belong to a field',
    severity: 'moderate',
    criteria: ['1.3.1'],
    mend: 'Link the label to its field, or make it ordinary text.',
  },
  'video-captions': {
    title: 'A video should have captions',
    severity: 'serious',
    criteria: ['1.2.2'],
    mend: 'Add a captions file with everything that is said. If the video has no sound, mute it and describe it in the text.',
  },
  'audio-transcript': {
    title: 'A recording should have a transcript',
    severity: 'serious',
    criteria: ['1.2.1'],
    mend: 'Write out what is said, and put it beside the recording under a heading or link named "Transcript".',
  },
  'text-language': {
    title: 'Text should be marked with its language',
    severity: 'serious',
    criteria: ['3.1.1', '3.1.2'],
    mend: 'Set the language of this passage, or of the whole page, so that a screen reader can pronounce it. Or translate it.',
  },
  'text-direction': {
    title: 'Text should run in the direction of its script',
    severity: 'moderate',
    criteria: ['1.3.2'],
    mend: 'Set the direction of the passage: right to left for Arabic or Hebrew, left to right for English or French.',
  },
  'text-tiny': {
    title: 'Text should be large enough to read',
    severity: 'moderate',
    criteria: [],
    mend: 'Use the ordinary text size, or at least 12 px.',
  },
  'text-justified': {
    title: 'Text should not be justified',
    severity: 'minor',
    criteria: ['1.4.8'],
    mend: 'Align the text to one side. Uneven gaps between words make it harder to read.',
  },
  'text-capitals': {
    title: 'A sentence should not be all in capitals',
    severity: 'minor',
    criteria: [],
    mend: 'Write it in ordinary letters, and make the few words that matter most bold.',
  },
  'text-italic': {
    title: 'A long passage should not be in italics',
    severity: 'minor',
    criteria: [],
    mend: 'Keep italics for a few words, and set the rest upright.',
  },
  'text-cramped': {
    title: 'Lines of text should have room between them',
    severity: 'minor',
    criteria: ['1.4.8'],
    mend: 'Set the line spacing to about 1.5.',
  },
  'title-meaningless': {
    title: 'The title of a page should say what it is about',
    severity: 'moderate',
    criteria: ['2.4.2'],
    mend: 'Give the page a title of its own, as in "Opening hours – Corner Bakery".',
  },
} satisfies Record<string, Omit<Rule, 'id'>>;

export type AdviceRuleId = keyof typeof adviceRules;
