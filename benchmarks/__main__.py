"""Runs each topic in a process of its own, and prints its figures as a Markdown table."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path


def topics() -> list[str]:
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [path.stem for path in modules if "\ndef run(" in path.read_text(encoding="utf-8")]


def report(topic: str) -> None:
    print(f"\n### {topic}\n\n| Figure | Measured | Target |\n|---|--:|---|", flush=True)
    for figure in import_module(f"benchmarks.{topic}").run():
        value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
        print(f"| {figure.name} | {value} {figure.unit} | {figure.verdict} |", flush=True)


if __name__ == "__main__":
    asked = sys.argv[1:] or topics()
    if len(asked) == 1:
        report(asked[0])
    else:
        sys.exit(max(subprocess.call([sys.executable, "-m", "benchmarks", t]) for t in asked))
