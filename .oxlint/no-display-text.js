const spokenAttribute =
  /^(alt|title|placeholder|aria-(label|description|placeholder|roledescription|valuetext))$/;

/** A component's `title` may name a text, as in `contact:thanks.title`. */
const textKey = /^[a-z]+:[\w.:-]+$/;

/** The literal text that a node can put on the page. Calls such as `t('key')` hold none. */
function literalText(node) {
  switch (node?.type) {
    case 'JSXText':
      return node.value.replaceAll(/&#?\w+;/g, '');
    case 'Literal':
      return typeof node.value === 'string' ? node.value : '';
    case 'TemplateLiteral':
      return node.quasis.map(({ value }) => value.cooked).join('');
    case 'JSXExpressionContainer':
      return literalText(node.expression);
    case 'ConditionalExpression':
      return literalText(node.consequent) + literalText(node.alternate);
    case 'LogicalExpression':
      return literalText(node.right);
    case 'BinaryExpression':
      return node.operator === '+' ? literalText(node.left) + literalText(node.right) : '';
    default:
      return '';
  }
}

export const noDisplayText = {
  create(context) {
    const check = (node) => {
      if (!/\p{L}/u.test(literalText(node))) return;
      context.report({
        node,
        message: 'Every word that a visitor sees or hears belongs in locales/.',
      });
    };
    const checkChildren = ({ children }) => children.forEach(check);
    return {
      JSXElement: checkChildren,
      JSXFragment: checkChildren,
      JSXAttribute({ name, value, parent }) {
        if (/^[A-Z]/.test(parent.name.name ?? '') && textKey.test(literalText(value))) return;
        if (spokenAttribute.test(name.name)) check(value);
      },
    };
  },
};
