import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import { generate, parse, walk, type CssNode, type Declaration } from 'css-tree';
import { oldestBrowsers } from '#schema/browsers.ts';

// Required, since Vite would turn its 15 MB of JSON into a module.
const { css }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

type Browser = keyof typeof oldestBrowsers;
const browsers = Object.keys(oldestBrowsers) as Browser[];

/** Something that a style uses, and the browsers that lack it. */
type Use = { name: string; lacking: Browser[] };

function lookUp(name: string, feature: Identifier | undefined, prefix?: string): Use {
  const has = (browser: Browser) =>
    [feature?.__compat?.support[(browser === 'ios' ? 'safari_ios' : browser) as BrowserName] ?? []]
      .flat()
      .some(
        (range) =>
          range.prefix === prefix &&
          !range.flags &&
          !range.alternative_name &&
          parseFloat(String(range.version_added).replace('≤', '')) <= oldestBrowsers[browser] &&
          !(parseFloat(range.version_removed ?? '') <= oldestBrowsers[browser]),
      );
  return { name, lacking: browsers.filter((browser) => !has(browser)) };
}

const childrenOf = (feature: Identifier) =>
  Object.entries(feature).filter(([key]) => key !== '__compat') as [string, Identifier][];

/** The nearest to the top with this name, since the data groups functions by their type. */
function search(features: Identifier[], name: string): Identifier | undefined {
  const children = features.flatMap(childrenOf);
  if (children.length === 0) return undefined;
  const found = children.find(([key]) => key === name);
  return (
    found?.[1] ??
    search(
      children.map(([, child]) => child),
      name,
    )
  );
}

function unprefixed(name: string) {
  const [, prefix, plain = ''] = /^(-[a-z]+-)?(.*)/.exec(name)!;
  return { prefix, plain };
}

function usesOfDeclaration({ property, value }: Declaration): Use[] {
  const { prefix, plain } = unprefixed(property);
  const isVariable = property.startsWith('--');
  const feature = css.properties[plain];
  const uses = isVariable ? [] : [lookUp(property, feature, prefix)];
  walk(value, (node) => {
    if (node.type === 'Function') {
      const found =
        feature?.[node.name] ??
        search([css.types], node.name) ??
        search([css.properties], node.name);
      if (found) uses.push(lookUp(`${node.name}()`, found));
    } else if (node.type === 'Dimension') {
      const [, unit] =
        childrenOf(css.types.length).find(([, { __compat }]) =>
          __compat?.description?.includes(`<code>${node.unit}</code>`),
        ) ?? [];
      if (unit) uses.push(lookUp(node.unit, unit));
    } else if (node.type === 'Identifier' && feature) {
      const keyword = unprefixed(node.name);
      // A rule does not say whether its element is a flex box, so assume that it is.
      const found = feature.context_flex?.[`${node.name}_in_flex`] ?? feature[keyword.plain];
      if (found && !prefix) uses.push(lookUp(`${property}: ${node.name}`, found, keyword.prefix));
    }
  });
  return uses;
}

/** What is left once the rule's other declarations, prefixed or older, have stood in. */
function usesOfBlock(declarations: Declaration[]): Use[] {
  const all = declarations.map((declaration) => ({
    plain: unprefixed(declaration.property).plain,
    // A value with a variable is accepted unread, and so overrides its fallback.
    isUnread: declaration.property.startsWith('--') || generate(declaration).includes('var('),
    uses: usesOfDeclaration(declaration),
  }));
  return all.flatMap(({ plain, isUnread, uses }) =>
    uses.map(({ name, lacking }, position) => {
      const isServed = (browser: Browser) =>
        !(isUnread && position > 0) &&
        all.some(
          (other) =>
            other.plain === plain && other.uses.every((each) => !each.lacking.includes(browser)),
        );
      return { name, lacking: lacking.filter((browser) => !isServed(browser)) };
    }),
  );
}

function usesOfSelector(selector: CssNode): Use[] {
  const uses: Use[] = [];
  walk(selector, (node) => {
    if (node.type === 'NestingSelector') uses.push(lookUp('nesting', css.selectors.nesting));
    if (node.type === 'Nth' && node.selector)
      uses.push(lookUp(':nth-child(of)', css.selectors['nth-child'].of_syntax));
    if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector') {
      // Browsers accept, and ignore, any of WebKit's pseudo-elements.
      if (node.type === 'PseudoElementSelector' && node.name.startsWith('-webkit-')) return;
      const colons = node.type === 'PseudoClassSelector' ? ':' : '::';
      uses.push(lookUp(colons + node.name, css.selectors[node.name]));
    }
  });
  return uses;
}

function usesOf(node: CssNode): Use[] {
  const rules = css['at-rules'];
  switch (node.type) {
    case 'Atrule':
      return [lookUp(`@${node.name}`, rules[node.name])];
    case 'FeatureRange':
      return [lookUp('range media query', rules.media.range_syntax)];
    case 'Feature':
      return [lookUp(`(${node.name})`, rules.media[node.name.replace(/^(min|max)-/, '')])];
    case 'Raw':
      return [lookUp(`unparsed: ${node.value}`, undefined)];
    case 'SelectorList':
      return usesOfSelector(node);
    case 'Rule':
      return [
        ...usesOfBlock(node.block.children.toArray().filter((one) => one.type === 'Declaration')),
        ...sharedSelectors(node.prelude),
      ];
    default:
      return [];
  }
}

/** One unknown selector in a list takes the others with it, which no excuse for it covers. */
function sharedSelectors(list: CssNode): Use[] {
  if (list.type !== 'SelectorList') return [];
  const each = list.children
    .toArray()
    .map((selector) => usesOfSelector(selector).filter(({ lacking }) => lacking.length > 0));
  if (each.every((uses) => uses.length > 0)) return [];
  return each.flat().map(({ name, lacking }) => ({ name: `${name} in a list`, lacking }));
}

/** What these styles use that one of the oldest browsers lacks, by MDN's data, with no fallback. */
export function unsupportedCss(styles: string): string[] {
  const found = new Set<string>();
  walk(parse(styles, { parseCustomProperty: true }), (node) => {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    for (const { name, lacking } of usesOf(node)) if (lacking.length > 0) found.add(name);
    return undefined;
  });
  return [...found].toSorted();
}
