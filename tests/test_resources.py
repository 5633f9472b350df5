import shutil
import subprocess
import sys
import tomllib

from tests.pdf import Pdf
from tests.support import ROOT


def test_a_checkout_uses_the_templates_beside_it(tmp_path):
    for folder in ("printables", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    english = tmp_path / "templates" / "wording" / "en.toml"
    english.write_text(english.read_text("utf-8").replace("How to play", "From here"), "utf-8")
    subprocess.run([sys.executable, "-m", "printables", "sheet"], cwd=tmp_path, check=True)
    assert "From here" in Pdf(tmp_path / "dots-and-boxes.pdf").text(0)


def test_the_wheel_lists_every_package():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    folders = [path.parent for path in ROOT.glob("printables/**/__init__.py")]
    needed = {".".join(folder.relative_to(ROOT).parts) for folder in folders}
    needed |= {f"printables.templates.{path.parent.name}" for path in ROOT.glob("templates/*/*.*")}
    assert needed <= set(settings["packages"])
