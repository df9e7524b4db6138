"""Rules drawn from every combination that is valid."""

from engine.options import OPTIONS, changed
from engine.rules import BY_SIDES, CLASSIC, SINGLE_ROUND, Rules


def random_rules(rng, share=1):
    """Each option is drawn with this chance, and is otherwise Classic's.

    Options are set in a random order, and a value that conflicts with the earlier ones is dropped.
    """
    choices = OPTIONS | {
        "teams": (False, False, False, True),  # or half of all tables would seat four
        "target": (BY_SIDES, SINGLE_ROUND, 25, 100, 1000),
    }
    rules = CLASSIC
    names = rng.sample(list(choices), len(choices))
    if rng.random() < 0.5:  # Countdown conflicts with so much that it must often come first
        names.sort(key=lambda name: name != "scoring")
    for name in names:
        if rng.random() < share:
            result = changed(rules, {name: rng.choice(choices[name])})
            rules = result if isinstance(result, Rules) else rules
    return rules
