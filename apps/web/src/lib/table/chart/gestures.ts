import type { Point } from '@freehold/diagram';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Camera } from './camera.svelte.ts';

/** A press that moves less far than this, in pixels, is a tap. */
const SLOP = 5;

/** Lets a frame be dragged, pinched and wheeled. A tap is passed on with the element under it. */
export function gestures(camera: Camera, ontap: (element: Element) => void): Attachment<HTMLElement> {
  return (frame) => {
    const pointers = new Map<number, Point>();
    let travelled = 0;
    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = frame.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

    function press(event: PointerEvent): void {
      if (event.button !== 0) return;
      travelled = pointers.size === 0 ? 0 : Infinity;
      pointers.set(event.pointerId, pointOf(event));
    }

    function move(event: PointerEvent): void {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = pointOf(event);
      const other = [...pointers.values()].find((point) => point !== from);
      pointers.set(event.pointerId, to);
      travelled += distance(from, to);
      if (travelled < SLOP) return;
      if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), other);
      else camera.pan(to.x - from.x, to.y - from.y);
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad arrives as a wheel with the control key, in small amounts.
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0015)), pointOf(event));
    }

    const release = ({ pointerId }: PointerEvent): void => void pointers.delete(pointerId);
    const stops = [
      on(frame, 'pointerdown', press),
      on(window, 'pointermove', move),
      on(window, 'pointerup', release),
      on(window, 'pointercancel', release),
      on(frame, 'click', ({ target }) => travelled < SLOP && ontap(target as Element)),
      on(frame, 'wheel', wheel, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
