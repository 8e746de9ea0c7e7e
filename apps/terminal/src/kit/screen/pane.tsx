import { Box, type BoxProps, type DOMElement } from 'ink';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Draw, Picture } from '../painter/surface.ts';
import { boxed, insideOf, type Border, type Size } from '../text/block.ts';
import { STYLES } from '../text/style.ts';
import { useScreen } from './use-screen.ts';

type PaneProps = BoxProps & Partial<Picture> & { readonly draw: Draw };

/** A box of Ink's layout, filled by a function of the room that it gets. It has no size of its own: give it one. */
export function Pane({ draw, floats = false, isAtFoot, ...layout }: PaneProps): ReactElement {
  const { surface } = useScreen();
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (box.current) surface.hang(box.current, { draw, floats, isAtFoot });
    return () => surface.repaint();
  });
  return <Box ref={box} flexShrink={0} {...layout} />;
}

type PanelProps = Omit<BoxProps, keyof Border> & Border & { readonly draw: Draw };

/** A pane with a titled border. `draw` is given the room inside. */
export function Panel({ draw, title, note, footnote, style, padding, ...layout }: PanelProps): ReactElement {
  const border = { title, note, footnote, style, padding };
  return (
    <Pane
      {...layout}
      draw={(area) =>
        area.height < 3 ? [] : boxed(draw({ ...area, ...insideOf(area, border) }), area, border)
      }
    />
  );
}

type DialogProps = Border & Omit<Picture, 'floats'> & { readonly width: number };

/** A panel over the middle of the screen, as tall as what `draw` gives. Its keys should be `modal`. */
export function Dialog({ draw, width, isAtFoot, ...border }: DialogProps): ReactElement {
  const drawDialog: Draw = (area) => {
    const outside = { width: Math.min(width, area.width), height: area.height };
    const lines = draw({ ...area, ...insideOf(outside, border) });
    const height = Math.min(area.height, lines.length + 2);
    return boxed(lines, { ...outside, height }, { style: STYLES.accent, ...border });
  };
  return <Pane floats position="absolute" isAtFoot={isAtFoot} draw={drawDialog} />;
}

const LARGEST_PAGE: Size = { width: 96, height: 44 };

/** A screen that is one panel, in the middle of a large window. */
export function Page(panel: PanelProps): ReactElement {
  const { width, height } = useScreen().area;
  return (
    <Box flexGrow={1} justifyContent="center" alignItems="center">
      <Panel
        width={Math.min(width, LARGEST_PAGE.width)}
        height={Math.min(height, LARGEST_PAGE.height)}
        {...panel}
      />
    </Box>
  );
}
