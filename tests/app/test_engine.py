"""The worker and its queue, in a page that is opened from disk."""

from pathlib import Path

import pytest

from printables.system.runtime_pins import VIEW, WHEELS
from tests.app.hosting import call, given, probed_app, served, watched
from tests.support import ROOT, ROSTERS

pytestmark = pytest.mark.app
EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="module")
def url(app_file, tmp_path_factory):
    return probed_app(tmp_path_factory.mktemp("probed") / "app.html")


@pytest.fixture(scope="module")
def engine(browser, url):
    with watched(browser, url) as page:
        yield page


def test_the_one_file_says_nothing_of_working_offline(engine):
    assert "About" in (footer := engine.inner_text("footer")) and "line" not in footer


def test_values_cross_both_ways(engine):
    assert engine.evaluate("""async () => {
        const big = Uint8Array.from({ length: 30e6 }, (_, at) => at % 251);
        const sent = { none: null, text: "李\\u0000\\ud800", deep: [{ big }, big.subarray(5, 8)] };
        const { data } = await $engine.call("probe.echo", sent);
        const back = data.deep[0].big;
        const same = back.length === 30e6 && big.every((byte, at) => byte === back[at]);
        const kinds = { a: null, b: new Uint8Array(), c: 1, d: [] };
        const types = await $engine.call("probe.types", kinds);
        return [data.none, data.text === sent.text, same, [...data.deep[1]], types.data];
    }""") == [
        None,
        True,
        True,
        [5, 6, 7],
        {"a": "NoneType", "b": "bytes", "c": "int", "d": "list"},
    ]


def test_only_a_cancelled_call_that_runs_on_restarts_python(engine):
    quick, endless = engine.evaluate("""async () => {
        const replace = async (name, mark) => {
            const work = new AbortController();
            const { signal } = work;
            const steps = [];
            const onProgress = ({ label }) => label !== "Starting" && work.abort();
            const ends = await Promise.allSettled([
                $engine.call(name, { mark: "unseen" }, { signal, onProgress }),
                $engine.call("probe.count", { mark: "dropped" }, { signal }),
                $engine.call("probe.count", { mark }, { onProgress: (s) => steps.push(s.label) }),
            ]);
            return [...ends.map((each) => each.reason?.name ?? each.value.data.calls), steps];
        };
        await $engine.call("probe.echo");
        return [await replace("probe.dawdle", 1), await replace("probe.spin", 2)];
    }""")
    assert quick == ["Cancelled", "Cancelled", ["unseen", 1], ["Counting"]]
    assert endless == ["Cancelled", "Cancelled", [2], ["Starting", "Counting"]]


@pytest.mark.parametrize("fault", ["probe.fail", "probe.abort"])
def test_a_crash_ends_only_the_running_call(engine, fault):
    script = """(fault) => Promise.all([
        $engine.call(fault).catch((error) => error.name),
        $engine.call("probe.echo", { still: "here" }).then((reply) => reply.data.still),
    ])"""
    assert engine.evaluate(script, fault) == ["Crashed", "here"]


def test_every_library_gives_the_command_lines_bytes_and_numpy_waits(browser, url, run):
    def same(reply, *command):
        assert run(*command, "-o", "out.pdf").exit_code == 0
        assert Path("out.pdf").read_bytes() in reply["files"]
        for path in Path().iterdir():
            path.unlink()

    with watched(browser, url) as page:
        same(
            call(page, "probe.sheet", players=["Zoë", "Ben"]),
            "sheet",
            "--player",
            "Zoë",
            "--player=Ben",
        )
        assert not {"uharfbuzz", "chardet"} & set(call(page, "probe.loaded")["data"]["modules"])
        same(
            call(page, "probe.sheet", players=["نور", "Ben"]),
            "sheet",
            "--player",
            "نور",
            "--player=Ben",
        )
        roster, results = EXAMPLES / "class.csv", EXAMPLES / "week1-results.csv"
        reply = call(page, "probe.batch", roster=given(roster), after=[given(results)])
        same(reply, "batch", roster, "--after", results)
        workbook = ROSTERS / "teacher_register.xlsx"
        same(call(page, "probe.batch", roster=given(workbook)), "batch", workbook)
        loaded = set(call(page, "probe.loaded")["data"]["modules"])
        assert loaded >= {"rustworkx", "openpyxl"} and not loaded & {"numpy", "pypdf"}
        same(call(page, "probe.puzzles"), "puzzles", "--count", 2)
        call(page, "probe.load", modules=[pin.module for pin in WHEELS])


def test_the_notices_name_every_package(engine):
    notices = engine.evaluate("$engine.notices()")
    assert all(f"{pin.name} {pin.version}: " in notices for pin in (*VIEW, *WHEELS))
    for licence in ("Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "GNU LESSER", "Open Font"):
        assert licence in notices


def test_the_policy_stops_requests_and_strange_scripts(browser, url, tmp_path):
    (tmp_path / "here.txt").write_text("here")
    with served(tmp_path) as server, browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        attempt = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'stopped')"
        assert page.evaluate(attempt, server + "here.txt") == "stopped"
        assert context.new_page().evaluate(attempt, server + "here.txt") == "sent"
        assert not page.evaluate("""() => {
            const script = document.createElement("script");
            document.body.append(Object.assign(script, { text: "window.ran = true" }));
            return window.ran;
        }""")


def test_a_locked_pdf_whose_pages_share_their_pictures_is_read(engine):
    pdf = given(ROOT / "tests" / "photos" / "locked.pdf")
    assert call(engine, "photos.pdf_pages", pdf=pdf)["data"] == 2
    assert call(engine, "photos.pdf_page", pdf=pdf, page=2)["data"]["readings"] == []


def test_a_list_is_read_in_the_code_page_of_the_browsers_language(browser, url):
    roster = {"name": "klasa.csv", "bytes": list("Łucja Wójcik\nPaweł Zając\n".encode("cp1250"))}
    choices = {"name_columns": [], "group_by": "", "sheets": [], "typed": {}, "added": []}
    choices |= {"surname_first": False, "short_names": False}
    with watched(browser, url, locale="pl-PL") as page:
        assert "Paweł Zając" in str(call(page, "roster.read", roster=roster, **choices)["data"])
