"""The exact packages that the app carries. Pyodide and its wheels must move together."""

from typing import NamedTuple

PYTHON = "3.14"
BROWSER = "pyemscripten_2026_0_wasm32"


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str
    module: str = ""  # What Python imports from it.
    platform: str = BROWSER
    python: str = PYTHON
    second_module: str = ""  # It gets a part of its own, as either may be imported first.


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
# The screens' view library, from npm, with the scripts of each package in the order of loading.
VIEW = {
    Pin("preact", "10.29.8", "b18cb0a457f3d43c7bb30391a74ade7d13e03bc6e77915e061c70c0fe1123299"): (
        "dist/preact.umd.js",
        "hooks/dist/hooks.umd.js",
    ),
    Pin("htm", "3.1.1", "2425b9bee11409177bcabc7f32e319926fc6690c1701c0b257c88bdff2d5ba90"): (
        "dist/htm.umd.js",
    ),
}
WHEELS = (
    Pin(
        "attrs",
        "26.1.0",
        "c647aa4a12dfbad9333ca4e71fe62ddc36f4e63b2d260a37a8b83d2f043ac309",
        "attrs",
        second_module="attr",
    ),
    Pin(
        "cattrs",
        "26.2.1",
        "a12aaa3453dc8f633a815293179f08b7421ed18d2575c459c3c736f840beac24",
        "cattrs",
    ),
    Pin(
        "chardet",
        "7.7.0",
        "11cf9b719ea3675a2a7d8a3071bbe4d7ea24b26bfe39a51588d515ddd05cacad",
        "chardet",
    ),
    Pin(
        "et-xmlfile",
        "2.0.0",
        "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
        "et_xmlfile",
    ),
    Pin(
        "numpy",
        "2.6.0",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
        "numpy",
    ),
    Pin(
        "openpyxl",
        "3.1.5",
        "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
        "openpyxl",
    ),
    Pin(
        "pymupdf-fonts",
        "1.0.5",
        "8e4bb70a4a8f6bb895ef8f3b77b98f6c43e2f39c31cfdec5fd21c3d512c38b25",
        "pymupdf_fonts",
    ),
    Pin(
        "pypdfium2",
        "5.16.1",
        "6ab3e96d6b0607ac50c10a02a28bdd1ed40480fc94c14077aa08b1a6300597aa",
        "pypdfium2",
    ),
    # It has no wheel for browsers. Only its plain Python is used, so any one wheel will do.
    Pin(
        "python-bidi",
        "0.6.12",
        "cc83590828d48a727923711a1b4e539f40247cae02d7b6fb6d8e22ef532685e5",
        "bidi",
        "win_amd64",
        "3.12",
    ),
    Pin(
        "reportlab",
        "5.2.0",
        "f4a845887546f3df3fe67b5efc48742daa3bf5540a756921e1e3253f0cd70629",
        "reportlab",
    ),
    Pin(
        "rustworkx",
        "0.18.1",
        "67dcdfcc3dfc8262f7627d2b3ae85ac74de1b1dcababf637a1116444c4adb621",
        "rustworkx",
    ),
    Pin(
        "typing-extensions",
        "4.16.0",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
        "typing_extensions",
    ),
    Pin(
        "uharfbuzz",
        "0.57.0",
        "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541",
        "uharfbuzz",
    ),
    Pin(
        "wcwidth",
        "0.9.6",
        "a1e564ff7fc57c735e8d798048c2be7ccad6f6e8caa5e2e44979ec56b98aa85c",
        "wcwidth",
    ),
    Pin(
        "xlfmt",
        "0.1.0",
        "715bde38c46abf527f9f70b089a91454f869654d990f75d5de4568a1ed4df03d",
        "xlfmt",
    ),
    Pin(
        "xlrd", "2.0.2", "ea762c3d29f4cca48d82df517b6d89fbce4db3107f9d78713e48cd321d5c9aa9", "xlrd"
    ),
)
