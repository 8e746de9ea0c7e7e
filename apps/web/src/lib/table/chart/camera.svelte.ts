import type { Box, Point } from '@freehold/diagram';

const LEAST_SCALE = 0.2;
const MOST_SCALE = 2.5;
const MARGIN = 10;
/** How much of the picture always stays in sight, in pixels. */
const KEPT = 80;

type Size = Pick<Box, 'width' | 'height'>;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** What part of a picture a frame shows. A point of the picture appears at `point * scale + (x, y)`. */
export class Camera {
  x = $state(0);
  y = $state(0);
  scale = $state(1);
  /** Whether the latest move should glide, as one made by a key does, rather than follow a finger. */
  glides = $state(false);
  readonly #sizes: () => { frame: Size; picture: Size };

  constructor(sizes: () => { frame: Size; picture: Size }) {
    this.#sizes = sizes;
  }

  /** The scale at which the whole picture fits, without making it much larger than life. */
  get fittingScale(): number {
    const { frame, picture } = this.#sizes();
    const fit = Math.min(
      (frame.width - 2 * MARGIN) / picture.width,
      (frame.height - 2 * MARGIN) / picture.height,
    );
    return clamp(fit, LEAST_SCALE, 1.25);
  }

  /** Shows the whole picture. */
  fit(): void {
    this.centre({ x: 0, y: 0, ...this.#sizes().picture }, this.fittingScale);
  }

  /** Puts a box as near the middle as it can go without leaving part of the frame empty. */
  centre(box: Box, scale = this.scale): void {
    const { frame, picture } = this.#sizes();
    const along = (start: number, length: number, room: number, whole: number): number => {
      const spare = room - whole * scale;
      return spare >= 0 ? spare / 2 : clamp(room / 2 - (start + length / 2) * scale, spare - MARGIN, MARGIN);
    };
    this.scale = scale;
    this.x = along(box.x, box.width, frame.width, picture.width);
    this.y = along(box.y, box.height, frame.height, picture.height);
    this.glides = true;
  }

  /** Moves only if some of a box is out of sight. */
  reveal(box: Box): void {
    const { frame } = this.#sizes();
    const [left, top] = [this.x + box.x * this.scale, this.y + box.y * this.scale];
    const [right, bottom] = [left + box.width * this.scale, top + box.height * this.scale];
    if (left < 0 || top < 0 || right > frame.width || bottom > frame.height) this.centre(box);
  }

  pan(across: number, down: number, glides = false): void {
    const { frame, picture } = this.#sizes();
    this.x = clamp(this.x + across, KEPT - picture.width * this.scale, frame.width - KEPT);
    this.y = clamp(this.y + down, KEPT - picture.height * this.scale, frame.height - KEPT);
    this.glides = glides;
  }

  /** Zooms about a point of the frame, by default its middle. */
  zoom(factor: number, about?: Point): void {
    const { frame } = this.#sizes();
    const { x, y } = about ?? { x: frame.width / 2, y: frame.height / 2 };
    const growth = clamp(this.scale * factor, LEAST_SCALE, MOST_SCALE) / this.scale;
    this.scale *= growth;
    this.pan((this.x - x) * (growth - 1), (this.y - y) * (growth - 1), !about);
  }
}
