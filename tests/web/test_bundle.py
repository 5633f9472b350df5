"""What the bundler accepts, and what it refuses."""

import re

import pytest

from printables.errors import PrintablesError
from printables.web.bundle import bundle


@pytest.fixture
def bundled(monkeypatch):
    def bundled(**modules):
        files = {f"game/{name}.js": f"{source}\n" for name, source in modules.items()}
        monkeypatch.setattr("printables.web.bundle.template", files.__getitem__)
        return bundle("main")

    return bundled


def test_each_module_follows_those_that_it_needs(bundled):
    script = bundled(
        main='import {\n  a as b,\n  C,\n} from "./other.js";\nexport async function* d() {}',
        other="export const a = [1, 2];\nexport class C {}",
    )
    assert script == (
        '"use strict";\n'
        "const $other = (() => {\nconst a = [1, 2];\nclass C {}\nreturn { a, C };\n})();\n"
        "const $main = (() => {\nconst {\n  a: b,\n  C,\n} = $other;\n"
        "async function* d() {}\nreturn { d };\n})();\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        "export let a = 1;",
        "export var a = 1;",
        "export default 1;",
        "export default function a() {}",
        "export { a };",
        'export * from "./other.js";',
        "export const { a } = b;",
        "export const a = f(1, 2), b = 2;",
        "export const a$ = 1;",
        "export function café$() {}",
        "  export const a = 1;",
        "f(); export const a = 1;",
        'import a from "./other.js";',
        'import * as a from "./other.js";',
        'import { default as a } from "./other.js";',
        'import { a } from "../other.js";',
        "import { a } from './other.js';",
        'import { a } from "./other.js"; // A reason.',
        'import "./other.js";',
        'const a = import("./other.js");',
        "const a = `at ${import.meta.url}`;",
    ],
)
def test_other_syntax_is_refused_with_its_place(bundled, line):
    message = f"templates/game/main.js, line 2: cannot bundle `{line.strip()}`"
    with pytest.raises(PrintablesError, match=re.escape(message)):
        bundled(main=f"// First.\n{line}")


@pytest.mark.parametrize(
    "code",
    [
        '/** @type {import("./other.js").A} */',
        "// Don't export this.",
        "f(\"an export\", 'an import', `export ${g({ a: `import` })} export`);",
        "f(/export [\"'`/(]/, 4 / 2);",
        "const a = { export: b.import };",
    ],
)
def test_the_same_words_in_text_are_left_alone(bundled, code):
    assert f"{code}\nconst z = 1;\n" in bundled(main=f"{code}\nexport const z = 1;")


def test_text_that_would_be_changed_is_refused(bundled):
    with pytest.raises(PrintablesError, match="line 2"):
        bundled(main="const a = `\nexport const b = 1;\n`;")


def test_a_circle_of_imports_is_refused(bundled):
    with pytest.raises(PrintablesError, match=r"main\.js > other\.js > main\.js"):
        bundled(main='import { a } from "./other.js";', other='import { b } from "./main.js";')
