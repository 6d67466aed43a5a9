"""Builds MAGMA's own testers and examples, unedited, against an installation of Gabbro, and runs them."""
