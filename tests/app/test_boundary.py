from tests.app.boundary import PATH, declarations


def test_the_screens_types_are_those_of_the_python():
    assert PATH.read_text("utf-8") == declarations(), "Run python -m tests.app.boundary"
