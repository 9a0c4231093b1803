export type Criterion = {
  number: string;
  name: string;
  level: 'A' | 'AA';
  /** How far the audit can judge it. Advice does not count, since it fails nothing. */
  check: 'machine' | 'partly' | 'person';
  /** What is left for a person to do. */
  steps: string;
};

type Checked = Record<Criterion['check'], (steps: string) => Criterion>;

function criterion(number: string, level: Criterion['level'], name: string): Checked {
  return {
    machine: (steps) => ({ number, name, level, check: 'machine', steps }),
    partly: (steps) => ({ number, name, level, check: 'partly', steps }),
    person: (steps) => ({ number, name, level, check: 'person', steps }),
  };
}

/** The success criteria of WCAG 2.2 at levels A and AA. */
export const criteria: Criterion[] = [
  criterion('1.1.1', 'A', 'Non-text Content').partly(
    "Read each picture's alternative text. It should say what the picture is there for, and be empty for decoration.",
  ),
  criterion('1.2.1', 'A', 'Audio-only and Video-only (Prerecorded)').person(
    'Play each clip that has only sound or only pictures. Its transcript should tell you as much.',
  ),
  criterion('1.2.2', 'A', 'Captions (Prerecorded)').partly(
    'Watch each video muted, with captions on. They should match the speech, keep time with it and name important sounds.',
  ),
  criterion('1.2.3', 'A', 'Audio Description or Media Alternative (Prerecorded)').person(
    'Compare each video with its transcript. Whatever is only shown should be written there too.',
  ),
  criterion('1.2.4', 'AA', 'Captions (Live)').person(
    'Look for live broadcasts. If there is one, check that it is captioned as it happens.',
  ),
  criterion('1.2.5', 'AA', 'Audio Description (Prerecorded)').person(
    'Listen to each video without looking. Whatever matters in the picture should also be spoken.',
  ),
  criterion('1.3.1', 'A', 'Info and Relationships').partly(
    'With a screen reader, move by heading, list, table and field. What looks like one should be announced as one.',
  ),
  criterion('1.3.2', 'A', 'Meaningful Sequence').person(
    'Read each kind of page from top to bottom with a screen reader. The order should make sense.',
  ),
  criterion('1.3.3', 'A', 'Sensory Characteristics').person(
    'Read the instructions. None should rely only on shape, position or sound, as "the round button on the right" does.',
  ),
  criterion('1.3.4', 'AA', 'Orientation').person(
    'Turn a phone on its side and back. Every page, the menu and the form should work both ways.',
  ),
  criterion('1.3.5', 'AA', 'Identify Input Purpose').partly(
    'Let the browser fill in the contact form. Your name, e-mail and phone should each land in the right field.',
  ),
  criterion('1.4.1', 'A', 'Use of Color').partly(
    'View the site in greyscale. Links, errors and the current item should still stand out.',
  ),
  criterion('1.4.2', 'A', 'Audio Control').partly(
    'Open pages with the sound on. Anything that plays by itself for over three seconds needs a way to silence it.',
  ),
  criterion('1.4.3', 'AA', 'Contrast (Minimum)').machine(
    'Measure the text listed as undecided, and text under the pointer: 4.5:1, or 3:1 if it is large.',
  ),
  criterion('1.4.4', 'AA', 'Resize Text').partly(
    "Zoom to 200%, then double the browser's font size instead. No text or control should be lost.",
  ),
  criterion('1.4.5', 'AA', 'Images of Text').person(
    'Try to select the words in banners and pictures. Apart from logos, they should be real text.',
  ),
  criterion('1.4.10', 'AA', 'Reflow').machine(
    'Zoom a 1280 px window to 400%. Fixed bars should leave room to read, and nothing should have gone missing.',
  ),
  criterion('1.4.11', 'AA', 'Non-text Contrast').partly(
    'Measure the edges of fields, meaningful icons, and focus rings over pictures: 3:1 in both themes.',
  ),
  criterion('1.4.12', 'AA', 'Text Spacing').machine(
    'Widen the spacing with a user style sheet, and look for text that lies over other text.',
  ),
  criterion('1.4.13', 'AA', 'Content on Hover or Focus').person(
    'Hover over each menu and label. It should stay while the pointer moves onto it, and close on Escape.',
  ),
  criterion('2.1.1', 'A', 'Keyboard').partly(
    'Put the mouse away and work every widget, with the keys listed in docs/auditing.md.',
  ),
  criterion('2.1.2', 'A', 'No Keyboard Trap').machine(
    'Check that Escape closes each dialog, and that Tab leaves a loaded map or player.',
  ),
  criterion('2.1.4', 'A', 'Character Key Shortcuts').person(
    'With the focus outside any field, type letters, digits and punctuation. Nothing should happen.',
  ),
  criterion('2.2.1', 'A', 'Timing Adjustable').partly(
    'Leave a half-written message, and then an alert, for twenty minutes. Both should still be there.',
  ),
  criterion('2.2.2', 'A', 'Pause, Stop, Hide').partly(
    'Watch each page for a minute, then pause whatever moves. The control should be easy to find, and the pause should last.',
  ),
  criterion('2.3.1', 'A', 'Three Flashes or Below Threshold').person(
    'Watch every video and animation. Nothing should flash more than three times in a second.',
  ),
  criterion('2.4.1', 'A', 'Bypass Blocks').partly(
    'Load a page, press Tab, then Enter. The next Tab should land in the main content.',
  ),
  criterion('2.4.2', 'A', 'Page Titled').partly(
    "Move between pages and read the browser's tab. Each title should tell its page from the others.",
  ),
  criterion('2.4.3', 'A', 'Focus Order').partly(
    'Tab through each kind of page. The order should follow the meaning, and a closed dialog should hand the focus back.',
  ),
  criterion('2.4.4', 'A', 'Link Purpose (In Context)').partly(
    'List the links with a screen reader. Each name, with its sentence, should say where the link goes.',
  ),
  criterion('2.4.5', 'AA', 'Multiple Ways').person(
    'Reach one course by the menu, then by search or the site map.',
  ),
  criterion('2.4.6', 'AA', 'Headings and Labels').person(
    'Read only the headings and labels. Each should describe what follows it.',
  ),
  criterion('2.4.7', 'AA', 'Focus Visible').machine(
    'Tab through a page in forced-colours mode. You should never lose sight of the focus.',
  ),
  criterion('2.4.11', 'AA', 'Focus Not Obscured (Minimum)').machine(
    'Repeat the Tab walk, forwards and backwards, in a very short window.',
  ),
  criterion('2.5.1', 'A', 'Pointer Gestures').person(
    'On a touch screen, work each carousel with single taps. Nothing should need a swipe or a pinch.',
  ),
  criterion('2.5.2', 'A', 'Pointer Cancellation').person(
    'Press a control, slide off it and let go. Nothing should happen that cannot be undone.',
  ),
  criterion('2.5.3', 'A', 'Label in Name').partly(
    'With voice control, say the visible words of buttons, links and fields. Each should respond.',
  ),
  criterion('2.5.4', 'A', 'Motion Actuation').person(
    'Shake and tilt a phone. Nothing should depend on it.',
  ),
  criterion('2.5.7', 'AA', 'Dragging Movements').person(
    'Whatever can be dragged, such as a carousel, should also move with a click or a tap.',
  ),
  criterion('2.5.8', 'AA', 'Target Size (Minimum)').machine(
    'Measure the targets listed as undecided: 24 px each way, or that much room around them.',
  ),
  criterion('3.1.1', 'A', 'Language of Page').partly(
    "Open a page in each language with a screen reader. It should use that language's voice.",
  ),
  criterion('3.1.2', 'AA', 'Language of Parts').partly(
    'Listen to a partly translated page and to the language switcher. The voice should change with the language.',
  ),
  criterion('3.2.1', 'A', 'On Focus').person(
    'Tab to each control and wait. No page should load, no window open, and the focus should stay put.',
  ),
  criterion('3.2.2', 'A', 'On Input').person(
    'Type in each field and change each filter. Nothing should be sent, or lead elsewhere, without warning.',
  ),
  criterion('3.2.3', 'AA', 'Consistent Navigation').person(
    'Compare the header and footer of several pages. Their items should keep one order.',
  ),
  criterion('3.2.4', 'AA', 'Consistent Identification').person(
    'Compare controls that do the same job on different pages. They should share a name and an icon.',
  ),
  criterion('3.2.6', 'A', 'Consistent Help').person(
    'Find the contact link and details on several pages. They should be in the same place on each.',
  ),
  criterion('3.3.1', 'A', 'Error Identification').person(
    'Send the form empty, then with a bad e-mail address. Each error should name its field and say what is wrong, in words.',
  ),
  criterion('3.3.2', 'A', 'Labels or Instructions').partly(
    'Fill in the form. Each label should stay visible as you type, and say what is required.',
  ),
  criterion('3.3.3', 'AA', 'Error Suggestion').person(
    'Cause each error in the form. Its message should say how to put it right.',
  ),
  criterion('3.3.4', 'AA', 'Error Prevention (Legal, Financial, Data)').person(
    'Look for anything that binds the visitor, takes money or deletes data, outside application forms too. It should allow a review or an undo.',
  ),
  criterion('3.3.7', 'A', 'Redundant Entry').person(
    'Make a send fail, then restore the message. You should not have to type anything twice.',
  ),
  criterion('3.3.8', 'AA', 'Accessible Authentication (Minimum)').person(
    'Look for a sign-in, on outside application forms too. It should allow pasting, and set no puzzle or memory test.',
  ),
  criterion('4.1.2', 'A', 'Name, Role, Value').partly(
    'Work each widget with a screen reader. You should hear its name, its kind, and each change of state.',
  ),
  criterion('4.1.3', 'AA', 'Status Messages').person(
    'With a screen reader, send the form, filter the blog and search. Each result should be spoken without your moving to it.',
  ),
];
