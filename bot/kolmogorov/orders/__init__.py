"""The GM's orders for the whole party: a halt, a march, and conditions."""
