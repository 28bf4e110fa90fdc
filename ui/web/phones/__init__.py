"""The pages on which a phone scores, reports or runs a night. They write by the inbox."""
