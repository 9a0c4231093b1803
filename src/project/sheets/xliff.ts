import type { Element } from 'xast';
import { fromXml } from 'xast-util-from-xml';
import { toXml } from 'xast-util-to-xml';
import { x, type Attributes } from 'xastscript';
import { baseLanguage, type Language } from '#schema/language.ts';
import { readText } from '../files/text-file.ts';
import { limits } from '../limits.ts';
import { cleanText } from '../locales/language-folder.ts';
import { canonicalTag } from '../locales/language.ts';
import type { State } from '../locales/marks.ts';
import { errorIn, ProblemsError, type Explanation, type Problem } from '../problems.ts';
import {
  kindsIn,
  markHash,
  stateNamed,
  tooLong,
  type ExportRow,
  type Format,
  type MarkCells,
  type Row,
  type Sheet,
} from './rows.ts';
import { elementsIn, inlineOf, localName, textOf } from './xliff-inline.ts';

const stateAttributes: Record<State, Record<string, string>> = {
  'model-translated': { state: 'needs-review-translation', 'state-qualifier': 'mt-suggestion' },
  'needs review': { state: 'needs-review-translation' },
  translated: { state: 'translated' },
  reviewed: { state: 'signed-off' },
};

/** Who a note is from. */
const [ours, theirs] = ['developer', 'translator'];
const [originType, notesType] = ['x-exported-as', 'x-given-notes'];
const acceptStart = /^accept:/i;
const acceptCell = (line: string): string => line.replace(acceptStart, '').trim();

const linesIn = (text: string): string[] => cleanText(text).split('\n');

/** Each child on a line of its own. */
function block(name: string, attributes: Attributes, children: Element[]): Element {
  return x(name, attributes, [...children.flatMap((child) => ['\n', child]), '\n']);
}

function unitOf(row: ExportRow): Element {
  const ids = new Map<string, string>();
  const pair = (english: string, translation: string, attributes = {}): Element[] => [
    x('source', inlineOf(english, ids)),
    x('target', attributes, inlineOf(translation, ids)),
  ];
  const state = stateNamed(row.state);
  const notes = (from: string, texts: string[]): Element[] =>
    texts.flatMap((text) => (text ? x('note', { from }, text) : []));
  const given = [
    row.note,
    row.limit && `At most ${row.limit} characters in a line.`,
    row.page && `Page: ${row.page}`,
    row.isSample && 'Sample: a release leaves this text out.',
    row.changes && `The English has changed. ${row.changes}`,
    row.warnings,
  ].flatMap((text) => text || []);
  return block(
    'trans-unit',
    {
      id: row.key,
      resname: row.key,
      'xml:space': 'preserve',
      ...(state === 'reviewed' && { approved: 'yes' }),
      // XLIFF's limit is for a whole text, and ours for each line.
      ...(row.limit && !row.english.includes('\n') && { maxwidth: row.limit, 'size-unit': 'char' }),
    },
    [
      ...pair(row.english, row.translation, state ? stateAttributes[state] : { state: 'new' }),
      x('context-group', { purpose: 'information' }, [
        x('context', { 'context-type': originType }, row.origin),
        x('context', { 'context-type': notesType }, given.flatMap(linesIn).map(markHash).join(' ')),
      ]),
      ...notes(ours, given),
      ...notes(theirs, [row.comment, row.accept && `accept: ${row.accept}`]),
      ...(row.earlierEnglish
        ? [
            x(
              'alt-trans',
              { alttranstype: 'previous-version' },
              pair(row.earlierEnglish, row.translation),
            ),
          ]
        : []),
      ...(row.suggestion
        ? [x('alt-trans', { 'match-quality': '100%' }, pair(row.english, row.suggestion))]
        : []),
    ],
  );
}

