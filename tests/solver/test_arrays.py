from binary_matchbox.solver.arrays import cache_folder


def test_compiled_code_is_kept_until_any_file_changes(tmp_path):
    (tmp_path / "hull.py").write_text("GRID = 1")
    first = cache_folder(tmp_path)
    assert first.is_dir()
    assert cache_folder(tmp_path) == first
    (tmp_path / "hull.py").write_text("GRID = 2")
    assert cache_folder(tmp_path) != first


def test_nothing_is_kept_where_nothing_can_be_written(tmp_path):
    (tmp_path / "__pycache__").write_text("a file, in the folder's way")
    assert cache_folder(tmp_path) is None
