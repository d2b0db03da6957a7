//! What grading tells students and instructors.
