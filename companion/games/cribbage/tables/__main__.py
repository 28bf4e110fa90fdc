"""Make every shipped table again: `make tables`. Each is made from the one before it."""

from companion.games.cribbage.tables import chances, cribs, deals

for maker in (cribs, deals, chances):
    print(maker.__name__, flush=True)
    maker.write()
