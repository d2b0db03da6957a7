//! A class's submissions to scores and feedback, for lifeteach.
