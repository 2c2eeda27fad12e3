// Describe a page with h(), and render() changes only what differs, so that focus, typing and
// animations survive an update. Strings only ever become text nodes: nothing here parses markup.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked"]);
const described = new WeakMap();

// h("p.note", {id: "x"}, "text", child). A `key` makes a new element whenever it changes.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  const { key, class: more, ...props } = given;
  props.class = [classes, more].flat().filter(Boolean).join(" ") || null;
  return { tag: tag || "div", key: `${selector} ${key ?? ""}`, props, children: rest };
}

export function render(parent, children) {
  const wanted = [children]
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child.tag ? child : { key: "#text", text: String(child) }));
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const at = spare.findIndex((node) => described.get(node)?.key === child.key);
    return at < 0 ? create(parent, child) : spare.splice(at, 1)[0];
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    patch(node, wanted[index]);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function create(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function patch(node, child) {
  const before = described.get(node)?.props ?? {};
  described.set(node, child);
  if (!child.tag) {
    if (node.data !== child.text) node.data = child.text;
    return;
  }
  // A custom element draws its own insides.
  if (!child.tag.includes("-")) render(node, child.children);
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (value !== before[name]) set(node, name, value);
  }
}

function set(node, name, value) {
  if (name === "value" && node.value === value) return; // or a phone's keyboard loses its place
  if (name.startsWith("on") || LIVE_PROPERTIES.has(name)) node[name] = value ?? null;
  else if (name.startsWith("--")) node.style.setProperty(name, value ?? null);
  else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
  else if (value === false || value == null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}
