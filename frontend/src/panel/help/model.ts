/** The manual as the build leaves it in `manual/contents.json`. */

export interface Page {
  /** Its file's name in docs/, without the ending. */
  name: string;
  title: string;
}

export interface Chapter extends Page {
  /** The heading under which it is listed. */
  group: string;
  about: string;
  /** The pages that go with it. */
  more: Page[];
}

export function pagesOf(chapters: Chapter[]): Page[] {
  return chapters.flatMap((chapter) => [chapter, ...chapter.more]);
}
