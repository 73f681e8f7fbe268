import { editor } from "./engine";

const waiting = new Map<number, (picture: ImageData) => void>();

export function requestThumbnail(page: number, widthPx: number, show: (picture: ImageData) => void) {
  waiting.set(page, show);
  editor.requestThumbnail(page, widthPx);
}

export const cancelThumbnail = (page: number) => void waiting.delete(page);

export const thumbnailReady = (page: number, _revision: number, picture: ImageData) => waiting.get(page)?.(picture);
