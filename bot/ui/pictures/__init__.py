"""Everything that is drawn with Pillow. Each picture is a pure function of a description."""
