end-lapses = Your next move withdraws your vote.
