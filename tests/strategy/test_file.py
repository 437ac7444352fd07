import zlib

import pytest

from binary_matchbox import STANDARD, HouseRules
from binary_matchbox.strategy import Strategy, StrategyError, shipped
from binary_matchbox.strategy.file import ONE, decode, encode
from binary_matchbox.strategy.library import SHIPPED_FILES

DATA = SHIPPED_FILES[STANDARD].read_bytes()
HEADER, _, BODY = DATA.partition(b"\n")


def test_the_shipped_file_is_small_and_fits_any_target_but_no_other_rules():
    assert len(DATA) < 250_000
    assert shipped().fits(HouseRules(target=300))
    assert not shipped().fits(HouseRules(burns=False))
    assert not shipped().fits(HouseRules(scoring="winner"))


@pytest.mark.parametrize("column", ["beliefs", "detour_shares"])
def test_odds_above_one_are_refused(column):
    rules, columns, _ = decode(DATA)
    spoilt = columns._replace(**{column: [ONE + 1, *getattr(columns, column)[1:]]})
    with pytest.raises(StrategyError, match="damaged"):
        Strategy(encode(rules, spoilt))


def test_a_column_of_the_wrong_length_is_refused():
    rules, columns, _ = decode(DATA)
    with pytest.raises(StrategyError, match="damaged"):
        Strategy(encode(rules, columns._replace(open_sums=[])))


def test_a_written_file_reads_back_equal():
    rules, columns, checksum = decode(DATA)
    assert decode(encode(rules, columns)) == (rules, columns, checksum)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        pytest.param(b"", "damaged", id="empty"),
        pytest.param(b"[1]\n", "damaged", id="other JSON"),
        pytest.param(b"[" * 100_000, "damaged", id="endless JSON"),
        pytest.param(DATA[:-9], "damaged", id="cut short"),
        pytest.param(DATA[:9000] + b"\0" + DATA[9001:], "damaged", id="one byte"),
        pytest.param(DATA.replace(b"\n", b"\r\n"), "damaged", id="line ends converted"),
        pytest.param(DATA.replace(b"burns=yes", b"burns=no"), "damaged", id="other rules"),
        pytest.param(
            HEADER + b"\n" + zlib.compress(zlib.decompress(BODY)[::-1]), "damaged", id="other body"
        ),
        pytest.param(DATA.replace(b'"format": 1', b'"format": 2'), "other_format", id="newer"),
    ],
)
def test_a_damaged_file_is_refused(data, code):
    with pytest.raises(StrategyError) as refusal:
        Strategy(data)
    assert refusal.value.code == f"strategy.{code}"
