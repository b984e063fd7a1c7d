"""Fine-tunes the Writer: a pretrained T5, cut down to fit a download."""
