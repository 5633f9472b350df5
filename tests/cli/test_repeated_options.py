"""No option drops a value when it is repeated."""

import json

import click
import pytest

from printables.cli import main


def commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def test_every_option_of_every_command_keeps_all_its_values_or_is_refused(run, tmp_path):
    refused = set()
    for path, command in commands(main):
        for option in command.params:
            if isinstance(option, click.Option) and not (option.is_flag or option.multiple):
                one, other = ([flag, *"1" * option.nargs] for flag in (option.opts * 2)[:2])
                result = run(*path, *one, *other)
                assert result.exit_code == 2, (path, option)
                assert f"{option.opts[-1]} is given more than once" in result.stderr
                refused.add(" ".join((*path, option.opts[-1])))
    assert {"practice --seed", "booklet --pages", "tournament next --output"} <= refused
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "args", [["--json", "--json", "--claim=5-4"], ["--claim", "5-4", "--size", "3"]]
)
def test_a_flag_has_no_value_to_drop(run, args):
    assert run("score", *args).exit_code == 0


def test_a_value_that_looks_like_its_option_is_no_repeat(run):
    assert run("sheet", "--size", "1", "--title", "--title").exit_code == 0


def test_lists_add_up(run, tmp_path):
    (tmp_path / "a.txt").write_text("cat\ndog\n")
    (tmp_path / "b.txt").write_text("dog\nhen\n")
    lists = "--words a.txt --words b.txt --times 2 --times 3 --divide 4 --divide 5 --up-to 1"
    [board] = json.loads(run("practice", *lists.split(), "--json").stdout)["boards"]
    texts = {box["text"] for box in board["boxes"]}
    assert texts == {"cat", "dog", "hen", "1 × 2", "1 × 3", "4 ÷ 4", "5 ÷ 5"}


def test_two_lists_may_not_answer_a_question_differently(run, tmp_path):
    (tmp_path / "a.txt").write_text("Question,Answer\ncat,chat\ndog,chien\n")
    (tmp_path / "b.txt").write_text("Question,Answer\ncat,Katze\nhen,Huhn\n")
    result = run("practice", "--words", "a.txt", "--words", "b.txt")
    assert result.exit_code == 2 and all(each in result.stderr for each in ("a.txt", "Katze"))
