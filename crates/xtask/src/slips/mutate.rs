//! The usual operators of mutation testing, and beginners' typos, applied to source text.

use std::collections::BTreeSet;

use super::program::{Language, Program};
use super::tokens::{Tokens, is_word};

/// Operators that take one another's place. A language's compiler refuses those of the others.
const ALIKE_OPERATORS: [&[&str]; 7] = [
    &["+", "-"],
    &["+=", "-="],
    &["++", "--"],
    &["&&", "||"],
    &["and", "or"],
    &[".and.", ".or."],
    &["%", "/"],
];
const CONNECTIVES: [&str; 6] = ["&&", "||", "and", "or", ".and.", ".or."];
const ONE_INDENT: &str = "    ";

/// One slip: new code for a line, or for two that change places.
#[derive(Clone)]
pub struct Mutation {
    pub lines: Vec<(usize, String)>,
    pub parts: BTreeSet<String>,
    pub description: String,
}

pub fn apply(program: &Program, mutations: &[&Mutation]) -> String {
    let mut program = program.clone();
    for (index, code) in mutations.iter().flat_map(|mutation| &mutation.lines) {
        program.lines[*index].code.clone_from(code);
    }
    program.text()
}

/// Every mutation of the program's labelled lines. Many will not compile.
pub fn all(program: &Program) -> Vec<Mutation> {
    let mut mutations = Vec::new();
    for (index, line) in program.lines.iter().enumerate().filter(|(_, line)| !line.parts.is_empty())
    {
        let (indent, code) = split_indent(&line.code);
        let mut change = |new: String, more_parts: &[&str], how: &str| {
            let parts = line.parts.iter().map(String::as_str).chain(more_parts.iter().copied());
            mutations.push(Mutation {
                description: format!("{code}  {how}  {}", new.trim()),
                parts: parts.map(str::to_owned).collect(),
                lines: vec![(index, new)],
            });
        };
        let tokens = Tokens::new(&line.code);
        let edits: BTreeSet<_> =
            (0..tokens.len()).flat_map(|at| edits(program, &tokens, at)).collect();
        for new in edits {
            change(new, &[], "becomes");
        }
        if program.language == Language::Python {
            change(format!("{indent}pass"), &[], "becomes");
            // Another indent puts the line in another loop or test.
            change(format!("{ONE_INDENT}{}", line.code), &["loops"], "is indented more:");
            if let Some(outdented) = line.code.strip_prefix(ONE_INDENT) {
                change(outdented.to_owned(), &["loops"], "is indented less:");
            }
        } else {
            change(String::new(), &[], "is left out");
        }
        if let Some(next) = program.lines.get(index + 1).filter(|next| !next.parts.is_empty()) {
            let (next_indent, next_code) = split_indent(&next.code);
            mutations.push(Mutation {
                lines: vec![
                    (index, format!("{indent}{next_code}")),
                    (index + 1, format!("{next_indent}{code}")),
                ],
                parts: line.parts.iter().chain(&next.parts).cloned().collect(),
                description: format!("{code}  changes places with  {next_code}"),
            });
        }
    }
    mutations
}

fn split_indent(code: &str) -> (&str, &str) {
    code.split_at(code.len() - code.trim_start().len())
}

/// The lines that an edit beginning at one token makes.
fn edits(program: &Program, tokens: &Tokens, at: usize) -> Vec<String> {
    let token = tokens.get(at);
    let mut lines: Vec<String> = substitutes(program, tokens, at)
        .iter()
        .filter(|other| *other != token)
        .map(|other| tokens.replaced(at..at + 1, other))
        .collect();
    let follows_operand =
        at > 0 && tokens.get(at - 1).ends_with(|last| is_word(last) || last == ')' || last == ']');
    if matches!(token, "+" | "-" | "%") {
        let end = if follows_operand { tokens.end_of_operand(at + 1) } else { at + 1 };
        lines.push(tokens.replaced(at..end, ""));
    }
    if CONNECTIVES.contains(&token) {
        let end = tokens.find_outside_brackets(at + 1, &[&CONNECTIVES[..], &[":", ";"]].concat());
        lines.push(tokens.replaced(at..end, ""));
    }
    lines.extend(exchanged_subscripts(tokens, at));
    lines
}

/// What may be typed in the place of one token.
fn substitutes(program: &Program, tokens: &Tokens, at: usize) -> Vec<String> {
    let token = tokens.get(at);
    let unequal = if program.language == Language::Fortran { "/=" } else { "!=" };
    let comparisons = ["==", unequal, "<", "<=", ">", ">="];
    let mut others: Vec<&str> = Vec::new();
    for group in ALIKE_OPERATORS.into_iter().chain([&comparisons[..]]) {
        others.extend(group.iter().filter(|_| group.contains(&token)));
    }
    for group in program.alike.iter().filter(|group| group.iter().any(|word| word == token)) {
        others.extend(group.iter().map(String::as_str));
    }
    // The first group of alike words is the pair of subscripts, which look like the digit 1.
    let subscripts = &program.alike[0];
    match token {
        "==" if program.language == Language::C => others.push("="),
        "=" if program.language != Language::Fortran => others.extend(["==", "+="]),
        "+=" => others.extend(["=", "=+"]),
        "not" | ".not." | "!" => others.push(""),
        "elif" => others.push("if"),
        "else" if program.language == Language::C && tokens.get(at + 1) == "if" => others.push(""),
        "1" if at > 0 && matches!(tokens.get(at - 1), "+" | "-") => others.push(&subscripts[0]),
        _ if subscripts.iter().any(|name| name == token) => others.push("1"),
        _ => {}
    }
    let mut others: Vec<String> = others.into_iter().map(str::to_owned).collect();
    if let Ok(number) = token.parse::<u32>() {
        others.extend([number + 1, number.saturating_sub(1)].map(|other| other.to_string()));
    }
    others
}

/// `a(j,i)` for `a(i,j)`, and `a[j][i]` for `a[i][j]`, where the bracket at `open` begins them.
fn exchanged_subscripts(tokens: &Tokens, open: usize) -> Option<String> {
    let (between, stops): (&[&str], &[&str]) = match tokens.get(open) {
        "(" => (&[","], &[","]),
        "[" => (&["]", "["], &[]),
        _ => return None,
    };
    let first = open + 1..tokens.find_outside_brackets(open + 1, stops);
    let second_start = first.end + between.len();
    let second = second_start..tokens.find_outside_brackets(second_start, stops);
    let is_pair =
        (first.end..second_start).map(|index| tokens.get(index)).eq(between.iter().copied())
            && !first.is_empty()
            && !second.is_empty();
    is_pair.then(|| {
        let exchanged = [tokens.text(second.clone()), tokens.text(first.clone())];
        tokens.replaced(first.start..second.end, &exchanged.join(&between.concat()))
    })
}
