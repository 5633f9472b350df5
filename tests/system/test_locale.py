"""Other systems' settings, with their answers stood in for."""

import subprocess
from types import SimpleNamespace

import pytest

from printables.system import locale


@pytest.fixture
def mac(monkeypatch):
    def mac(region, lang):
        def defaults(command, **_):
            assert command == ["defaults", "read", "-g", "AppleLocale"]
            return SimpleNamespace(stdout=f"{region}\n")

        monkeypatch.setattr(subprocess, "run", defaults)
        monkeypatch.setattr(locale, "sys", SimpleNamespace(platform="darwin"))
        monkeypatch.setattr(locale, "os", SimpleNamespace(environ={"LANG": lang}))

    locale._apple_locale.cache_clear()
    yield mac
    locale._apple_locale.cache_clear()


@pytest.mark.parametrize(
    ("region", "lang", "paper", "code_page"),
    [
        ("en_US", "", "letter", "cp1252"),
        ("pl_PL", "en_US.UTF-8", "a4", "cp1250"),
        ("en_US@rg=gbzzzz", "en_US.UTF-8", "a4", "cp1252"),
        ("zh-Hant_US", "", "letter", "big5hkscs"),
        ("", "es_MX.UTF-8", "letter", "cp1252"),
    ],
)
def test_a_mac_goes_by_its_region(mac, region, lang, paper, code_page):
    mac(region, lang)
    assert (locale.local_paper(), locale.local_code_page()) == (paper, code_page)


@pytest.mark.parametrize(
    ("own", "code_page"),
    [("cp1252", "cp1252"), ("cp936", "gb18030"), ("cp950", "big5hkscs"), ("cp65001", "cp1250")],
)
def test_windows_goes_by_its_code_page_unless_that_is_utf8(monkeypatch, own, code_page):
    monkeypatch.setenv("LC_ALL", "pl_PL")
    monkeypatch.setattr(locale, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(locale, "locale", SimpleNamespace(getencoding=lambda: own))
    assert locale.local_code_page() == code_page
