// The game moves the focus and scrolls the page to help its player. Embedded in someone else's page, it may do so only
// while the visitor is using the game.
import { type Context, createContext, type RefObject } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';

/** Tells whether the visitor's last click or key went to the game. On Joggle's own page, that is always so. */
export const HasAttention: Context<() => boolean> = createContext((): boolean => true);

/** An effect that runs only if the game has the visitor's attention. */
export function useAttentiveEffect(effect: () => void, inputs: unknown[]): void {
  const hasAttention = useContext(HasAttention);
  useEffect(() => {
    if (hasAttention()) effect();
  }, inputs);
}

/** A ref for a part that may open below the edge of a phone's screen. It scrolls into view whenever it gains an item. */
export function useInView<T extends HTMLElement>(items: number): RefObject<T | null> {
  const element = useRef<T>(null);
  const itemsBefore = useRef(0);
  useAttentiveEffect(() => {
    if (items > itemsBefore.current) element.current?.scrollIntoView({ block: 'nearest' });
    itemsBefore.current = items;
  }, [items]);
  return element;
}
