import { Accessibility } from 'lucide';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { choice } from '#ui/Button.css.ts';
import { classes } from '#ui/classes.ts';
import { Notice } from '#ui/Notice.tsx';
import { readStored, writeStored } from '#ui/storage.ts';
import { minorHeading, small } from '#ui/theme/utilities.css.ts';
import { Action } from '../blocks/Action.tsx';
import { actions, compact } from '../blocks/blocks.css.ts';
import { announce } from '../blocks/news.ts';
import { say } from '../words.ts';
import type { Remark } from './check-page.ts';
import { bringIntoView, checkFrame, listenUntilLoaded } from './frame.ts';
import * as styles from './Preview.css.ts';
import { Remarks } from './Remarks.tsx';

const widths = { phone: 375, desktop: 1280, hidden: 0 };
const sizes = Object.keys(widths) as (keyof typeof widths)[];

/** Editors' browsers hold this key, so it must not change. */
const sizeKey = 'afara:editor:preview';

type FrameProps = {
  url: string;
  width: number;
  following: string;
  onChoose: (words: string) => void;
  onShown: (view: Window) => void;
};

function Frame({ url, width, following, onChoose, onShown }: FrameProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [room, setRoom] = useState(width);
  const [first] = useState(url);
  const shown = useRef({ url, top: 0 });

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect.width));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const view = frame.current?.contentWindow;
    if (!view || url === shown.current.url) return;
    shown.current = { url, top: url.startsWith(`${view.location.pathname}?`) ? view.scrollY : 0 };
    // A new `src` would be a step that Back has to undo.
    view.location.replace(url);
  }, [url]);

  const choose = useEffectEvent(onChoose);
  useEffect(() => (frame.current ? listenUntilLoaded(frame.current, choose) : undefined), [url]);

  const arrive = useEffectEvent((view: Window) => {
    view.scrollTo({ top: shown.current.top, behavior: 'instant' });
    bringIntoView(view, following);
    onShown(view);
  });
  useEffect(() => {
    const element = frame.current;
    const onLoad = (): void => {
      // With no document, it shows the browser's own error page.
      if (element?.contentDocument && element.contentWindow) arrive(element.contentWindow);
    };
    element?.addEventListener('load', onLoad);
    return () => element?.removeEventListener('load', onLoad);
  }, []);

  const scale = Math.min(1, room / width);
  const style = {
    width,
    height: `${100 / scale}%`,
    left: (room - width * scale) / 2,
    transform: `scale(${scale})`,
  };
  return (
    <div ref={stage} className={styles.stage}>
      <iframe
        ref={frame}
        src={first}
        title={say('preview.frame')}
        className={styles.frame}
        style={style}
      />
    </div>
  );
}

type Props = {
  /** Undefined while the site cannot be drawn. The last page then stays. */
  url: string | undefined;
  /** The names of the fields whose errors keep it from being drawn. */
  waitingFor: string[];
  /** A saved page is checked as it is shown. While somebody types, that would slow their keys. */
  isSaved: boolean;
  following: string;
  /** False if those words are in no field. */
  onChoose: (words: string, url: string) => Promise<boolean>;
};

export function Preview({
  url: newest,
  waitingFor,
  isSaved,
  following,
  onChoose,
}: Props): ReactNode {
  const id = useId();
  const [size, setSize] = useState(
    () =>
      sizes.find((each) => each === readStored('localStorage', sizeKey)) ??
      (innerWidth < 768 ? 'phone' : 'desktop'),
  );
  const [url, setUrl] = useState(newest);
  if (newest && newest !== url) setUrl(newest);
  const [page, setPage] = useState<{ view: Window; remarks?: Remark[] }>();

  async function check(view: Window): Promise<Remark[]> {
    const { document } = view;
    const remarks = await checkFrame(view);
    if (view.document === document) setPage({ view, remarks });
    return remarks;
  }
  const view = page?.view;
  function arrive(shown: Window): void {
    setPage({ view: shown });
    // The page may be replaced while it is checked.
    if (isSaved) check(shown).catch(() => undefined);
  }

  const tell = ({ message }: Error): void => announce(message);
  const choose = (words: string): void =>
    void onChoose(words, url ?? '').then(
      (isFound) => isFound || announce(say('preview.noField')),
      tell,
    );
  const verdictOn = ({ length }: Remark[]): string => say('preview.found', { count: length });

  return (
    <section aria-labelledby={id} className={styles.preview}>
      <div className={styles.head}>
        <h2 id={id} className={minorHeading}>
          {say('preview.title')}
        </h2>
        <div className={actions}>
          {sizes.map((each) => (
            <Action
              key={each}
              className={classes(choice, compact)}
              label={say(`preview.${each}`)}
              subject={say('preview.subject')}
              aria-current={each === size || undefined}
              onClick={() => {
                setSize(each);
                writeStored('localStorage', sizeKey, each);
                if (each === 'hidden') setPage(undefined);
              }}
            />
          ))}
        </div>
      </div>
      {size !== 'hidden' && (
        <>
          {waitingFor.length > 0 && (
            <Notice>
              {say('preview.waiting', { fields: [...new Set(waitingFor)].join(', ') })}
            </Notice>
          )}
          {url && (
            <div className={styles.head}>
              <p className={classes(small, styles.hint)}>
                {page?.remarks ? verdictOn(page.remarks) : say('preview.hint')}
              </p>
              <Action
                look="compact"
                icon={Accessibility}
                label={say('preview.check')}
                onClick={() =>
                  void (view && check(view).then((remarks) => announce(verdictOn(remarks)), tell))
                }
              />
            </div>
          )}
          <Remarks remarks={page?.remarks ?? []} onChoose={choose} />
          {url && (
            <Frame
              url={url}
              width={widths[size]}
              following={following}
              onChoose={choose}
              onShown={arrive}
            />
          )}
        </>
      )}
    </section>
  );
}
