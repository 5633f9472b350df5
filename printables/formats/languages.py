"""How each language spells its names, as far as that tells code pages apart. Model-written.

A place is a pattern in which ``_`` is the letter itself, ``V`` a vowel and ``C`` a consonant.
"""

from typing import NamedTuple


class Language(NamedTuple):
    places: dict[str, str]  # Its letters beyond ASCII, and where they usually stand.
    typical: str = ""  # Parts of common names, whose bytes would pass for another language.
    odd: str = ""  # What its words seldom hold.
    ranked: tuple[str, ...] = ()  # For other scripts: common, middling and rare letters.
    everyday: tuple[tuple[str, int, int], ...] = ()  # A codec, and its range of common characters.


ANY = "_"
_BY_VOWEL = "V_|_V|^_$"

WESTERN = (
    # French
    Language({
        "é": ANY, "è": "_C{1,2}e|_s$|_qu|_gu|^_v", "ê": "_(C{1,2}e|t|s$)", "ë": "[aeiou]_",
        "ï": "[aeou]_", "ç": "_[aou]", "â": "_C", "î": "_[tnlm]", "ô": "_C|_$",
        "û": "[aoe]_|[rsdf]_[lrn]",
        "à": "^_$|[lj]_$", "ù": "o_$", "œ": "_[ui]|^_|_[bh]|[lz]_$", "ü": "V_", "ÿ": "[aeou]_",
    }),
    # Spanish, Galician and Basque
    Language({"áéíóúü": ANY, "ñ": "V_V|^_V"}),
    # Portuguese
    Language({
        "áéíóúü": ANY, "ã": "_[oe]|[uanmrv]_s?$", "õ": "_e", "ç": "_V", "â": "_[nm]",
        "ê": "_([nm]|s?$)", "ô": "_[nm]|_$", "à": "^_s?$",
    }),
    # Italian and Catalan
    Language({
        "àéíóúïü": "_C|_$|C_", "è": "[^iaeu]_(s?$|n[cçt]|Ci?a)|i_$", "ì": "C_$", "ù": "C_$",
        "ò": "[^aeu]_$|C_Ci?[ac]|^_s", "ç": "_[aou]|[nr]_$",
    }),
    # German, Swedish and Finnish
    Language({"äöüé": ANY, "ß": "V_", "å": "(^|C)_(C|$)"}),
    # Danish and Norwegian
    Language({
        "æ": "(^|C)_(C|$)", "ø": "(^|C)_(C|$|[yie]($|[^kc]))", "å": "(^|C)_(C|$)", "éüöä": ANY,
    }),
    # Icelandic and Faroese
    Language({
        "áéíóúö": ANY, "æ": "(^|C)_", "ø": "(^|C)_C", "ð": "(V|[rfg])_",
        "þ": "^_(V|[rjv])|_[óö]r|_rú|_jó|^a_en",
        "ý": "n_(j|$)|[tdmb]_r|^_(r|mi)|l_ð|(ll|dd|ss|rr|b|re)_$|g_m",
    }, typical="aðal|..ður|[td]ýr|gým|aþe"),
    # Irish, and Scottish Gaelic
    Language({"áéíóú": ANY}),
    Language({"àòù": "(^|C)_(i|C)", "è": "_i", "ì": "(^|[sl])_(o|[ln]e)"}),
    # Dutch, Afrikaans, Albanian and Welsh
    Language({"éèöü": "_$|V_", "ë": "V_|C_[rnmzl]|(sh|nj|ir|nt)_$", "ï": "V_", "ç": ANY}),
    Language({"âôêîû": "[iw]_n|^[ml]l?_[nr]$"}),
    # Estonian
    Language({"äöü": ANY, "õ": "(^|^[^gy]|^[kp]r)_([^rz]|r[^i])", "šž": _BY_VOWEL}),
)  # fmt: skip

CENTRAL = (
    # Czech and Slovak
    Language({
        "áéíóúäô": ANY, "ý": "C_$|[sbvmr]_C", "čšž": f"{_BY_VOWEL}|^_[tmkpdlv]|r_",
        "ř": _BY_VOWEL, "ě": "[bdmnptvf]_", "ů": "C_C", "ňťďľ": "V_|_[auoá]", "ĺŕ": "C_C",
    }, typical="zdeně|něm|věr|ček|čka|řej"),
    # Polish
    Language({
        "ó": ANY, "ł": _BY_VOWEL, "ąę": "(C|i)_(C|$)", "ń": "V_(C|$)", "ć": "V_(C|$)|ś_|^_w",
        "ś": "V_(C|$)|^_C", "żź": f"{_BY_VOWEL}|^_C",
    }, typical="ę(dz|b|p|c|k|g)"),
    # Hungarian
    Language({"áéíóúöü": ANY, "őű": "(^|C)_(C|$)"}, typical="győ|szű|sző|ő$|kős|lőr"),
    # Croatian, Bosnian, Serbian and Slovene
    Language({"čšž": f"{_BY_VOWEL}|^_C|r_", "ć": "V_|^_V", "đ": "_V"}, typical="[aie][ćč]$|^đ"),
    # Romanian
    Language({"ă": "(C|i)_(C|[iu]|$)", "âî": "(^|C)_C", "şţ": f"{_BY_VOWEL}|^_t"},
             typical="ă[^oe]"),
)  # fmt: skip

TURKISH = (
    Language(
        {
            "çöüâîû": ANY, "ş": f"{_BY_VOWEL}", "ğ": "V_",
            "ı": "(^|[aıâ])C*_(C|$)|^C+_C|C_[ozlkrnş]", "İ": ANY,
        },
        typical="[oaü]ğ[aulmdri]|[ty]uğ|^uğ|yiğ|^şe|^şa|(sl|zl|ar|c)ı$|ı[lnrzkş]",
    ),
)  # fmt: skip

