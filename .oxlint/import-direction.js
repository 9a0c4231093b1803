import { dirname, join, relative, sep } from 'node:path';

// An area may import only those after it in its chain. Relative paths are resolved first,
// which the built-in no-restricted-imports cannot do.
const browserChain = [
  'editor/client',
  'editor/shared',
  'app',
  'pages',
  'sections',
  'ui',
  'i18n',
  'schema',
];
const nodeChain = [
  'cli',
  'editor/server',
  'editor/shared',
  'audit',
  'generator',
  'declarations',
  'project',
  'schema',
];

/** A page's declaration, and what declarations share, is Node code beside the components. */
const declaration = /^pages\/([^/]+\.ts|.*\.page\.ts)$/;

/** Browser code with no React in it, which the build needs too. */
const sharedWithNode =
  /^(i18n\/(split|translator)|ui\/theme\/(conditions|palette|logo-mark)|sections\/network-icons)\.ts$/;

const needsZod =
  /^(zod($|\/)|schema\/((content|fields|declared-fields|sections)\.ts|collections\/))/;

/** A file's path from its area down, as in `pages/home/HomePage.tsx`. */
function placeOf(root, file) {
  const path = relative(root, file).replaceAll(sep, '/');
  return path.replace(/^src\//, '');
}

const areaOf = (place) =>
  declaration.test(place) ? 'declarations' : /^(editor\/)?[^/]*/.exec(place)[0];

function problemOf(from, to, typesOnly) {
  const [fromArea, toArea] = [areaOf(from), areaOf(to)];
  const chain = browserChain.includes(fromArea) ? browserChain : nodeChain;

  // Keys take their types from the English files, and a page's props from its declaration.
  if (typesOnly && toArea === 'locales') return undefined;
  if (typesOnly && toArea === 'declarations' && ['app', 'pages'].includes(fromArea))
    return undefined;
  // The other way about, a part's props are checked against its component.
  if (typesOnly && from === 'pages/parts.ts' && browserChain.includes(toArea)) return undefined;
  // The editor's calls are checked against its server, and it runs the audit's advice in a page.
  const isForEditor = typesOnly || /^audit\/(probe\/|axe-options|rules)/.test(to);
  if (fromArea.startsWith('editor/') && chain === browserChain && isForEditor) return undefined;
  if (chain === nodeChain && sharedWithNode.test(to)) return undefined;

  const isOurs = [...browserChain, ...nodeChain, 'content', 'locales', 'tests'].includes(toArea);
  if (isOurs && chain.indexOf(toArea) < chain.indexOf(fromArea)) {
    return `${fromArea} may not import ${toArea}. Imports point one way: ${chain.join(' > ')}.`;
  }
  if (fromArea === 'pages' && toArea === 'pages' && from.split('/')[1] !== to.split('/')[1]) {
    return 'Pages do not import one another. Move what they share to sections/ or ui/.';
  }
  const reachesBrowser = chain === browserChain && !needsZod.test(from);
  if (reachesBrowser && !typesOnly && (needsZod.test(to) || to.startsWith('node:'))) {
    return `${to} must stay out of the browser. Take only types from it, with "import type".`;
  }
  return undefined;
}

export const importDirection = {
  create(context) {
    const from = placeOf(context.cwd, context.filename);
    const check = ({ source, importKind, exportKind }) => {
      if (typeof source?.value !== 'string') return;
      const to = source.value.startsWith('.')
        ? placeOf(context.cwd, join(dirname(context.filename), source.value))
        : source.value.replace(/^#/, '');
      const message = problemOf(from, to, (importKind ?? exportKind) === 'type');
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
