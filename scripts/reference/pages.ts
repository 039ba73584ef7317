// Fills in the signatures on the pages of docs/reference/. A page asks for some with a comment such as
// `<!-- inkey/zx81: at tab Zx81{cls print} -->`, and the code block after the comment is made from the built types.

import { readdirSync, readFileSync } from 'node:fs';
import { inPackage } from '../../cli/installation.ts';
import { type Declaration, entryPoints, type Module } from './declarations.ts';
import { baseOf, classSource, layOut, type Member, membersOf, sourceOf, withKeysSpelt } from './signatures.ts';

export const SIGNATURE_BLOCK = /^<!-- (inkey[\w/]*): ([^>]*) -->\n(?:```ts\n.*?^```\n)?/gms;

export class Reference {
  readonly entryPoints = entryPoints();
  /** Each page as it should be, by its path. */
  readonly pages = new Map<string, string>();
  /** The exports that the pages show, each with the names of the members that they show. */
  readonly shown = new Map<Declaration, Set<string>>();

  constructor() {
    for (const name of readdirSync(inPackage('docs', 'reference'))) {
      const path = inPackage('docs', 'reference', name);
      const helpers = new Set<Declaration>();
      const filled = readFileSync(path, 'utf8').replace(
        SIGNATURE_BLOCK,
        (_, entry, wanted) =>
          `<!-- ${entry}: ${wanted} -->\n\`\`\`ts\n${this.#block(entry, wanted, helpers)}\n\`\`\`\n`,
      );
      this.pages.set(path, filled);
    }
  }

  /** The entry points that export a declaration. */
  exportersOf(declaration: Declaration): string[] {
    const exporters = [...this.entryPoints].filter(([, { exports }]) =>
      [...exports.values()].some((one) => one.declaration === declaration),
    );
    return exporters.map(([entry]) => entry);
  }

  /** What a game can use of a class, with what it inherits from classes that are not exported themselves. */
  usableMembers(declaration: Declaration): Member[] {
    const base = baseOf(declaration);
    const inherited = base && this.exportersOf(base).length === 0 ? this.usableMembers(base) : [];
    const canConstruct = [...this.entryPoints.values()].some(({ exports }) =>
      [...exports.values()].some((one) => one.declaration === declaration && !one.isTypeOnly),
    );
    return [...inherited, ...membersOf(declaration).filter(({ name }) => canConstruct || name !== 'constructor')];
  }

  /** `helpers` are the types that are not exported, and that the page has already shown. */
  #block(entry: string, wanted: string, helpers: Set<Declaration>): string {
    const groups = new Map<string, string[]>();
    const add = (declaration: Declaration, chosen?: readonly string[]): void => {
      const exporters = this.exportersOf(declaration).map((one) => `'${one}'`);
      const heading = exporters.length > 0 ? `From ${exporters.join(' or ')}` : 'Not exported';
      const { source, modules } = this.#sourceOf(declaration, chosen);
      const signature = layOut(source);
      groups.set(heading, [...(groups.get(heading) ?? []), signature]);
      const mentioned = signature.replace(/\/\/.*/g, '').match(/\b[A-Z]\w+/g) ?? [];
      for (const name of mentioned) {
        const used = modules.map(({ scope }) => scope.get(name)).find(Boolean);
        if (!used || helpers.has(used) || this.exportersOf(used).length > 0) continue;
        helpers.add(used);
        add(used);
      }
    };
    for (const [, name = '', members] of wanted.matchAll(/(\w+)(?:\{([^}]*)\})?/g)) {
      const declaration = this.entryPoints.get(entry)?.exports.get(name)?.declaration;
      if (!declaration) throw new Error(`The reference lists ${name}, which ${entry} does not export`);
      add(declaration, members?.split(/\s+/));
    }
    return [...groups]
      .sort(([a], [b]) => Number(a === 'Not exported') - Number(b === 'Not exported'))
      .map(([heading, signatures]) => `// ${heading}:\n${withConstantsJoined(signatures.join('\n'))}`)
      .join('\n\n');
  }

  /** Its source, with only the chosen members if it is a class, and the modules in which its names have a meaning. */
  #sourceOf(declaration: Declaration, chosen?: readonly string[]): { source: string; modules: Module[] } {
    const { name, node, module } = declaration;
    const usable = this.usableMembers(declaration);
    const members =
      chosen?.flatMap((wanted) => {
        const found = usable.filter((member) => member.name === wanted);
        if (found.length === 0) throw new Error(`The reference lists ${name}.${wanted}, which does not exist`);
        return found;
      }) ?? usable;
    this.shown.set(declaration, new Set([...(this.shown.get(declaration) ?? []), ...members.map(({ name }) => name)]));
    const whole = node.type === 'ClassDeclaration' ? classSource(declaration, members) : sourceOf(declaration);
    // Part of a class goes without the comment and the base of the whole.
    const source = chosen ? whole.replace(/^.*?class (\w+).*?\{\n/s, 'class $1 {\n') : whole;
    return { source: withKeysSpelt(source, module), modules: [module, ...members.map((member) => member.module)] };
  }
}

/** Makes one line of a run of plain constants, such as the colours. */
function withConstantsJoined(signatures: string): string {
  return signatures.replace(/^const [^\n{/]*;(\nconst [^\n{/]*;$)+/gm, (run) => run.replaceAll(';\nconst ', ', '));
}
