import { Download } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Link, useLoaderData, useRevalidator } from 'react-router-dom';
import { minorHeading, small, stack } from '#ui/theme/utilities.css.ts';
import type { Progress } from '../../server/languages.ts';
import type { Imported } from '../../server/sheets.ts';
import { uploadMegabytes } from '../../shared/uploads.ts';
import { Action, ActionLink } from '../blocks/Action.tsx';
import { Bar } from '../blocks/Bar.tsx';
import * as styles from '../blocks/blocks.css.ts';
import { FileButton, Tick } from '../blocks/Labelled.tsx';
import { report } from '../blocks/news.ts';
import { Failure, Problems } from '../blocks/Problems.tsx';
import { Screen } from '../blocks/Screen.tsx';
import { useTask } from '../blocks/useTask.ts';
import { downloadSheet, upload } from '../server.ts';
import { textUrl } from '../urls.ts';
import { languageName, say, sayAny } from '../words.ts';
import { Meter } from './Meter.tsx';

export const pageName = ({ page, name }: { page: string; name: string }): string =>
  sayAny(`translate.pages.${page}`) ?? name;

function Sheets({ tag }: { tag: string }): ReactNode {
  const [isTrusted, setTrusted] = useState(false);
  const [warnings, setWarnings] = useState<Imported['warnings']>([]);
  const [task, { revalidate }] = [useTask(), useRevalidator()];
  async function take(file: File): Promise<void> {
    setWarnings([]);
    const imported = await upload<Imported>('sheet', file, { tag, trust: String(isTrusted) });
    setWarnings(imported.warnings);
    await revalidate();
    report(
      say('sheets.imported', { count: imported.changed, marked: imported.marked }),
      imported.save,
    );
  }
  return (
    <section className={styles.card}>
      <h2 className={minorHeading}>{say('sheets.title')}</h2>
      <div className={styles.actions}>
        {(['xlsx', 'xliff'] as const).map((ending) => (
          <Action
            key={ending}
            look="compact"
            icon={Download}
            label={say(`sheets.${ending}`)}
            onClick={() => task.run(() => downloadSheet(`${tag}.${ending}`))}
          />
        ))}
      </div>
      <Tick
        label={say('sheets.trust')}
        note={say('sheets.trustNote')}
        isOn={isTrusted}
        onChange={setTrusted}
      />
      <FileButton
        label={say('sheets.upload')}
        note={
          task.isBusy
            ? say('sheets.working')
            : say('sheets.note', { megabytes: uploadMegabytes.sheet })
        }
        accept=".xlsx,.xliff,.xlf,.csv"
        onChoose={(file) => task.run(() => take(file))}
      />
      <Failure error={task.error} />
      <Problems problems={warnings} />
    </section>
  );
}

export function LanguageScreen(): ReactNode {
  const { language, counts, pages } = useLoaderData<Progress>();
  const { tag } = language;
  return (
    <Screen title={languageName(tag)} parent={{ to: '/translate', name: say('translate.title') }}>
      <div className={styles.entry}>
        <ActionLink
          to={textUrl(tag, {})}
          look="primary"
          label={say(counts.missing + counts.outdated > 0 ? 'translate.goOn' : 'translate.review')}
        />
        <Meter counts={counts} />
      </div>
      <Sheets tag={tag} />
      <section className={stack}>
        <h2 className={minorHeading}>{say('translate.byPage')}</h2>
        <ol className={styles.rows}>
          {pages.map((each) => (
            <li key={each.page} className={styles.entry}>
              <Link to={textUrl(tag, { page: each.page })} className={styles.entryLink}>
                {pageName(each)}{' '}
                {each.page.startsWith('/') && <span className={small}>{each.page}</span>}
              </Link>
              <Meter counts={each.counts} />
            </li>
          ))}
        </ol>
      </section>
      <Bar />
    </Screen>
  );
}
