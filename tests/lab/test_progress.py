from binary_matchbox.lab.progress import ProgressMeter


def test_parts_add_up_in_whatever_order_they_finish():
    told = []
    meter = ProgressMeter(10, told.append)
    waiting, solving = meter.part(5), meter.part(4)
    solving(0.5)
    waiting(1)
    solving(1)
    assert meter("result") == "result"
    assert told == [0.2, 0.7, 0.9, 1]
