"""Pages for a browser, joined from ``templates``."""
