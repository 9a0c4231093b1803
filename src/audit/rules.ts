export type Theme = 'light' | 'dark';

export const themes: Theme[] = ['light', 'dark'];

/** 320 px is a 1280 px window at 400% zoom, the width that WCAG's reflow criterion names. */
export const narrowWidth = 320;
export const wideWidth = 1280;

/** axe's scale, from the worst. */
export const severities = ['critical', 'serious', 'moderate', 'minor'] as const;
export type Severity = (typeof severities)[number];

export type Rule = {
  id: string;
  title: string;
  severity: Severity;
  /** WCAG success criteria, as in `2.4.7`. None for a best practice. */
  criteria: string[];
  /** How to fix it. Reports were released with this name. */
  mend: string;
  helpUrl?: string;
};

/** An element that breaks a rule, and how. */
export type Violation = {
  rule: Rule;
  selector: string;
  html: string;
  detail: string;
  /** Tells apart several ways in which one element breaks the rule. It is part of the finding's id. */
  variant?: string;
};

/** What fails, what axe could neither pass nor fail, and what is likely to be a mistake. */
export const kinds = ['violations', 'undecided', 'advice'] as const;
export type Kind = (typeof kinds)[number];

export type PageResults = Record<Kind, Violation[]>;

/** What the audit checks beyond axe. */
export const ownRules = {
  'keyboard-reach': {
    title: 'The Tab key must reach every control',
    severity: 'critical',
    criteria: ['2.1.1'],
    mend: 'Use a real link or button, and take off any negative tabindex.',
  },
  'keyboard-trap': {
    title: 'The keyboard must be able to leave every control',
    severity: 'critical',
    criteria: ['2.1.2'],
    mend: 'Let Tab and Shift+Tab through. Only a modal dialog may hold the focus.',
  },
  'keyboard-operable': {
    title: 'What a click operates, Enter or Space must operate too',
    severity: 'critical',
    criteria: ['2.1.1'],
    mend: 'Use a real button, and act on its click event.',
  },
  'hover-only': {
    title: 'What opens under the pointer must open by keyboard too',
    severity: 'serious',
    criteria: ['2.1.1'],
    mend: 'Open it with a button as well, or while the focus is within it.',
  },
  'expanded-state': {
    title: 'A control must say that it has opened its panel',
    severity: 'serious',
    criteria: ['4.1.2'],
    mend: 'Set aria-expanded to true while the panel is open.',
  },
  'dialog-role': {
    title: 'What acts as a dialog must be marked as one',
    severity: 'serious',
    criteria: ['4.1.2'],
    mend: 'Use a dialog element, or role="dialog" with aria-modal and a name.',
  },
  'dialog-takes-focus': {
    title: 'A dialog must take the focus when it opens',
    severity: 'serious',
    criteria: ['2.4.3'],
    mend: 'Open it with showModal(), or move the focus into it.',
  },
  'dialog-holds-focus': {
    title: 'A modal dialog must hold the focus',
    severity: 'serious',
    criteria: ['2.4.3'],
    mend: 'Open it with showModal(), or make the rest of the page inert.',
  },
  'dialog-escape': {
    title: 'Escape must close a dialog',
    severity: 'moderate',
    criteria: [],
    mend: 'Open it with showModal(), or close it when Escape is pressed.',
  },
  'dialog-returns-focus': {
    title: 'A dialog must give the focus back when it closes',
    severity: 'serious',
    criteria: ['2.4.3'],
    mend: 'Move the focus to the control that opened it.',
  },
  'focus-visible': {
    title: 'The focused control must show that it has the focus',
    severity: 'serious',
    criteria: ['2.4.7', '1.4.11'],
    mend: 'Keep the control on screen, with a :focus-visible outline of 3:1 contrast or more.',
  },
  'focus-covered': {
    title: 'Nothing may cover the focused control',
    severity: 'serious',
    criteria: ['2.4.11'],
    mend: 'Leave room for fixed bars with scroll-padding, and close a panel when focus leaves it.',
  },
  reflow: {
    title: 'Content must fit a window 320 px wide',
    severity: 'serious',
    criteria: ['1.4.10'],
    mend: 'Let the element wrap or shrink. Give a wide table a scrolling region of its own.',
  },
  'text-spacing': {
    title: 'Wider text spacing must not cut off or spill any text',
    severity: 'serious',
    criteria: ['1.4.12'],
    mend: 'Use a minimum size in place of a fixed one, and let the text wrap.',
  },
  'text-resize': {
    title: 'Text at 200% must not be cut off, spill or overlap',
    severity: 'serious',
    criteria: ['1.4.4'],
    mend: 'Size the box in em, or give it a minimum size, and let the text wrap.',
  },
  'large-font': {
    title: 'A large default font must not cut off, spill or overlap any text',
    severity: 'moderate',
    criteria: [],
    mend: 'Size boxes and breakpoints in em, give line-height no unit, and let long words break.',
  },
  'forced-colors-focus': {
    title: 'The focus must show in forced colours',
    severity: 'moderate',
    criteria: [],
    mend: 'Add a transparent outline: forced colours paint it, and drop shadows and backgrounds.',
  },
  'forced-colors-control': {
    title: 'Controls and their icons must show in forced colours',
    severity: 'moderate',
    criteria: [],
    mend: 'Give it a transparent border, and draw its icon as an SVG in currentColor.',
  },
  'motion-stoppable': {
    title: 'A visitor must be able to stop whatever keeps moving',
    severity: 'serious',
    criteria: ['2.2.2'],
    mend: 'Give it a pause button, and make it obey the motion switch.',
  },
  'motion-reduced': {
    title: 'Nothing may keep moving once the visitor has asked for reduced motion',
    severity: 'moderate',
    criteria: [],
    mend: 'Stop it under prefers-reduced-motion: reduce.',
  },
  'id-resolves': {
    title: 'Every id that is referred to must name exactly one element',
    severity: 'moderate',
    criteria: ['1.3.1', '4.1.2'],
    mend: 'Make the id unique. Keep its element in the page, or drop the reference while it is away.',
  },
  'valid-html': {
    title: 'The HTML must be valid',
    severity: 'minor',
    criteria: [],
    mend: 'Correct the markup as the message says: browsers repair invalid HTML by guessing.',
  },
} satisfies Record<string, Omit<Rule, 'id'>>;

export type OwnRuleId = keyof typeof ownRules;

export function ownRule(id: OwnRuleId): Rule {
  return { id, ...ownRules[id] };
}
