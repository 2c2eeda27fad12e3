"""The stage and the phones."""
