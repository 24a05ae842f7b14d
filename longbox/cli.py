"""The `longbox` command."""

import atexit
import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

from longbox import OUR_APPS
from longbox.runtime.memory import collect_less_often

# Django's own commands that an owner may run first. Ours prepare the database themselves.
NEED_DATABASE = ("createsuperuser", "changepassword", "drf_create_token", "shell", "dumpdata")


def set_up_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "longbox.settings"
    collect_less_often()
    django.setup()


def overview() -> str:
    lines = ["Usage: longbox COMMAND [--help]", ""]
    for name, app in sorted(get_commands().items()):
        if app in OUR_APPS:
            command = import_module(f"{app}.management.commands.{name}").Command
            lines.append(f"  {name:<14}{command.help}")
    return "\n".join([*lines, "", "`longbox help` also lists Django's commands."])


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # Card names do not fit every locale, and Windows would double a CSV file's line ends.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        set_up_django()
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"longbox: {error}")
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if command in ("-h", "--help"):
        print(overview())
        return
    if command in NEED_DATABASE:
        from longbox.runtime.setup import prepare

        prepare()
    atexit.register(gc.freeze)  # or Python would sweep the whole catalogue on its way out
    execute_from_command_line(["longbox", *sys.argv[1:]])
