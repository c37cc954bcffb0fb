"""A screen reader for the tests: each process id on stdin gets one line of JSON on stdout.

Its arguments are the events that it listens for.
"""

import json
import os
import sys
from collections.abc import Iterator

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

heard: list[str] = []


def descendants(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        if child is not None:
            yield child
            yield from descendants(child)


def centre(node: Atspi.Accessible) -> list[int]:
    if "Component" not in node.get_interfaces():
        return [0, 0]
    box = node.get_extents(Atspi.CoordType.WINDOW)
    return [box.x + box.width // 2, box.y + box.height // 2]


def widgets(pid: int) -> Iterator[dict[str, object]]:
    desktop = Atspi.get_desktop(0)
    for index in range(desktop.get_child_count()):
        app = desktop.get_child_at_index(index)
        if app is None or app.get_process_id() != pid:
            continue
        app.clear_cache()
        for node in descendants(app):
            yield {
                "id": node.get_accessible_id() or "",
                "role": node.get_role_name(),
                "name": node.get_name() or "",
                "focusable": node.get_state_set().contains(Atspi.StateType.FOCUSABLE),
                "centre": centre(node),
            }


def answer(*_: object) -> bool:
    line = sys.stdin.readline()
    if not line:
        Atspi.event_quit()
        return False
    try:
        found = list(widgets(int(line)))
    except GLib.Error:  # The window is opening or closing; the test will ask again.
        found = []
    print(json.dumps({"widgets": found, "heard": heard}), flush=True)
    return True


def hear(event: Atspi.Event) -> None:
    if event.any_data:
        heard.append(event.any_data)


# GLib would carry on after an exception, and leave the test waiting for its answer.
sys.excepthook = lambda *_: os._exit(1)
listener = Atspi.EventListener.new(hear)
for kind in sys.argv[1:]:
    listener.register(kind)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_LOW, GLib.IO_IN | GLib.IO_HUP, answer)
Atspi.event_main()
