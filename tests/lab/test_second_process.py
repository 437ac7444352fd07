import os
from functools import partial

import pytest

from binary_matchbox.lab.second_process import sharing


def test_every_job_is_done_once_and_the_caller_takes_those_that_are_left():
    jobs, done = dict.fromkeys("abcdef", os.getpid), []
    with sharing(jobs, done.append) as finish:
        results = finish()  # long before the second process has started up
    assert [*results] == sorted(done) == [*jobs]
    assert results["f"] == os.getpid()


def test_a_jobs_failure_reaches_the_caller():
    jobs = {"bad": partial(int, "x"), "good": os.getpid}
    with pytest.raises(ValueError, match="'x'"), sharing(jobs, print) as finish:
        finish()
