"""Writes the headers, typed entries, Fortran bindings and API reference from interfaces/spec."""
