"""How often short lists of names are read right, asked about or misread, beside two detectors."""

import random
import unicodedata
from collections import Counter, defaultdict
from contextlib import suppress

import chardet
import charset_normalizer
from faker import Faker

from printables import InputError
from printables.formats.code_pages import CODE_PAGES
from printables.formats.decoding import decode
from printables.formats.file import File
from tests.formats.name_lists import NAMES

LOCALES = {
    "cp1252": "da_DK no_NO sv_SE fi_FI is_IS fr_FR de_DE es_ES pt_PT pt_BR ga_IE it_IT nl_NL et_EE",
    "cp1250": "cs_CZ sk_SK pl_PL hu_HU hr_HR sl_SI",
    "cp1251": "ru_RU uk_UA bg_BG",
    "cp1253": "el_GR",
    "cp1254": "tr_TR",
    "cp1255": "he_IL",
    "cp1256": "ar_SA",
    "cp1257": "lt_LT lv_LV",
    "cp874": "th_TH",
    "mac-roman": "es_ES fr_FR de_DE",
    "cp850": "es_ES fr_FR de_DE",
    "gbk": "zh_CN",
    "big5": "zh_TW",
    "shift_jis": "ja_JP",
    "euc_kr": "ko_KR",
}
OUTCOMES = ("right", "asked", "wrong with a note", "wrong in silence")


def held_out():
    for codec, locales in LOCALES.items():
        for locale in locales.split():
            fake = Faker(locale)
            fake.seed_instance(2)
            names = [f"{fake.first_name()} {fake.last_name()}" for _ in range(400)]
            yield (
                (codec, locale),
                [n for n in names if n.encode(codec, "ignore").decode(codec) == n],
            )


def ours(data):
    with suppress(InputError):
        return decode(File("list", data))
    return None, ()


def normalizer(data):
    same_pages = [page.codec.replace("-", "_") for page in CODE_PAGES]
    best = charset_normalizer.from_bytes(data, cp_isolation=same_pages).best()
    return best and str(best), ()


def with_chardet(data):
    codec = chardet.detect(data)["encoding"]
    return codec and data.decode(codec, "replace"), ()


def measure(lists, sizes, readers=(ours, normalizer, with_chardet), draws=10):
    tally = defaultdict(Counter)
    for (codec, language), names in lists:
        draw = random.Random(codec + language)
        for size in sizes * draws:
            text = "\n".join(["Name", *draw.sample(names, size), ""])
            for read in () if text.isascii() else readers:
                got, notes = read(text.encode(codec))
                if not got:
                    outcome = "asked"
                elif unicodedata.normalize("NFC", got) == unicodedata.normalize("NFC", text):
                    outcome = "right"
                else:
                    outcome = "wrong with a note" if notes else "wrong in silence"
                kind = "cp1252" if codec == "cp1252" else "others"
                tally[kind, size, read.__name__][outcome] += 1
    for key, counts in sorted(tally.items()):
        print(*key, {outcome: counts[outcome] for outcome in OUTCOMES})


if __name__ == "__main__":
    print("Tuned on")
    measure(NAMES.items(), [2])
    print("Held out")
    measure(held_out(), [3, 20])
