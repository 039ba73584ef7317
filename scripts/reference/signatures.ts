// Writes a declaration as the reference shows it: without what a game cannot use, and with its comments at the side.

import type { ESTree } from 'vite';
import type { Declaration, Module } from './declarations.ts';

const WIDTH = 116;

/** A public member of a class. */
export interface Member {
  readonly name: string;
  /** As it is declared, with its comment. */
  readonly text: string;
  readonly module: Module;
}

/** A stretch of a module, with the doc comment that comes just before `start`. */
function withComment({ text, comments }: Module, { start, end }: ESTree.Span, from = start): string {
  const comment = comments.find((one) => one.end <= start && text.slice(one.end, start).trim() === '');
  return `${comment ? `${text.slice(comment.start, comment.end)}\n` : ''}${text.slice(from, end)}`;
}

export function baseOf({ node, module }: Declaration): Declaration | undefined {
  const base = node.type === 'ClassDeclaration' ? node.superClass : undefined;
  return base?.type === 'Identifier' ? module.scope.get(base.name) : undefined;
}

/** A class's own members. Anything but a class has none. */
export function membersOf({ node, module }: Declaration): Member[] {
  if (node.type !== 'ClassDeclaration') return [];
  return node.body.body.flatMap((member) =>
    'key' in member && member.key.type === 'Identifier' && !member.accessibility
      ? { name: member.key.name, text: withComment(module, member), module }
      : [],
  );
}

export function sourceOf({ node, module, start }: Declaration): string {
  return withComment(module, { start, end: node.end }, node.start);
}

/** The source of a class that has only these members. */
export function classSource(declaration: Declaration, members: readonly Member[]): string {
  const source = sourceOf(declaration);
  const head = source.slice(0, source.indexOf('{\n', source.lastIndexOf('declare class')));
  return `${head}{\n${members.map(({ text }) => text).join('\n')}\n}`;
}

/** Spells out `keyof typeof TABLE` as its keys, since the table's values are no concern of a game's. */
export function withKeysSpelt(source: string, module: Module): string {
  return source.replace(/keyof typeof (\w+)/g, (whole, name) => {
    const table = module.scope.get(name);
    const keys = table && sourceOf(table).match(/(?<=^ {4}(readonly )?)\w+(?=:)/gm);
    return keys?.map((key) => `'${key}'`).join(' | ') ?? whole;
  });
}

/** Puts each short pair of braces with no comment on one line, from the inside out. ⟨⟩ marks those done. */
function withShortBraces(source: string): string {
  const joined = source.replace(/\{\n([^{}/]*)\}/g, (whole, inside: string) => {
    const line = inside.trim().replace(/\s+/g, ' ').replace(/;$/, '');
    return line.length > 76 ? whole : line === '' ? '⟨⟩' : `⟨ ${line} ⟩`;
  });
  return joined === source ? source.replaceAll('⟨', '{').replaceAll('⟩', '}') : withShortBraces(joined);
}

function commentLines(comment: string, indent: string): string[] {
  const room = WIDTH - indent.length - '// '.length;
  return comment
    .split(/ (?=- `)/)
    .flatMap((paragraph) => paragraph.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)`, 'g')) ?? [])
    .map((line) => `${indent}// ${line}`);
}

export function layOut(source: string): string {
  const plain = source
    .replace(/\/\*\* @internal.*\*\/\n.*\n/g, '')
    .replace(/\bdeclare |\breadonly (?=\w+\??:)|import\("[^"]*"\)\./g, '')
    .replace(/\/\*\*(.*?)\*\//gs, (_, text: string) => `// ${text.replace(/\n\s*\*/g, '').trim()}`);
  const lines: string[] = [];
  let [depth, comment] = [0, ''];
  for (const line of withShortBraces(plain).split(/\s*\n\s*/)) {
    if (line.startsWith('//')) {
      comment = line.slice('// '.length);
      continue;
    }
    if (line.startsWith('}')) depth--;
    const indent = '  '.repeat(depth + Number(/^[|']/.test(line)));
    const opens = line.endsWith('{');
    const beside = `${indent}${line}  // ${comment}`;
    if (comment && !opens && beside.length <= WIDTH) lines.push(beside);
    else lines.push(...commentLines(comment, indent), indent + line);
    if (opens) depth++;
    comment = '';
  }
  return lines.join('\n');
}
