"""The league's results, and the standings that are worked out from them."""
