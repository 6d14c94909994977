/**
 * A script for the page. It sets `clickTook` to the milliseconds from the next click until the named switch has moved
 * and the strip starts with `whenOn` or `whenOff`, whichever is the switch's new position.
 */
export const watchNextClick = (
  name: string,
  whenOn: string,
  whenOff = whenOn,
) => `window.clickTook = new Promise((done) => {
  const control = document.querySelector('[role=switch][aria-label="${name}"]');
  const turnsOn = control.ariaChecked === 'false';
  addEventListener('click', ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
      const said = document.querySelector('[role=status]').textContent;
      if (control.ariaChecked !== String(turnsOn) || !said.startsWith(turnsOn ? '${whenOn}' : '${whenOff}')) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      done(performance.now() - timeStamp);
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  }, { once: true, capture: true });
}); undefined`;
