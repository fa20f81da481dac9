"""Computer players and the coach. A decision is made from one seat's view, and nothing else."""