BALTIC = (
    # Lithuanian
    Language(
        {"čšž": f"{_BY_VOWEL}|^_C", "ėū": "(C|i)_|^_", "ąęįų": "C_|i_|^_"},
        typical="[lnrdgk]ė$|[iyu]tė$|ūt|ūn|ėj|ūkas|ėnas|ška|žuk|čius",
    ),
    # Latvian
    Language(
        {"čšž": f"{_BY_VOWEL}|^_C|_$", "āēīū": "(^|C)_(C|$)", "ģķļņ": _BY_VOWEL},
        typical="ā(nis|rt|r[ai]|vs)|ī[gn]|iņ",
    ),
)

VIETNAMESE = (
    Language(
        {
            "àáảãạăằắẳẵặâầấẩẫậèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ":
                "^(C{1,2}|ngh)?V{0,2}_V{0,2}([cmnpt]|n[gh]|ch)?$",
            "đ": "^_V",
        },
        typical="ươ|^đ[ứặỗìà]|văn",
    ),
)  # fmt: skip

CYRILLIC = (
    Language(
        {},
        ranked=("аеинорвлс", "ктмдяйуьгпбчшіз", "хюыжцфёэщъєїґўјљњћђџѓќѕ"),
        odd="^[ьъы]|[аеиоуя][ьъы]|[бвгджзклмнпрстфхцчшщ]{4}|[аеиоуыэюя]{3}|[бвгджзклмнпрст]й",
        typical="(ов|ев|ин)а?$|ко$|ич$",
    ),
)
GREEK = (
    Language(
        {},
        ranked=("αοινρτςλη", "κεμπυσάίόδγέήωύ", "θχβφώζξψϊϋΐΰ"),
        odd="ς.|[άέήίόύώ].*[άέήίόύώ]|[βγδζθκλμνξπρστφχψ]{4}|[βγδζθκμξπτφχψ]$",
        typical="[οόηήαά]ς$|ο[υύ]$",
    ),
)
HEBREW = (
    Language(
        {},
        ranked=("יוהלראנמב", "דשןתעקחסכפגטזםצ", "ץךף"),
        odd="[ךםןףץ].|.[כמנ]$|.{10}",
    ),
)
ARABIC = (
    Language(
        {},
        ranked=("اليمرنبدح", "عسوةهفقجأكشزتصطخیک", "ىإغضثذظءئآؤپچژگںھہےٹڈڑ"),
        odd="[ةى].|.{11}",
        typical="^ال|^عبد",
    ),
)
THAI = (
    Language(
        {},
        ranked=("านรัิวสมก์", "ยงทพชดลุีอเตธภณศจปบคะแ่้ญ", "หขฐโไใูษำ็ึืฒถฎฏผฟซฉฤฑฬฝฆฌฮ๊๋"),
        odd="^[ะ-ฺ็-์]|[เ-ไ]($|[ะ-์])|[ะ-ู][ัิ-ู]",
    ),
)

SIMPLIFIED_CHINESE = (
    Language(
        {},
        ranked=(
            "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余于杜叶程"
            "魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金孟方白姓名班级学号小子文明华伟芳娜敏静丽强磊军洋勇"
            "艳杰娟涛超秀英霞平刚雨欣怡梓涵浩然宇轩佳思俊博一嘉婷雪晓志国建海玉梅红天晨",
        ),
        everyday=(("gb2312", 0xB0A1, 0xD7F9),),
    ),
)
TRADITIONAL_CHINESE = (
    Language(
        {},
        ranked=(
            "陳林黃張李王吳劉蔡楊許鄭謝郭洪曾邱廖賴周徐蘇葉莊呂江何蕭羅高潘簡朱鍾彭游詹胡施沈余趙盧梁"
            "姓名班級學號座小子文明華偉志家俊傑宏建豪雅婷怡君淑芬美玲惠佳欣宜冠宇承恩柏翰詩涵庭",
        ),
        everyday=(("big5", 0xA440, 0xC67E),),
    ),
)
JAPANESE = (
    Language(
        {},
        ranked=(
            "佐藤鈴木高橋田中伊渡辺山本村小林加吉松井上清水森池川石前岡野原島崎谷口大氏名組番号"
            "太郎一子美花翔健結衣愛菜陽真直樹裕也香奈介斗",
        ),
        everyday=(("shift_jis", 0x8158, 0x815B), ("shift_jis", 0x829F, 0x8396),
                  ("shift_jis", 0x889F, 0x9872)),
    ),
)  # fmt: skip
KOREAN = (
    Language(
        {},
        ranked=(
            "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구름반번호"
            "민준지현수영진은예도연아희재원경미혜동훈상철숙순자승시채윤태빈환석선",
        ),
        everyday=(("euc_kr", 0xB0A1, 0xC8FE),),
    ),
)

# Signs that names and notes hold in any language, and where. Here capitals count.
SIGNS = {
    "’´‘": "^[A-Za-z]?_|_([A-ZÀ-Þ]|s?$)|[aeiou]_|ll_|qu_|n_t$",
    "–—…•\xad": "^_|_($|[^a-zß-ÿ])",
    "\xa0": "^_|_($|[^a-zß-ÿ]|(v[ao]n|d[aeiou][rnsl]?|l[ae]|and|et|y)\\b)",
    "“„«¿¡‹‚": "(^|\\W)_",
    "”“»›®™": "_($|\\W)",
    "ºª°": "^([A-Za-z]|Sr|Pro[f])?_[A-Z]?$",
    "·": "l_l|L_L|^_|_$",
    "・、。（），\u3000،": ANY,
}
