//! What to mend in the layout before handing in.
