import { element } from './kit/element.js';

const TOKEN =
  /(?<comment>\/\/ .*|\/\*[^]*?\*\/|<!--[^]*?-->)|(?<string>'.*?'|".*?"|`[^]*?`)|(?<keyword>\b(?:import|from|class|const|let|function|return|if|else|for|while|of|new|await|async|continue)\b)|(?<number>\b\d[\w.]*)|\w+|[^]/g;

/**
 * Source text as nodes, with the names that it imports from the package picked out.
 * @param {string} source
 */
export function highlight(source) {
  const imported = new Set(
    source
      .match(/(?<=import \{)[^{}]*(?=\} from 'gamemath-wasm)/g)
      ?.join()
      .match(/\w+/g),
  );
  /** @type {(HTMLElement | string)[]} */
  const nodes = [''];
  for (const { 0: text, groups = {} } of source.matchAll(TOKEN)) {
    const className = imported.has(text) ? 'api' : Object.keys(groups).find((name) => groups[name]);
    if (className) nodes.push(element('span', { className, textContent: text }), '');
    else nodes[nodes.length - 1] += text;
  }
  return nodes;
}
