import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { en } from '../../../electron/core/contract/messages/en/index.ts';
import { es } from '../../../electron/core/contract/messages/es/index.ts';
import { spokenLanguage } from '../../../electron/core/contract/messages/index.ts';
import { ru } from '../../../electron/core/contract/messages/ru/index.ts';

/** What axe finds, by all the rules that it has on by default. */
export async function violations(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ''}`),
    );
  });
}

/** Patchbay's own words: what stands between the placeholders of its messages, in the language that is spoken. */
function ownWords(): string[] {
  const messages = Object.entries({ en: en, es, ru }[spokenLanguage()]).filter(([key]) => !key.includes('cli.'));
  const runs = messages.flatMap(([, text]) => text.split(/\{\w+(?:,[^{}]*)?[{}]|\}(?: \S+ \{)?|#/));
  return [...new Set(runs.map((run) => run.trim()))].filter((run) => /\p{L}/u.test(run));
}

/**
 * Text that is cut or spills out of its box, and whatever scrolls sideways. Only a text without Patchbay's own words
 * may end in an ellipsis, and only if a title or the strip's dialog has all of it.
 */
export const clipped = (page: Page) =>
  page.evaluate((ownWords) => {
    const top = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
    const found = new Set<string>();
    const isShown = (element) => element.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true });
    // A word or two may be anyone's, so the shorter they are, the more of the text they have to be.
    const isOwn = (text) =>
      ownWords.some((words) => {
        if (words.length >= 16) return text.includes(words);
        return words.length >= 8 ? text.startsWith(words) : text === words;
      });
    const isWholeElsewhere = (text, box) =>
      box.closest('[title]')?.title.includes(text.replace(/^⟨U\+\w+⟩$/, '')) ||
      box.closest('.status-strip p[data-tight]');
    const mayBeCut = (text, box) => !isOwn(text) && isWholeElsewhere(text, box);

    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      const text = data.trim();
      if (!text || !isShown(parentElement) || parentElement.closest('select, textarea')) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const ink = range.getBoundingClientRect();
      for (let box = parentElement; box && box !== document.body; box = box.parentElement) {
        const style = getComputedStyle(box);
        if (['inline', 'contents'].includes(style.display)) continue;
        if (['auto', 'scroll'].includes(style.overflowY)) break;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const hides = style.overflowY !== 'visible';
        // A badge that has no room is left out whole.
        if (hides && ink.top >= bottom && parentElement.matches('.badge')) break;
        const spills = ink.right > right + 1 || ink.left < left - 1;
        const isLow = (hides || box.matches('button')) && (ink.bottom > bottom + 3 || ink.top < top - 3);
        if (spills || isLow) {
          const hasEllipsis = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
          if (!hasEllipsis || !mayBeCut(text, box)) found.add(`cut: “${text}” by ${box.localName}.${box.className}`);
          break;
        }
        if (['absolute', 'fixed'].includes(style.position)) break;
      }
    }

    const ruler = document.createElement('canvas').getContext('2d');
    for (const field of top.querySelectorAll('select, input:placeholder-shown')) {
      const text = field.selectedOptions?.[0]?.label ?? field.placeholder;
      const { paddingLeft, paddingRight } = getComputedStyle(field);
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(field, field.placeholder && '::placeholder');
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      if (isShown(field) && ruler.measureText(text).width > room + 1) found.add(`cut: “${text}” in a field`);
    }

    for (const box of [
      document.documentElement,
      top,
      ...top.querySelectorAll(':not([role=log], .verdict-blockers, .project-grid)'),
    ]) {
      const scrolls = box === document.documentElement || ['auto', 'scroll'].includes(getComputedStyle(box).overflowX);
      if (scrolls && box.scrollWidth > box.clientWidth + 1) found.add(`too wide: ${box.localName}.${box.className}`);
    }
    return [...found];
  }, ownWords());

/** Controls that no scrolling brings under the pointer. */
export const unreachable = (page: Page) =>
  page.evaluate(() => {
    const top = [...document.querySelectorAll(':modal, :popover-open')].at(-1) ?? document.body;
    const scrolled = [...document.querySelectorAll('*')].map((box) => [box, box.scrollTop]);
    const lost = [...top.querySelectorAll(':is(button, input, select, textarea, summary):not(:disabled)')].filter(
      (control) => {
        if (!control.checkVisibility({ contentVisibilityAuto: true })) return false;
        control.scrollIntoView({ block: 'center', inline: 'nearest' });
        const { x, y, width, height } = control.getClientRects()[0];
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      },
    );
    for (const [box, offset] of scrolled) box.scrollTop = offset;
    return lost.map((control) => `out of reach: ${control.ariaLabel ?? control.textContent}`);
  });
