"""The state machine of people at a table, unseeded and long: `python -m benchmarks.people`."""

import argparse

from tests.tables import people_machine

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=500)
    parser.add_argument("--steps", type=int, default=60)
    asked = parser.parse_args()
    people_machine.run(asked.evenings, asked.steps, seeded=False)
    print(f"{asked.evenings} evenings of up to {asked.steps} steps: every property held.")
