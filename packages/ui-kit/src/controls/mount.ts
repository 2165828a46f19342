import { effect } from '@preact/signals-core';
import { noChange, render } from 'lit-html';
import { directive, Directive, type ElementPart } from 'lit-html/directive.js';

/** Anything that lit-html can draw. Signals read while making it cause a redraw. */
export type View = () => unknown;

/** Keeps a view drawn in an element. Returns its unbinding. */
export const mount = (element: HTMLElement, view: View): () => void => effect(() => {
  render(view(), element);
});

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

type Properties = Record<string, string | number | undefined>;

class Styles extends Directive {
  private shown: Properties = {};

  render(properties: Properties): unknown {
    this.shown = properties;
    return noChange;
  }

  override update({ element }: ElementPart, [properties]: [Properties]): unknown {
    for (const name of Object.keys({ ...this.shown, ...properties })) {
      if (properties[name] !== this.shown[name]) {
        (element as HTMLElement).style.setProperty(name, String(properties[name] ?? ''));
      }
    }
    return this.render(properties);
  }
}

/** `<div ${styles({ '--size': 4 })}>`. The CSP forbids the style attribute, and so `styleMap`. */
export const styles = directive(Styles);
