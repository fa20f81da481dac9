"""Oh Hell: bid the exact number of tricks that you will take."""
