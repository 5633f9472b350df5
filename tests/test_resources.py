import shutil
import subprocess
import sys

from tests.pdf import Pdf
from tests.support import ROOT


def test_a_checkout_uses_the_templates_beside_it(tmp_path):
    for folder in ("printables", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    english = tmp_path / "templates" / "wording" / "en.toml"
    english.write_text(english.read_text("utf-8").replace("How to play", "From here"), "utf-8")
    subprocess.run([sys.executable, "-m", "printables", "sheet"], cwd=tmp_path, check=True)
    assert "From here" in Pdf(tmp_path / "dots-and-boxes.pdf").text(0)
