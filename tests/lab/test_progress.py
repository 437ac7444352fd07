from concurrent.futures import Future

from binary_matchbox.lab.progress import ProgressMeter


def test_parts_add_up_in_whatever_order_they_finish():
    told = []
    meter = ProgressMeter(10, told.append)
    future, solving = meter.awaiting(Future(), 5), meter.part(4)
    solving(0.5)
    future.set_result(None)
    solving(1)
    assert meter("result") == "result"
    assert told == [0.2, 0.7, 0.9, 1]
