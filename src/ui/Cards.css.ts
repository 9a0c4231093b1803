import { createVar, fallbackVar, globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { cardInset } from './Button.css.ts';
import { media, onPhone, whenCramped } from './theme/conditions.ts';
import {
  capped,
  fontFamily,
  fontSize,
  hairline,
  negative,
  radius,
  size,
  space,
} from './theme/scales.ts';
import { colour } from './theme/tokens.css.ts';
import { panel, plainList, stack, tightStack } from './theme/utilities.css.ts';

const count = createVar();
const gap = createVar();
/** Set on the cards of a last row that is not full, which are wider than the others. */
const wideFlow = createVar();
const widePicture = createVar();

const grid = style([
  plainList,
  { display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap },
]);

// The spare half pixel keeps rounding from pushing a card to the next row.
globalStyle(`${grid} > *`, {
  flexBasis: `calc((100% + ${gap}) / ${count} - ${gap} - 0.5px)`,
  minInlineSize: 0,
});

/** A short last row leaves no hole: cards widen to fill it, and small tiles stand in its middle. */
function across(small: number, medium: number, large: number): string {
  const isTiles = small > 1;
  const list = style([
    grid,
    {
      vars: {
        [count]: `${small}`,
        [gap]: isTiles
          ? `clamp(${space.sm}, 1.4vw, ${space.md})`
          : `clamp(${space.md}, 2vw, ${space.lg})`,
      },
      '@media': {
        ...(isTiles && { [media.cramped]: { vars: { [count]: '1' } } }),
        [`print, ${media.medium}`]: { vars: { [count]: `${medium}` } },
        [media.large]: { vars: { [count]: `${large}` } },
      },
    },
  ]);
  if (isTiles) return list;

  globalStyle(`${list} > *`, { flexGrow: 1 });
  for (const [query, inRow] of [
    [media.mediumOnly, medium],
    [media.large, large],
  ] as const) {
    const startOfShortRow = `${list} > :nth-child(${inRow}n + 1):nth-last-child(-n + ${inRow - 1})`;
    globalStyle(`${startOfShortRow}, ${startOfShortRow} ~ *`, {
      '@media': { [query]: { vars: { [wideFlow]: 'row', [widePicture]: '42%' } } },
    });
  }
  return list;
}

/** Columns on small, medium and large screens. */
export const columns = {
  two: across(1, 2, 2),
  three: across(1, 2, 3),
  threeFromMedium: across(1, 3, 3),
  four: across(1, 2, 4),
  portraits: across(2, 3, 4),
  brands: across(2, 4, 6),
  badges: across(3, 6, 6),
};

/** As far as a link with the `card` look reaches. */
const target = style({ position: 'relative' });

const unpadded = style([target, { vars: { [cardInset]: `0 ${negative(space.sm)}` } }]);

export const look = styleVariants({
  boxed: [target, panel, stack],
  ruled: [
    unpadded,
    stack,
    { paddingBlock: space.lg, borderBlockStart: `2px solid ${colour.text.heading}` },
  ],
  inline: [
    unpadded,
    {
      display: 'flex',
      alignItems: 'flex-start',
      gap: space.md,
      paddingBlock: space.sm,
      ...whenCramped({ flexDirection: 'column' }),
    },
  ],
});

export const card = style([
  target,
  {
    display: 'flex',
    flexDirection: fallbackVar(wideFlow, 'column'),
    border: hairline,
    borderRadius: radius.card,
    background: colour.surface.raised,
    overflow: 'hidden',
    breakInside: 'avoid',
  },
]);

export const picture = style({
  display: 'grid',
  flex: 'none',
  inlineSize: fallbackVar(widePicture, 'auto'),
});

globalStyle(`${picture} img`, { minBlockSize: '100%' });

export const content = style({
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  minInlineSize: 0,
  paddingBlockEnd: space.md,
});
export const words = style([
  tightStack,
  { flex: 1, padding: `${space.card} ${space.card} ${space.sm}` },
]);
export const footer = style({ paddingInline: space.card });

const smallWords = { fontSize: fontSize.small, lineHeight: 1.45 };

export const compact = style(
  onPhone({
    ...smallWords,
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    alignItems: 'center',
    gap: `${space.sm} 0`,
    paddingBlock: space.md,
  }),
);
globalStyle(
  `${compact} > span`,
  onPhone({
    inlineSize: capped(2.25),
    blockSize: capped(2.25),
    marginInlineEnd: space.snug,
    fontSize: capped(1),
  }),
);
globalStyle(`${compact} > div`, onPhone({ display: 'contents' }));
globalStyle(`${compact} > div > *`, onPhone({ gridColumn: '1 / -1' }));
globalStyle(`${compact} > div > :first-child`, onPhone({ gridColumn: 2 }));

export const compactCard = style(
  onPhone({
    ...smallWords,
    flexDirection: 'row',
    alignItems: 'flex-start',
    gap: space.snug,
    padding: `${space.snug} ${space.snug} 0`,
  }),
);
globalStyle(`li${compactCard}`, whenCramped({ flexDirection: 'column' }));
globalStyle(`${compactCard} > :first-child`, onPhone({ inlineSize: capped(4.5) }));
globalStyle(`${compactCard} img`, onPhone({ aspectRatio: '1', borderRadius: radius.control }));
globalStyle(`${compactCard} > *, ${compactCard} > * > *`, onPhone({ gap: 0, padding: 0 }));
globalStyle(`:is(${compact}, ${compactCard}) h3`, onPhone({ fontSize: fontSize.body }));

const disc = capped(3);

export const steps = style([plainList, { counterReset: 'step', maxInlineSize: size.measure }]);

export const step = style([
  tightStack,
  {
    position: 'relative',
    marginInlineStart: `calc(${disc} / 2)`,
    paddingBlock: `${space.sm} ${space.lg}`,
    paddingInlineStart: `calc(${disc} / 2 + ${space.card})`,
    borderInlineStart: `2px dotted ${colour.border.control}`,
    counterIncrement: 'step',
    ':last-child': { paddingBlockEnd: 0, marginInlineStart: `calc(${disc} / 2 + 2px)`, border: 0 },
    '::before': {
      content: 'counter(step)',
      position: 'absolute',
      insetBlockStart: 0,
      insetInlineStart: `calc(${disc} / -2 - 1px)`,
      display: 'grid',
      placeItems: 'center',
      inlineSize: disc,
      blockSize: disc,
      border: '1px solid transparent',
      borderRadius: radius.round,
      background: colour.action.fill,
      color: colour.action.text,
      fontFamily: fontFamily.heading,
      fontSize: `min(${fontSize.h3}, 9vw)`,
      fontWeight: 700,
    },
  },
]);
