/**
 * Runs in the HTML report, which gets its source: it can use nothing outside itself.
 * Nor can it name a function, which tsx would wrap in a helper that the report lacks.
 */
export function startFilter(): void {
  const form = document.querySelector<HTMLElement>('.filter');
  const count = form?.querySelector('[role=status]');
  if (!form || !count) return;
  const fields = [...form.querySelectorAll<HTMLInputElement>('input, select')];
  const groups = [...document.querySelectorAll<HTMLElement>('[data-rule]')];
  const total = document.querySelectorAll('[data-status]').length;
  let timer: number | undefined;

  form.hidden = false;
  form.addEventListener('input', () => {
    const [text = '', severity, status] = fields.map(({ value }) => value.trim().toLowerCase());
    let shown = 0;
    for (const group of groups) {
      const entries = [...group.querySelectorAll<HTMLElement>('[data-status]')];
      for (const entry of entries) {
        // Not the labels, which every finding has: "html" would match them all.
        const values = [...entry.querySelectorAll('.detail, dd')].map((each) => each.textContent);
        const words = [group.dataset.rule, ...values].join(' ').toLowerCase();
        entry.hidden =
          !text.split(/\s+/).every((word) => words.includes(word)) ||
          Boolean(severity && severity !== group.dataset.severity) ||
          Boolean(status && !entry.dataset.status?.split(',').includes(status));
      }
      const matches = entries.filter(({ hidden }) => !hidden).length;
      shown += matches;
      group.hidden = matches === 0;
      const part = matches < entries.length ? `${matches} of ` : '';
      group.querySelector('summary span')?.replaceChildren(part);
      if (text || severity || status) group.querySelector('details')?.setAttribute('open', '');
    }
    // A screen reader would otherwise speak a count for every letter typed.
    clearTimeout(timer);
    timer = window.setTimeout(() => (count.textContent = `Showing ${shown} of ${total}.`), 400);
  });
  // On Back from an audited page, the browser fills the fields in again and fires no event.
  addEventListener('pageshow', () => {
    if (fields.some(({ value }) => value)) form.dispatchEvent(new Event('input'));
  });

  // A link to a rule that the filter has hidden would lead nowhere.
  document.addEventListener('click', ({ target }) => {
    const link = target instanceof Element ? target.closest('a[href^="#"]') : null;
    if (!document.getElementById(link?.getAttribute('href')?.slice(1) ?? '')?.closest('[hidden]')) {
      return;
    }
    for (const field of fields) field.value = '';
    form.dispatchEvent(new Event('input'));
  });
}
