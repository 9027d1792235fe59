"""The small change that takes a state back to what it was a turn before.

A change is one of `["was", value]`, `["keys", kept, {key: change}]` for an object that has only
grown at its end, or `["items", kept, {index: change}, tail]` for a list.
"""

from typing import Any

Change = list[Any]


def way_back(before: Any, after: Any) -> Change:
    if isinstance(before, dict) and isinstance(after, dict):
        if list(after)[: len(before)] == list(before):
            changed = [key for key, value in before.items() if value != after[key]]
            return [
                "keys",
                len(before),
                {key: way_back(before[key], after[key]) for key in changed},
            ]
    elif isinstance(before, list) and isinstance(after, list):
        kept = min(len(before), len(after))
        changed = [index for index in range(kept) if before[index] != after[index]]
        if 2 * len(changed) <= kept + 1:
            inner = {str(index): way_back(before[index], after[index]) for index in changed}
            return ["items", kept, inner, before[kept:]]
    return ["was", before]


def undone(after: Any, change: Change) -> Any:
    match change:
        case ["keys", kept, inner]:
            entries = list(after.items())[:kept]
            return {key: undone(now, inner[key]) if key in inner else now for key, now in entries}
        case ["items", kept, inner, tail]:
            items = after[:kept]
            for index, each in inner.items():
                items[int(index)] = undone(items[int(index)], each)
            return items + tail
    return change[1]