function write(rows: ExportRow[], { tag }: Language): string {
  const about = {
    original: 'locales',
    datatype: 'plaintext',
    'source-language': baseLanguage,
    'target-language': tag,
  };
  const root = block('xliff', { version: '1.2', xmlns: 'urn:oasis:names:tc:xliff:document:1.2' }, [
    block('file', about, [block('body', {}, rows.map(unitOf))]),
  ]);
  // The library leaves this as it is, though no text in XML may hold it.
  const xml = toXml(root).replaceAll(']]>', ']]&gt;');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}\n`;
}

/** Some tools call all that is not doubtful "approved", so that counts only where no state does. */
function stateOf(unit: Element, target: Element | undefined): State | '' | undefined {
  const { state, 'state-qualifier': qualifier } = target?.attributes ?? {};
  if (!state) return unit.attributes.approved === 'yes' ? 'reviewed' : undefined;
  if (state === 'new' || state === 'needs-translation') return '';
  if (state === 'signed-off' || state === 'final') return 'reviewed';
  if (!state.startsWith('needs-')) return 'translated';
  return /^(mt-suggestion|leveraged-mt)$/.test(qualifier ?? '')
    ? 'model-translated'
    : 'needs review';
}

function contextOf(unit: Element, type: string): string {
  const contexts = elementsIn(unit, 'context-group').flatMap((group) => elementsIn(group));
  return textOf(contexts.find(({ attributes }) => attributes['context-type'] === type)).trim();
}

/** The lines of a unit's notes, or of those from one writer. */
function noteLines(unit: Element, from?: string): string[] {
  return elementsIn(unit, 'note')
    .filter(({ attributes }) => !from || attributes.from === from)
    .flatMap((note) => linesIn(textOf(note)));
}

/** Some tools repeat notes in one of their own, even another unit's, or forget whom a note is from. */
function marksInNotes(unit: Element, ourLines: Set<string>): Partial<MarkCells> {
  const lines = noteLines(unit);
  // A tool that drops all notes has cleared no comment.
  if (lines.length === 0) return {};
  const signed = noteLines(unit, theirs);
  const given = contextOf(unit, notesType).split(' ');
  const others = lines.filter(
    (line) =>
      !signed.includes(line) && !ourLines.has(line.trim()) && !given.includes(markHash(line)),
  );
  const all = [...signed, ...others];
  const accepts = all.filter(
    (line) => acceptStart.test(line) && kindsIn(acceptCell(line), () => []),
  );
  return {
    comment: all
      .filter((line) => !accepts.includes(line))
      .join('\n')
      .trim(),
    accept: acceptCell(accepts.at(-1) ?? ''),
  };
}

function rowOf(unit: Element, ourLines: Set<string>): Row {
  const [[source], [target]] = [elementsIn(unit, 'source'), elementsIn(unit, 'target')];
  const [english, translation] = [cleanText(textOf(source)), cleanText(textOf(target, source))];
  const state = stateOf(unit, target);
  return {
    line: unit.position?.start.line ?? 0,
    key: (unit.attributes.resname ?? unit.attributes.id ?? '').trim(),
    english,
    // Many tools start each target as a copy of its source.
    translation: state === '' && translation === english ? '' : translation,
    origin: contextOf(unit, originType),
    state,
    ...marksInNotes(unit, ourLines),
  };
}

const unitsIn = (parent: Element): Element[] =>
  localName(parent) === 'trans-unit' ? [parent] : elementsIn(parent).flatMap(unitsIn);

function read(file: string): Sheet {
  const refusal = (explanation: Explanation, line?: number): ProblemsError =>
    new ProblemsError([errorIn(file, explanation, line)]);
  const problems: Problem[] = [];
  const text = readText('.', file, problems);
  if (text === undefined) throw new ProblemsError(problems);

  let root: Element | undefined;
  try {
    root = fromXml(text.trimStart()).children.find((child) => child.type === 'element');
  } catch (error) {
    const { cause, line } = error as { cause?: Error; line?: number };
    const [reason] = (cause ?? (error as Error)).message.split(/ \(line|\n/);
    const fix =
      'Save it again from your translation tool. By hand, write & as &amp; and < as &lt;.';
    throw refusal({ message: `This is not whole, well-formed XML: ${reason}.`, fix }, line);
  }
  if (!root || localName(root) !== 'xliff' || !root.attributes.version?.startsWith('1.')) {
    const fix = 'Save it as XLIFF 1.2, the version that the export writes.';
    throw refusal({ message: 'This is not an XLIFF 1.2 file.', fix });
  }
  const units = unitsIn(root);
  const ourLines = new Set(
    units.flatMap((unit) => noteLines(unit, ours)).map((line) => line.trim()),
  );
  const rows = units.map((unit) => rowOf(unit, ourLines));
  if (!rows.some(({ key }) => key.includes(':'))) {
    const message = 'No unit has a key of this site as its id: a tool may have numbered them anew.';
    throw refusal({ message, fix: 'Merge the translations back into the file that was exported.' });
  }
  const long = rows.find(({ translation }) => translation.length > limits.sheetCellCharacters);
  if (long) throw refusal(tooLong, long.line);
  const language = elementsIn(root, 'file')[0]?.attributes['target-language'];
  return { file, rows, warnings: [], tag: canonicalTag(language ?? '') };
}

export const format: Format = {
  write,
  read,
  advice: 'Open it in your translation tool, save it as XLIFF 1.2, then import it.',
};
