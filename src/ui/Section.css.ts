import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { media } from './theme/conditions.ts';
import { radius, scrollPanelMaxHeightVh, space } from './theme/scales.ts';
import { bandColours, colour } from './theme/tokens.css.ts';
import { container, looseStack, panel, stack } from './theme/utilities.css.ts';

const section = style({
  paddingBlock: space.section,
  '@media': { print: { paddingBlock: space.md } },
});

const plain = style({ selectors: { '& + &': { paddingBlockStart: 0 } } });

export const tone = styleVariants({
  page: [section, plain],
  tint: [section, { background: colour.surface.tint }],
  band: [section, bandColours, { background: colour.surface.page }],
});

export const body = style([container, looseStack]);

export const beside = style({
  '@media': {
    [`screen and ${media.large}`]: {
      gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 8fr)',
      columnGap: '4.5rem',
      alignItems: 'flex-start',
    },
  },
});

export const heading = style([stack, { breakInside: 'avoid', breakAfter: 'avoid' }]);

export const title = style({
  '::before': {
    content: '""',
    display: 'block',
    inlineSize: '2.5rem',
    blockSize: '0.25rem',
    marginBlockEnd: space.md,
    borderRadius: radius.round,
    background: colour.action.fill,
  },
});

export const split = style([
  stack,
  {
    gap: space.lg,
    alignItems: 'center',
    '@media': {
      [media.medium]: {
        gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
        columnGap: 'clamp(2rem, 6vw, 5rem)',
      },
    },
  },
]);

export const first = style({ order: -1, maxInlineSize: '32rem' });

export const last = style([
  first,
  { '@media': { [media.medium]: { order: 0, inlineSize: '100%', justifySelf: 'end' } } },
]);

const scrolling = style([
  panel,
  {
    position: 'relative',
    padding: 0,
    overflow: 'auto',
    overscrollBehaviorX: 'contain',
    breakInside: 'auto',
    // A styled scrollbar stays in sight where the system's own would fade.
    '::-webkit-scrollbar': { inlineSize: '0.875rem', blockSize: '0.875rem' },
    '::-webkit-scrollbar-track': { margin: space.sm },
    '::-webkit-scrollbar-thumb': {
      border: '0.25rem solid transparent',
      borderRadius: radius.round,
      background: `${colour.border.control} padding-box`,
    },
    '@media': {
      [media.forcedColours]: { '::-webkit-scrollbar-thumb': { backgroundColor: 'CanvasText' } },
    },
  },
]);

/**
 * Shades each edge that has more beyond it. The content's two ends, which scroll with it, cover the
 * shade. These are shadows because no checker can measure the contrast of text on a gradient.
 */
function shaded(towards: (length: string) => string): string {
  const atBothEnds = (rest: string): string =>
    ['1.25rem', '-1.25rem'].map((length) => `inset ${towards(length)} ${rest}`).join();
  const box = style([scrolling, { boxShadow: atBothEnds(`1rem -1rem ${colour.border.control}`) }]);
  globalStyle(`${box} > *`, {
    minInlineSize: '100%',
    boxShadow: atBothEnds(colour.surface.raised),
  });
  return box;
}

export const axis = styleVariants({
  block: [
    shaded((length) => `0 ${length}`),
    { '@media': { screen: { maxBlockSize: `${scrollPanelMaxHeightVh}vh` } } },
  ],
  inline: [shaded((length) => `${length} 0`)],
});

globalStyle(`${axis.block} > *`, { padding: space.card });
