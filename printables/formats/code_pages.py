"""The code pages that a file which is not Unicode may be in."""

from typing import NamedTuple

from printables.formats import languages
from printables.formats.languages import Language


class CodePage(NamedTuple):
    codec: str
    title: str
    rarity: int  # The evidence, roughly in bits, that it needs to draw level with Windows-1252.
    languages: tuple[Language, ...]


USUAL = CodePage("cp1252", "Western European", 0, languages.WESTERN)

CODE_PAGES = (
    USUAL,
    CodePage("cp1250", "Central European", 3, languages.CENTRAL),
    CodePage("cp1254", "Turkish", 3, languages.TURKISH),
    CodePage("cp1257", "Baltic", 4, languages.BALTIC),
    CodePage("cp1258", "Vietnamese", 5, languages.VIETNAMESE),
    CodePage("mac-roman", "Western European, Mac", 3, languages.WESTERN),
    CodePage("cp850", "Western European, DOS", 4, languages.WESTERN),
    CodePage("cp852", "Central European, DOS", 7, languages.CENTRAL),
    CodePage("iso8859-2", "Central European, ISO", 7, languages.CENTRAL),
    CodePage("cp1251", "Cyrillic", 4, languages.CYRILLIC),
    CodePage("cp866", "Cyrillic, DOS", 8, languages.CYRILLIC),
    CodePage("koi8-r", "Cyrillic, KOI8", 8, languages.CYRILLIC),
    CodePage("cp1253", "Greek", 4, languages.GREEK),
    CodePage("cp1255", "Hebrew", 4, languages.HEBREW),
    CodePage("cp1256", "Arabic", 4, languages.ARABIC),
    CodePage("cp874", "Thai", 4, languages.THAI),
    CodePage("gbk", "Simplified Chinese", 4, languages.SIMPLIFIED_CHINESE),
    CodePage("cp950", "Traditional Chinese, Big5", 4, languages.TRADITIONAL_CHINESE),
    CodePage("cp932", "Japanese, Shift-JIS", 4, languages.JAPANESE),
    CodePage("euc-jp", "Japanese, EUC", 8, languages.JAPANESE),
    CodePage("cp949", "Korean, EUC-KR", 4, languages.KOREAN),
)
