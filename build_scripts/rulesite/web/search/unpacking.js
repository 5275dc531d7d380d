// Puts back what site/search_index.py leaves out of the index: a name or a page, where it stood twice.

/** @param {string} link @param {string} name */
const unstarred = (link, name) => link.replace("*", () => name.toLowerCase().replaceAll(" ", "-"));

/** @template {{groups: Group[], forms?: QuestionForm[]}} T @param {T} index Changed in place. */
export function unpacked(index) {
  for (const group of index.groups) {
    for (const entry of group.entries) entry.link = unstarred(entry.link, entry.name);
    group.where ||= group.entries[0]?.name ?? "";
  }
  for (const form of index.forms ?? []) {
    for (const option of form.slots.flatMap(({ options = [] }) => options)) {
      const { id, url, names } = option;
      if (!url) continue;
      option.id = unstarred(id, names[0]);
      option.url = (url[0] === "#" ? form.url : "") + unstarred(url, names[0]);
    }
  }
  return index;
}
