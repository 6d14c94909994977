/** A ref that makes a box a tab stop while it has something to scroll to and no control that would lead there. */
export function keyboardScroller(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const sizes = new ResizeObserver(() => {
    const scrolls = box.scrollHeight > box.clientHeight;
    if (scrolls && !box.querySelector('button:enabled, input:enabled')) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  // Observing anew reports after the next layout, where measuring at once would force one.
  const contents = new MutationObserver(() => {
    sizes.disconnect();
    sizes.observe(box);
  });
  sizes.observe(box);
  contents.observe(box, { childList: true, subtree: true, characterData: true });
  return () => {
    sizes.disconnect();
    contents.disconnect();
  };
}
