"""Articles from the network: feeds, pasted links and GDELT searches."""
