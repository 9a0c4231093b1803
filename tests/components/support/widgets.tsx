// The only file of the component tests that imports the site's components and their providers.
import type { ReactNode } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react/pure';
import type { EmailProvider } from '#schema/email-provider.ts';
import { notFoundPath } from '#schema/urls.ts';
import { App, translatorFor } from '#app/App.tsx';
import { withCode } from '#app/routes.tsx';
import { Header } from '#app/shell/Header.tsx';
import { CurrentPageContext } from '#app/shell/MenuLink.tsx';
import { UtilityBar } from '#app/shell/UtilityBar.tsx';
import BlogPage from '#pages/blog/BlogPage.tsx';
import HomePage from '#pages/home/HomePage.tsx';
import ServicePage from '#pages/services/ServicePage.tsx';
import TestimonialsPage from '#pages/showcase/TestimonialsPage.tsx';
import { Students } from '#pages/training/Students.tsx';
import TrainingPage from '#pages/training/TrainingPage.tsx';
import { ContactDisclosure } from '#sections/contact/ContactDisclosure.tsx';
import { ContactSection } from '#sections/contact/ContactSection.tsx';
import { disclosureDraft, sectionDraft } from '#sections/contact/draft-store.ts';
import { Video } from '#sections/Video.tsx';
import { Accordion } from '#ui/Accordion.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Spinning } from '#ui/motion/Spinning.tsx';
import type { Json } from '#tests/support/project.ts';

type Recipe = [path: string, draw: (props: Json) => ReactNode];

/** Each widget, and the page whose data and texts it is drawn with. */
const widgets = {
  accordion: ['/bootcamp', ({ faqs }) => <Accordion items={faqs[0].items.map(asCard)} />],
  contactForm: ['/contact', () => <ContactSection />],
  foldedForm: ['/', () => <ContactDisclosure />],
  globe: ['/about', ({ globe }) => <Spinning picture={globe} name="pages:about.globe" />],
  // The header has no background of its own at the top of a page.
  header: [
    '/industries',
    () => (
      <>
        <Header />
        <Hero title="pages:industries.title" />
      </>
    ),
  ],
  hostedVideo: ['/training', ({ videos }) => <Video video={videos.at(-1)} />],
  students: ['/training', (props) => <Students {...props} />],
  utilityBar: ['/industries', () => <UtilityBar page={{ mostlyUntranslated: false }} />],
  video: [
    '/',
    ({ sections }) => <Video {...sections.find(({ props }: Json) => props.video).props} />,
  ],
  // These pages give their widgets a pace, a limit or a state of their own.
  blog: ['/blogs', (props) => <BlogPage {...props} />],
  blogCategory: ['/blogs/category/speech', (props) => <BlogPage {...props} />],
  home: ['/', (props) => <HomePage {...props} />],
  service: ['/services/website', (props) => <ServicePage {...props} />],
  testimonials: ['/testimonials', (props) => <TestimonialsPage {...props} />],
  training: ['/training', (props) => <TrainingPage {...props} />],
} satisfies Record<string, Recipe>;

const asCard = ({ question, answer }: Json) => ({ title: question, body: answer });

export type ShowOptions = {
  width?: number;
  /** In the pseudo-locale ar-XB, whose words cannot be looked for. */
  rightToLeft?: boolean;
  provider?: EmailProvider;
};

let router: ReturnType<typeof createMemoryRouter>;

/** The path that the last link led to. */
export const currentPath = () => router.state.location.pathname;

export const followLink = (to: string) => router.navigate(to);

export async function show(name: keyof typeof widgets, options: ShowOptions = {}) {
  const { width = 1280, rightToLeft, provider } = options;
  const [path, draw] = widgets[name];
  const dataAt = async (at: string) =>
    (await fetch(`${rightToLeft ? '/ar-XB' : ''}${at}/data.json`.replace('//', '/'))).json();
  const [{ site }, own] = await Promise.all([
    dataAt(notFoundPath),
    dataAt(path),
    page.viewport(width, 800),
  ]);
  const data = await withCode({ ...own, site });

  const { tag, direction } = data.site.language;
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  const element = <CurrentPageContext value={data}>{draw(data.props)}</CurrentPageContext>;
  router = createMemoryRouter([{ path: '*', element }], { initialEntries: [path] });
  await render(
    <App site={{ ...data.site, provider }} translator={translatorFor(data)}>
      <RouterProvider router={router} />
    </App>,
  );
}

/** A draft outlives its form, so that a send carries on from page to page. */
export function forgetDrafts() {
  for (const store of [sectionDraft, disclosureDraft]) {
    sessionStorage.removeItem(store.key);
    store.reread();
  }
}
