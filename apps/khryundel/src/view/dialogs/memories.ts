// «Что он помнит о вас»: the list of his memories of the child, each with a button that erases it.
import { button } from '@igroteka/ui-kit/controls';
import { announce } from '@igroteka/ui-kit/page/notices';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { FACTS, type Fact } from '../../rules/memories.ts';
import { toldIn } from '../../rules/recollection.ts';
import type { PetGame } from '../../state/game.ts';
import { remember } from '../../state/memories.ts';
import { moreText } from '../../text/index.ts';
import { valueWords } from '../../text/memories.ts';

/** Gives the list's view, which follows other tabs and backups. */
export function memoryList(game: Pick<PetGame, 'memories'>): () => TemplateResult {
  const changes = signal(0);
  const redraw = () => { changes.value = changes.peek() + 1; };
  game.memories.watch(redraw);

  const erase = (facts: readonly Fact[]) => ({ currentTarget, detail }: MouseEvent) => {
    // The next row moves under the pointer, and a double click must not erase it too.
    if (detail > 1) return;
    (currentTarget as Element).closest<HTMLElement>('.memories')?.focus({ preventScroll: true });
    remember(game, facts.map((fact) => ({ fact, value: '' })));
    redraw();
    announce(moreText.value.memories.erased);
  };

  return () => {
    const words = moreText.value.memories;
    const told = toldIn(game.memories.read() ?? {});
    return html`
      <section class="memories" tabindex="-1" aria-label=${words.title} data-changes=${changes.value}>
        <h3>${words.title}</h3>
        ${told.map((each) => html`
          <div class="row" role="group" aria-label=${words.labels[each.fact]}>
            <p><small>${words.labels[each.fact]}</small> <b>${valueWords(each)}</b></p>
            ${button({ label: words.erase, onClick: erase([each.fact]) })}
          </div>`)}
        ${told.length === 0 ? html`<p>${words.nothing}</p>` : nothing}
        ${told.length > 1 ? button({ label: words.eraseAll, onClick: erase(FACTS) }) : nothing}
        <small>${words.note}</small>
      </section>`;
  };
}
