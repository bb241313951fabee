"""Tools to see and measure how the techniques differ."""
