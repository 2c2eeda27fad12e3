"""TypeScript declarations for the dataclasses that the pages are sent.

Each Python module becomes a declared module of the same name, so a script says where a type
comes from:

    /** @import { View } from "voicegame.web.shown" */
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

SIMPLE = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


def declarations(roots: Iterable[type]) -> str:
    found = list(dict.fromkeys(roots))
    modules = defaultdict(list)
    for shape in found:  # it grows as the fields are read
        found += [base for base in shape.__bases__ if is_dataclass(base) and base not in found]
        members = [f"{name}: {_type(hint, found)};" for name, hint in _members(shape).items()]
        modules[shape.__module__].append(
            f"  export interface {shape.__name__} {{ {' '.join(members)} }}\n"
        )
    return "".join(
        f'declare module "{module}" {{\n{"".join(shapes)}}}\n' for module, shapes in modules.items()
    )


def _members(shape: type) -> dict[str, object]:
    properties = {name: one for name, one in vars(shape).items() if isinstance(one, property)}
    # A protocol's properties stand for fields. A dataclass's own are never sent.
    promised = {name: get_type_hints(one.fget)["return"] for name, one in properties.items()}
    if members := get_type_hints(shape) or promised:
        return members
    raise TypeError(f"{shape} has no fields for a page to read")


def _type(hint: Any, found: list[type]) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in SIMPLE:
        return SIMPLE[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(_type(part, found) for part in parts)
    if origin in (dict, Mapping):
        return f"Record<string, {_type(parts[1], found)}>"
    if origin is tuple and ... not in parts:
        return f"[{', '.join(_type(part, found) for part in parts)}]"
    if origin in (tuple, list, frozenset, Sequence):
        return f"Array<{_type(parts[0], found)}>"
    if hint not in found:
        found.append(hint)
    return f'import("{hint.__module__}").{hint.__name__}'
