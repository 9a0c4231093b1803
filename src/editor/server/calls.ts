// All that the browser can ask of the server. Its own types follow from this table.
import { z } from 'zod';
import { readLocales } from '#project/locales/read-locales.ts';
import { textOf, type Value } from '../shared/values.ts';
import { searchTexts, textClicked } from './find-text.ts';
import { checkForm, openForm, saveForm } from './forms.ts';
import { listLanguages, progressByPage, startLanguage } from './languages.ts';
import { deleteRecord, listRecords, moveRecord, referrersOf, rename } from './lists.ts';
import { buildRelease, commitRelease, launchList, unpublished } from './publishing.ts';
import { undo } from './saving.ts';
import { entriesIn, readWritten, sections } from './written.ts';
import { checkText, openText, saveText } from './translating.ts';
import type { Workspace } from './workspace.ts';

type Call<Input, Output> = {
  run: (workspace: Workspace, input: unknown) => Output | Promise<Output>;
  /** Never set: it carries the call's type. */
  input?: Input;
};

function call<Shape extends z.ZodRawShape, Output>(
  shape: Shape,
  run: (workspace: Workspace, input: z.output<z.ZodObject<Shape>>) => Output | Promise<Output>,
): Call<z.output<z.ZodObject<Shape>>, Output> {
  return { run: (workspace, input) => run(workspace, z.object(shape).parse(input)) };
}

const text = z.string();
const place = z.object({ collection: text, list: text.optional(), key: text.optional() });
/** The schema of its file checks it, in words for a writer. */
const value = z.custom<Value>().optional();
const typed = z.object({
  texts: z.record(text, text),
  english: z.record(text, text),
  state: text,
  comment: text,
  accept: text,
});

export const calls = {
  overview: call({}, ({ root }) => {
    const written = readWritten(root);
    return {
      firm: textOf(written.facts.site.firm),
      sections: sections.map((section) => ({
        ...section,
        count: entriesIn(written, section).length,
      })),
    };
  }),
  list: call({ place }, (workspace, input) => listRecords(workspace, input.place)),
  move: call({ place, by: z.int() }, (workspace, input) =>
    moveRecord(workspace, input.place, input.by),
  ),
  rename: call({ place, to: text }, (workspace, input) => rename(workspace, input.place, input.to)),
  referrers: call({ place }, (workspace, input) => referrersOf(workspace, input.place)),
  delete: call({ place }, (workspace, input) => deleteRecord(workspace, input.place)),

  openForm: call({ place }, (workspace, input) => openForm(workspace, input.place)),
  checkForm: call({ place, value }, (workspace, input) =>
    checkForm(workspace, input.place, input.value),
  ),
  saveForm: call({ place, base: value, value }, (workspace, input) =>
    saveForm(workspace, input.place, { base: input.base, value: input.value }),
  ),
  search: call({ query: text }, ({ root }, { query }) =>
    searchTexts(readWritten(root), query, query ? readLocales(root).translations : []),
  ),
  clicked: call({ words: text, preview: text, place: place.optional() }, textClicked),

  languages: call({}, listLanguages),
  startLanguage: call({ name: text }, (workspace, { name }) => startLanguage(workspace, name)),
  progress: call({ tag: text }, (workspace, { tag }) => progressByPage(workspace, tag)),
  openText: call({ tag: text, page: text.optional(), key: text.optional() }, (workspace, input) =>
    openText(workspace, input.tag, input),
  ),
  checkText: call({ tag: text, page: text, key: text, value: typed }, (workspace, input) =>
    checkText(workspace, input.tag, input),
  ),
  saveText: call({ tag: text, key: text, base: typed, value: typed }, (workspace, input) =>
    saveText(workspace, input.tag, input),
  ),

  history: call({}, ({ history }) => history.list()),
  undo: call({ id: z.int() }, (workspace, { id }) => undo(workspace, id)),
  launchList: call({}, launchList),
  unpublished: call({}, unpublished),
  release: call({}, buildRelease),
  commit: call({ message: text, push: z.boolean() }, commitRelease),
};

export type Calls = typeof calls;

/** These take long, and read only the saved files, so no other call need wait for them. */
export const longCalls: string[] = ['launchList', 'release', 'commit'] satisfies (keyof Calls)[];
