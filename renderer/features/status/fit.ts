import { type RefCallback, useCallback, useState } from 'react';

const TWO_LINES_PX = 32;

/** Marks a paragraph `data-tight` while its whole text needs more than two lines, and says whether it has. */
export function useFit(): [isTight: boolean, watch: RefCallback<HTMLElement>] {
  const [isTight, setTight] = useState(false);
  const watch = useCallback((text: HTMLElement) => {
    const observer = new ResizeObserver(() => {
      text.removeAttribute('data-tight');
      const overflows = text.clientHeight > TWO_LINES_PX || text.scrollWidth > text.clientWidth;
      setTight(text.toggleAttribute('data-tight', overflows));
    });
    observer.observe(text);
    return () => observer.disconnect();
  }, []);
  return [isTight, watch];
}
