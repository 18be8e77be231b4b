interface PictureInPicture {
  requestWindow(size: { width: number; height: number }): Promise<Window>;
}

const { documentPictureInPicture } = window as { documentPictureInPicture?: PictureInPicture };

const WIDTH = 300;
const ROW_HEIGHT = 84;

export const canFloat = !!documentPictureInPicture;

/** Opens the page again in a window that stays on top. In a frame it has its own timers, which a hidden tab would slow. */
export async function float(sessionCount: number): Promise<void> {
  const height = ROW_HEIGHT * Math.min(Math.max(sessionCount, 2), 6);
  const opened = await documentPictureInPicture?.requestWindow({ width: WIDTH, height });
  if (!opened) return;
  const frame = opened.document.createElement('iframe');
  frame.title = document.title;
  frame.src = new URL('?floating', location.href).href;
  frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0';
  opened.document.body.append(frame);
}
