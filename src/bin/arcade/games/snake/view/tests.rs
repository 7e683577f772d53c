//! Tests of how a board looks.
