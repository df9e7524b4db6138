"""A measurement beside its target."""

from math import ceil, inf
from typing import NamedTuple


class Figure(NamedTuple):
    """With neither bound it is only reported. An aim is an upper bound that fails nothing."""

    label: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    aim: float | None = None

    @property
    def is_missed(self):
        too_high = self.at_most is not None and not self.value <= self.at_most
        return too_high or (self.at_least is not None and not self.value >= self.at_least)

    def __str__(self):
        bounds = (("≤", self.at_most), ("≥", self.at_least))
        required = " ".join(f"{sign} {bound:,g}" for sign, bound in bounds if bound is not None)
        aim = "" if self.aim is None else f"aim {self.aim:g}" + ", met" * (self.value <= self.aim)
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        line = f"  {self.label:66} {value:>10} {self.unit:5} {required:9} {aim:13}"
        return (line + " MISSED" * self.is_missed).rstrip()


def percentile(values, percent):
    """By nearest rank. With nothing measured, no upper bound is met."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1] if values else inf


def milliseconds(label, seconds, percent, at_most=None, aim=None):
    return Figure(label, percentile(seconds, percent) * 1000, "ms", at_most, aim=aim)
