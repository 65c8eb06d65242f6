import { element } from './stage.js';

const TOKEN =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<string>'.*?'|`[^]*?`)|(?<keyword>\b(?:import|from|export|default|const|let|function|return|if|else|for|of|new|await|async|continue)\b)|(?<number>\b\d[\w.]*)|\w+|[^]/g;

/**
 * Source text as nodes, with the names that it imports from the package picked out.
 * @param {string} source
 */
export function highlight(source) {
  const imported = new Set(/\{([^{}]*)\} from 'gamemath-wasm'/.exec(source)?.[1].match(/\w+/g));
  return Array.from(source.matchAll(TOKEN), ({ 0: text, groups = {} }) => {
    const className = imported.has(text) ? 'api' : Object.keys(groups).find((name) => groups[name]);
    return className ? element('span', { className, textContent: text }) : text;
  });
}
