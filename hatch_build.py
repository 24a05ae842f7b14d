"""Puts the templates, static files, fixtures and compiled messages inside the wheel's package."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShippedFiles(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        compiling = runpy.run_path(str(root / "longbox/translations/compiling.py"))
        messages = compiling["compile_if_stale"](root / "locale")
        for path in (root / "templates", root / "static", root / "fixtures", messages):
            build_data["force_include"][str(path)] = f"longbox/{path.relative_to(root).as_posix()}"
