import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printables import PrintablesError
from tests.fuzz import SAMPLES
from tests.support import case_of

PIECES = st.binary(max_size=6) | st.sampled_from(
    [*(bytes([c]) for c in b'\n,;:"#{}[] 0'), "İ²".encode()]
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), PIECES), max_size=6)


@pytest.mark.parametrize("parser", SAMPLES)
@pytest.mark.parametrize("examples", [80, case_of(400, usual=False)])
def test_any_bytes_give_a_result_or_our_own_error(parser, examples):
    @settings(max_examples=examples)
    @given(data=st.data())
    def check(data):
        content = data.draw(st.sampled_from(SAMPLES[parser]) | st.binary(max_size=40))
        for where, length, piece in data.draw(EDITS):
            start = int(where * len(content))
            content = content[:start] + piece + content[start + length :]
        try:
            assert parser(content) is not None
        except PrintablesError as error:
            assert str(error).endswith((".", "?"))

    check()
