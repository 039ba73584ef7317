// Reads the package's built types: what each entry point exports, and where each name is declared.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync } from 'vite';
import { inPackage } from '../../cli/installation.ts';

export interface Declaration {
  readonly name: string;
  readonly module: Module;
  /** The statement that declares it, without any `export`. */
  readonly node: ESTree.Node;
  /** Where that statement starts, with its `export`. */
  readonly start: number;
}

export interface Export {
  readonly declaration: Declaration;
  /** It can be named in a type, but a game cannot construct or call it. */
  readonly isTypeOnly: boolean;
}

const modules = new Map<string, Module>();

function moduleAt(path: string): Module {
  const module = modules.get(path) ?? new Module(path);
  modules.set(path, module);
  return module;
}

const nameOf = (node: ESTree.ModuleExportName): string => ('name' in node ? node.name : node.value);

function declaredBy(node: ESTree.Node): string | undefined {
  const id = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : 'id' in node ? node.id : undefined;
  return id?.type === 'Identifier' ? id.name : undefined;
}

/** One .d.ts file. */
export class Module {
  readonly text: string;
  readonly comments: readonly ESTree.Span[];
  readonly exports = new Map<string, Export>();
  /** What each name means inside it, whether declared here or imported. */
  readonly scope = new Map<string, Declaration>();

  constructor(path: string) {
    this.text = readFileSync(path, 'utf8');
    const { program, comments } = parseSync(path, this.text);
    this.comments = comments;
    const exportsOf = ({ value }: ESTree.StringLiteral): ReadonlyMap<string, Export> =>
      value.startsWith('.') ? moduleAt(join(dirname(path), value.replace(/\.ts$/, '.d.ts'))).exports : new Map();

    for (const statement of program.body) {
      const isExported = statement.type === 'ExportNamedDeclaration';
      const node = (isExported && statement.declaration) || statement;
      if (declaredBy(node)) this.#declare(node, statement, isExported);
      else if (statement.type === 'TSModuleDeclaration') {
        // What it adds to another package's types, as the matcher does, counts as an export.
        for (const added of statement.body?.body ?? []) this.#declare(added, added, true);
      } else if (statement.type === 'ImportDeclaration') {
        for (const specifier of statement.specifiers) {
          const found = 'imported' in specifier && exportsOf(statement.source).get(nameOf(specifier.imported));
          if (found) this.scope.set(specifier.local.name, found.declaration);
        }
      } else if (statement.type === 'ExportAllDeclaration') {
        for (const [name, found] of exportsOf(statement.source)) this.exports.set(name, found);
      } else if (isExported) {
        for (const { local, exported, exportKind } of statement.specifiers) {
          const { source } = statement;
          const declaration = source
            ? exportsOf(source).get(nameOf(local))?.declaration
            : this.scope.get(nameOf(local));
          const isTypeOnly = [exportKind, statement.exportKind].includes('type');
          if (declaration) this.exports.set(nameOf(exported), { declaration, isTypeOnly });
        }
      }
    }
  }

  #declare(node: ESTree.Node, { start }: ESTree.Span, isExported: boolean): void {
    const name = declaredBy(node) ?? '';
    if (this.scope.has(name)) throw new Error(`${name} has overloads, which the reference cannot show`);
    const declaration = { name, module: this, node, start };
    this.scope.set(name, declaration);
    if (isExported) this.exports.set(name, { declaration, isTypeOnly: false });
  }
}

/** The entry points in package.json that have types, by the name that imports each. */
export function entryPoints(): Map<string, Module> {
  const { name, exports } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
  return new Map(
    Object.entries<{ types?: string }>(exports).flatMap(([path, { types }]) =>
      types ? [[name + path.slice(1), moduleAt(inPackage(types))] as const] : [],
    ),
  );
}
