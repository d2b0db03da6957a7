//! Tests of fortran.
