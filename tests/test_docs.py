import doctest
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import click
import pytest

from printables.cli import main
from tests.support import ROOT, need

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ROOT / "docs" / "reference.md"


def transcripts(page):
    """Each command in a console block, with the lines of its output that are shown."""
    blocks = re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return [part.splitlines() for block in blocks for part in block.split("$ ")[1:]]


@pytest.mark.parametrize("page", [*filter(transcripts, PAGES)], ids=lambda page: page.name)
def test_commands_print_what_the_docs_show(run, page):
    shutil.copytree(ROOT / "examples", "examples")
    for command, *shown in transcripts(page):
        result = run(*shlex.split(command, comments=True)[1:])
        assert result.exit_code == ("exits with 1" in command), result.output
        assert set(shown) <= set(result.output.splitlines())


def test_following_the_readme_leaves_nothing_untracked(run):
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy(ROOT / ".gitignore", ".")
    git = need(shutil.which("git"), "git")
    subprocess.run([git, "init", "-q"], check=True)
    subprocess.run([git, "add", "."], check=True)
    for command, *_ in [["printables sheet"], *transcripts(ROOT / "README.md")]:
        run(*shlex.split(command, comments=True)[1:])
    assert Path("dots-and-boxes.pdf").exists()
    assert subprocess.check_output([git, "ls-files", "--others", "--exclude-standard"]) == b""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists()


def test_the_python_examples():
    results = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def commands(group=main, *above):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from commands(command, name)
        else:
            yield " ".join((*above, name)), command


@pytest.mark.parametrize(("name", "command"), list(commands()), ids=dict(commands()))
def test_every_option_is_documented_and_help_ends_with_examples(run, name, command):
    reference = REFERENCE.read_text("utf-8")
    usage = re.search(rf"^printables {name} .*\n(?: .*\n)*", reference, re.MULTILINE)[0]
    for group in ("CLASS", "BOARD", "TOPIC", "PAGE", "PRINT"):
        usage = usage.replace(
            group, re.search(rf"^{group}:.*\n(?: .*\n)*", reference, re.MULTILINE)[0]
        )
    options = [
        each for each in command.params if isinstance(each, click.Option) and not each.hidden
    ]
    assert all(option.opts[0] in usage for option in options)
    last = run(*name.split(), "-h").stdout.splitlines()[-1]
    assert last.strip().startswith(f"printables {name}")


def test_ci_runs_the_readmes_test_command():
    command = re.search(r".*\.venv/bin/pytest", (ROOT / "README.md").read_text("utf-8"))[0]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
