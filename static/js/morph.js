// Redraws in place, so that focus, scrolling and a tap in progress all survive.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

const identity = (node) => `${node.nodeName} ${node.dataset?.id ?? ""}`;

export function morphChildren(old, fresh) {
  const unused = new Map();
  for (const node of old.childNodes) {
    unused.set(identity(node), [...(unused.get(identity(node)) ?? []), node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const match = unused.get(identity(node))?.shift();
    return match ? update(match, node) : node;
  });
  for (const node of [...unused.values()].flat()) node.remove();
  wanted.forEach((node, place) => {
    if (old.childNodes[place] !== node) old.insertBefore(node, old.childNodes[place] ?? null);
  });
}

function update(old, fresh) {
  if (!old.attributes) old.nodeValue = fresh.nodeValue;
  else if (!old.isEqualNode(fresh)) {
    if (old.type === "number" && old.value === old.defaultValue) old.value = fresh.value;
    const names = new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()]);
    names.delete("open"); // what the reader unfolded stays so
    for (const name of names) {
      if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
      else old.removeAttribute(name);
    }
    for (const state of ["checked", "selected"]) if (state in old) old[state] = fresh[state];
    morphChildren(old, fresh);
  }
  return old;
}
