"""What calls cost: their recorded usage, times a dated table of prices."""

from offhook.billing.cost import Cost, cost_of, cost_of_model, total
from offhook.billing.estimates import estimate

__all__ = ["Cost", "cost_of", "cost_of_model", "estimate", "total"]
