"""What a file can hold: scenarios, lessons, records, evenings, house styles and manifests."""
