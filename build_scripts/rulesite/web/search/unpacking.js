// Puts back what site/search_index.py leaves out of the index: a name, where it stood twice.

/** @param {string} link @param {string} name */
const unstarred = (link, name) => link.replace("*", () => name.toLowerCase().replaceAll(" ", "-"));

/** @template {{groups: Group[], forms?: QuestionForm[]}} T @param {T} index Changed in place. */
export function unpacked(index) {
  for (const { entries } of index.groups.filter(({ kind }) => kind === "row")) {
    for (const entry of entries) entry.link = unstarred(entry.link, entry.name);
  }
  for (const group of index.groups) group.where ||= group.entries[0]?.name ?? "";
  for (const { options = [] } of (index.forms ?? []).flatMap(({ slots }) => slots)) {
    for (const option of options) {
      const { id, url, names } = option;
      if (url) [option.id, option.url] = [unstarred(id, names[0]), unstarred(url, names[0])];
    }
  }
  return index;
}
