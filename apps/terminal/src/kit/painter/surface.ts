import type { DOMElement } from 'ink';
import { filled, type Area, type Size } from '../text/block.ts';
import { dimmed } from '../text/dimmed.ts';
import { overlaid, widthOf, type Line, type Text } from '../text/line.ts';
import type { Terminal } from './terminal.ts';

/** Gives the lines of a picture for the room that it has. What does not fit is cut. */
export type Draw = (area: Area) => readonly Text[];

/** What a box of Ink's layout shows. A floating picture is given the whole frame, and lies over the rest. */
export interface Picture {
  readonly draw: Draw;
  readonly floats: boolean;
  /** It floats at the foot of the screen, and leaves the rest bright. By default it is centred, and dims the rest. */
  readonly isAtFoot?: boolean;
}

/**
 * Turns Ink's laid-out boxes into frames. Ink's own output stage parses the escape codes of every cell in every frame,
 * which on a coloured board takes several times as long as a key may. So Ink lays the boxes out, and this fills them.
 */
export class Surface {
  private readonly pictures = new WeakMap<object, Picture>();
  private isDue = false;
  /** The box that fills the frame. */
  root: DOMElement | null = null;

  constructor(private readonly terminal: Terminal) {}

  /** Says what a box shows from now on. */
  hang(box: DOMElement, picture: Picture): void {
    this.pictures.set(box, picture);
    this.repaint();
  }

  /** Paints a frame as soon as the present render is complete. */
  repaint(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (this.root) this.terminal.show(this.compose(this.root));
    });
  }

  private compose(root: DOMElement): Line[] {
    const { display } = this.terminal;
    const whole = this.terminal.size();
    const frame: Line[] = Array.from({ length: whole.height }, () => []);
    const floating: Picture[] = [];

    const place = (lines: readonly Text[], left: number, top: number, size: Size): void => {
      const width = Math.min(size.width, whole.width - left);
      filled(lines, { width, height: Math.min(size.height, whole.height - top) }).forEach((row, at) => {
        if (width > 0) frame[top + at] = overlaid(frame[top + at], row, left);
      });
    };

    const visit = (box: DOMElement, parentLeft: number, parentTop: number): void => {
      if (!box.yogaNode || box.style.display === 'none') return;
      const { left, top, width, height } = box.yogaNode.getComputedLayout();
      const [x, y] = [parentLeft + left, parentTop + top];
      const picture = this.pictures.get(box);
      if (picture?.floats) floating.push(picture);
      else if (picture && width > 0 && height > 0 && x >= 0 && y >= 0) {
        place(picture.draw({ width, height, display }), x, y, { width, height });
      }
      for (const child of box.childNodes) if (child.nodeName !== '#text') visit(child, x, y);
    };

    visit(root, 0, 0);
    const aboveFooter = { width: whole.width, height: whole.height - 1 };
    for (const { draw, isAtFoot } of floating) {
      if (!isAtFoot) frame.slice(0, -1).forEach((row, at) => (frame[at] = dimmed(row, display)));
      const lines = draw({ ...aboveFooter, display }).slice(0, aboveFooter.height);
      const size = { width: Math.max(0, ...lines.map(widthOf)), height: lines.length };
      const margin = (side: keyof Size): number => Math.max(0, (aboveFooter[side] - size[side]) >> 1);
      if (isAtFoot) place(lines, 0, aboveFooter.height - size.height, size);
      else place(lines, margin('width'), margin('height'), size);
    }
    return frame;
  }
}
