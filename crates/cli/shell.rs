//! Quoting for the commands that lifeteach suggests.

/// `word` as one argument of this platform's shell.
pub fn shell_quoted(word: &str) -> String {
    if cfg!(windows) { for_windows(word) } else { for_posix(word) }
}

fn for_posix(word: &str) -> String {
    if is_plain(word, "-_./:,+@") {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// Double quotes serve both cmd and PowerShell, and cmd knows no others. But within them
/// PowerShell expands `$` and `` ` ``, and cmd expands `%`. A word with one of those, or with a
/// double quote, gets PowerShell's single quotes, since that is the shell that Windows opens.
fn for_windows(word: &str) -> String {
    if is_plain(word, r"-_./:+\") {
        word.to_owned()
    } else if word.contains(['$', '`', '%', '"']) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        // Backslashes before the closing quote would escape it unless they are doubled.
        let backslashes = &word[word.trim_end_matches('\\').len()..];
        format!("\"{word}{backslashes}\"")
    }
}

fn is_plain(word: &str, harmless: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || harmless.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        for (word, posix, windows) in [
            ("out.txt", "out.txt", "out.txt"),
            (r"lab\out.txt", r"'lab\out.txt'", r"lab\out.txt"),
            ("Ann's out.txt", r"'Ann'\''s out.txt'", r#""Ann's out.txt""#),
            (r"my lab\", r"'my lab\'", r#""my lab\\""#),
            ("$5", "'$5'", "'$5'"),
            ("", "''", r#""""#),
        ] {
            assert_eq!((&*for_posix(word), &*for_windows(word)), (posix, windows));
        }
    }
}
