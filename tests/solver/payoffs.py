"""Payoffs other than the margin."""


def winning_by(lead):
    """It is the same game in both seats only if the lead is 0."""
    return lambda own, rival: (own - rival > lead) + (own - rival == lead) / 2


def cubed(own, rival):
    """It rises with the row, is the same in both seats, and goes far beyond any margin."""
    return (own - rival) ** 3


def erratic(own, rival):
    """It differs between the seats, and a higher row can be worse."""
    return (7 * own + 3 * rival * rival + own * rival) % 11
