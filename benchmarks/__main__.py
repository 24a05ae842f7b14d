"""Runs each topic in a process of its own, and prints its figures as a Markdown table."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from benchmarks import TINY_VARIABLE


def topics() -> list[str]:
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [path.stem for path in modules if "\ndef run(" in path.read_text(encoding="utf-8")]


def report(topic: str) -> None:
    print(f"\n### {topic}\n\n| Figure | Measured | Target |\n|---|--:|---|", flush=True)
    for figure in import_module(f"benchmarks.{topic}").run():
        value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
        verdict = "" if TINY_VARIABLE in os.environ else figure.verdict
        print(f"| {figure.name} | {value} {figure.unit} | {verdict} |", flush=True)


def report_apart(asked: list[str]) -> None:
    """A topic that fails, or is killed, does not stop those after it."""
    failed = [
        topic for topic in asked if subprocess.call([sys.executable, "-m", "benchmarks", topic])
    ]
    if failed:
        sys.exit(f"\nThese topics did not run to their end: {', '.join(failed)}.")


def main() -> None:
    parser = ArgumentParser("python -m benchmarks")
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(topics()))
    parser.add_argument("--tiny", action="store_true", help="only show that the topics run")
    options = parser.parse_args()
    if unknown := set(options.topics) - set(topics()):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    if options.tiny:
        os.environ[TINY_VARIABLE] = "1"
    if len(options.topics) == 1:
        report(options.topics[0])
    else:
        report_apart(options.topics or topics())


if __name__ == "__main__":
    main()
