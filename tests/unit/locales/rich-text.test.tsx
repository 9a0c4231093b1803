import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { expect, test } from 'vitest';
import { LocaleContext } from '#i18n/locale.ts';
import { Text } from '#i18n/Text.tsx';
import { addTexts, createTranslator } from '#i18n/translator.ts';

const language = { tag: 'fr', name: 'Français', direction: 'ltr', unreviewed: false } as const;
const locale = { language, base: '', firm: 'Firm' };
const tags = { link: (words: ReactNode) => <a href="/privacy">{words}</a> };

function shown(text: string) {
  const translator = createTranslator(language.tag, locale.firm);
  addTexts(translator, { own: { 'common:title': text }, fallback: {} });
  return renderToStaticMarkup(
    <I18nextProvider i18n={translator}>
      <LocaleContext value={locale}>
        <Text as="p" id="common:title" tags={tags} />
      </LocaleContext>
    </I18nextProvider>,
  );
}

test('a tag named link, which HTML treats as empty, keeps its words inside the anchor', () => {
  expect(shown('Lisez <link>ceci</link>.')).toBe('<p>Lisez <a href="/privacy">ceci</a>.</p>');
});

test('any other tag stays text', () => {
  expect(shown('<b>A</b>')).toBe('<p>&lt;b&gt;A&lt;/b&gt;</p>');
});
