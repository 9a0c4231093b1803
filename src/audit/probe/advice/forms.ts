import type { Violation } from '../../rules.ts';
import { lineage, remembered } from '../elements.ts';
import { advise, quote, shown } from './advise.ts';
import { ariaName, nameOf, referredText } from './names.ts';

const group = 'fieldset, [role=group], [role=radiogroup]';
const anyChoice = 'input:is([type=radio], [type=checkbox])';
const anyField = 'input, select, textarea';
const textField = `textarea, input:not([type=hidden], [type=radio], [type=checkbox], [type=submit],
  [type=button], [type=reset], [type=image])`;

export function checkForms(): Violation[] {
  return [
    ...shown('fieldset:not([role=none], [role=presentation]), [role=radiogroup]')
      .filter((each) => !isNamedGroup(each))
      .map((each) => advise('group-name', each, 'The group has no legend or other name.')),
    ...checkChoices(),
    ...shown<HTMLInputElement>(`:is(${textField})[placeholder]`)
      .filter(hasOnlyPlaceholder)
      .map((field) =>
        advise('placeholder-only', field, `Only the hint ${quote(field.placeholder)} names it.`),
      ),
    ...shown<HTMLLabelElement>('label')
      .filter(isUnattached)
      .map((label) => advise('label-unattached', label, `${quote(nameOf(label))} names no field.`)),
  ];
}

function isNamedGroup(element: Element): boolean {
  if (!element.matches(group)) return false;
  return Boolean(ariaName(element) || nameOf(element.querySelector(':scope > legend')));
}

/** Choices belong together if they share a name, or are three or more boxes in a row. */
function* checkChoices(): Generator<Violation> {
  // A table's headers name the choices in it.
  const loose = shown<HTMLInputElement>(`${anyChoice}:not(table:has(th) *)`).filter(
    (choice) =>
      !choice.closest('fieldset, [role=radiogroup]') && !lineage(choice).some(isNamedGroup),
  );
  const holderOf = remembered((choice) =>
    lineage(choice).find((each) => each.querySelectorAll(anyField).length > 1),
  );
  // A field of another kind ends a row.
  const fields = shown<Element>(anyField);
  const rowOf = remembered((choice) =>
    fields.slice(0, fields.indexOf(choice)).findLast((field) => !field.matches(anyChoice)),
  );
  const grouped = new Set<Element>();
  for (const choice of loose) {
    if (grouped.has(choice)) continue;
    const namesakes = loose.filter(
      ({ name, form }) => name && name === choice.name && form === choice.form,
    );
    const neighbours = loose.filter(
      (each) => holderOf(each) === holderOf(choice) && rowOf(each) === rowOf(choice),
    );
    const choices = namesakes.length > 1 ? namesakes : neighbours;
    if (namesakes.length < 2 && neighbours.length < 3) continue;
    for (const each of choices) grouped.add(each);
    yield advise('group-name', choice, `It is one of ${choices.length} choices in no named group.`);
  }
}

function hasOnlyPlaceholder(field: HTMLInputElement): boolean {
  const labels = [...(field.labels ?? [])].filter(nameOf);
  const isSeen = labels.some((label) => label.offsetWidth > 1);
  if (!field.placeholder.trim() || isSeen || referredText(field, 'aria-labelledby')) return false;
  if (labels.length === 0 && !field.ariaLabel && !field.title) return true;
  // A field on its own, as for a search, is explained by its button, and needs only a hidden name.
  return (field.form?.querySelectorAll(textField).length ?? 0) > 1;
}

function isUnattached(label: HTMLLabelElement): boolean {
  if (label.control || !nameOf(label)) return false;
  return !label.id || !document.querySelector(`[aria-labelledby~="${CSS.escape(label.id)}"]`);
}
