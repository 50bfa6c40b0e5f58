/**
 * Register an element, unless it is: a page that stays open through an update loads both versions.
 */
export function define(tag: string): (element: CustomElementConstructor) => void {
  return (element) => {
    if (!customElements.get(tag)) customElements.define(tag, element);
  };
}
