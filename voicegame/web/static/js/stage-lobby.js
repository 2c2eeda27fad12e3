// The stage before a game: how to join, and the form if this browser may start one.

import { h } from "./dom.js";
import { avatar, named, tiles } from "./parts.js";
import { setupForm } from "./setup.js";

function invitation({ join }) {
  if (!join) return h("section.join", h("h2", "Want to play?"), h("p", "Ask the judge for the join code."));
  const where = `${join.site.replace("http://", "")}/join`;
  return h(
    "section.join",
    h("h2", join.hint ? "Play by voice" : "Join by phone"),
    join.hint ? h("p", join.hint) : h("img.qr", { src: join.qr, alt: "QR code to join" }),
    h(
      "p",
      join.hint ? "For a seat on this machine, open " : "Scan, or open ",
      h("a", { href: `/join#${join.code}`, target: "_blank" }, where),
      " and type",
    ),
    h("p.code", join.code),
  );
}

function waitingRoom({ board, newcomers }) {
  const known = board.players.map((name) => name.toLowerCase());
  const names = [...board.players, ...newcomers.filter((name) => !known.includes(name.toLowerCase()))];
  const player = (name, seat) => h("li", { key: name }, avatar(name, seat), h("span.name", named(name)));
  return h(
    "section.waiting",
    tiles(),
    h("h2", board.question || "Who is playing?"),
    h("ul", { "aria-label": "Players" }, names.map(player)),
  );
}

export const main = ({ view }) => h("main.lobby", invitation(view), setupForm(view) ?? waitingRoom(view));
