//! Why a file was not graded, or a row not filled. Each follows a name and a colon.

/// Why a file is no one's output.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant is")]
pub enum Unused {
    #[error("{0}")]
    NotOpened(String),
    #[error("Blackboard's receipt")]
    Receipt,
    #[error("Gradescope's list of students")]
    Roster,
    #[error("from an earlier attempt")]
    EarlierAttempt,
    #[error("replaced by the work in {0}")]
    Replaced(String),
    #[error("part of the program")]
    Program,
    #[error("one of the assignment's input files")]
    Input,
    #[error("holds no boards that could be read")]
    NoBoards,
    #[error("holds no boards, and is in no student's name")]
    Nobodys,
    #[error("holds the same boards")]
    SameBoards,
    #[error("holds boards, but is named like a handout")]
    Handout,
    #[error("begins from another start")]
    OtherStart,
    #[error("holds boards, but matches no case")]
    NoCase,
    #[error("holds other boards")]
    OtherBoards,
}

/// Why a gradebook's row is left as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant is")]
pub enum Unfilled {
    #[error("excused")]
    Excused,
    #[error("locked")]
    Locked,
    #[error("keeps its earlier score")]
    Kept,
    #[error("no output could be read, so it needs a look")]
    NoScore,
    #[error("no submission matches it")]
    NoSubmission,
    #[error("its name or id fits more than one student")]
    Ambiguous,
    #[error(
        "the submission with its id has another name. Moodle gives teams ids of their own, so that \
         may be a team's"
    )]
    IdOfAnother,
    #[error(
        "its team is Moodle's default group, for those in no group, whose submission has no id and \
         matches nobody. Enter its score with --adjustments"
    )]
    DefaultGroup,
    #[error(
        "no submission is in this name. Canvas's zip holds one member's copy for each group, so \
         give a teammate's score with --adjustments"
    )]
    MayBeInGroup,
    #[error(
        "the download is anonymous, and Canvas takes no grades for unposted anonymous work. Enter \
         the scores in SpeedGrader, or post the grades and download again"
    )]
    Anonymous,
}
