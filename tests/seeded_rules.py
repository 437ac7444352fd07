"""Sets of house rules drawn from all that the rules allow."""

from random import Random

from binary_matchbox.rules import HouseRules, allowed_values


def seeded_rules(count, turns):
    """With these numbers of turns. Each key takes all its values before it repeats one."""
    random, orders, found = Random(1), {}, []
    for number in range(count):
        shape = turns[number % len(turns)]
        keys = {}
        for key, values in allowed_values(shape).items():
            order = orders.setdefault((key, values), random.sample(values, len(values)))
            order.append(order.pop(0))
            keys[key] = order[-1]
        del keys[random.choice(["target", "rounds"])]
        found.append(HouseRules(**keys | {"turns": shape}))
    return found
