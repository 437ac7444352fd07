from binary_matchbox.offline import vendor
from binary_matchbox.offline.contents import game_files


def test_the_game_has_the_third_party_files_and_nothing_that_only_a_server_or_tsc_needs():
    files = game_files()
    assert {name: files[f"vendor/{name}"] for name in vendor.files()} == vendor.files()
    assert not {"art/preview.png", "vendor/preact.d.ts"} & files.keys()
