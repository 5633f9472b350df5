"""What scan costs: python -m tests.benchmarks.scan [PICTURES]...

Each pile is links to a few simulated 12-megapixel photos. CPU includes every process, and memory
is that of the largest one.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from printables.system.cores import cores
from tests.benchmarks.timing import PRINTABLES, measure

NAMES = "Ann Wu\nBen Fox\nCy Jo\nDi Po\n"


def make_photos(folder):
    from tests.photos.simulator import shoot

    pdf = folder / "class.pdf"
    command = [*PRINTABLES, "batch", "-", "--scannable", "-o", pdf, "--json"]
    done = subprocess.run(command, input=NAMES, capture_output=True, text=True, check=True)
    for seed, game in enumerate(json.loads(done.stdout)["games"]):
        grey = Image.fromarray(shoot(pdf.read_bytes(), game, seed=seed).grey)
        large = np.asarray(grey.resize((3024, 4032) if grey.height > grey.width else (4032, 3024)))
        # A sensor's grain, which is most of what a JPEG costs to decode.
        grain = np.random.default_rng(seed).integers(-6, 7, (*large.shape, 3), np.int16)
        colour = (large[..., None] + grain).clip(0, 255).astype(np.uint8)
        Image.fromarray(colour).save(folder / f"{seed}.jpg", quality=92)


def main(sizes):
    with TemporaryDirectory() as name:
        folder = Path(name)
        # In another process, as a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, "-m", __spec__.name, "--make", folder], check=True)
        photos = sorted(folder.glob("*.jpg"))
        print(f"{cores()} cores, photos of {photos[0].stat().st_size / 1e6:.1f} MB")
        for size in sizes:
            (pile := folder / f"pile-{size}").mkdir()
            for n in range(max(size, len(photos))):
                (pile / f"{n}.jpg").hardlink_to(photos[n % len(photos)])
            results = "--for", folder / "class-results.csv", "-o", folder / f"{size}.csv"
            cost = measure([*PRINTABLES, "scan", pile, *results])
            each, busy = cost.cpu / max(size, len(photos)), cost.cpu / cost.wall
            print(f"{size:>5} pictures {cost}  {each:.2f} s CPU each, {busy:.1f} cores busy")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--make"]:
        make_photos(Path(sys.argv[2]))
    else:
        main([int(each) for each in sys.argv[1:]] or [100, 1000])
