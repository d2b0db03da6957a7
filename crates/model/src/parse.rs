//! Reads a line of pseudocode. Only the text of the styles is read, never a user's.

use crate::laws::Law;
use crate::memory::UNSET;
use crate::statement::{Condition, Element, Formula, Statement, Test, Value, Variable, Verdict};
use crate::text::{ARRAYS, RELATIONS, VARIABLES};

pub fn statement(text: &str) -> Option<Statement> {
    let words: Vec<&str> = text.trim_end_matches(':').split_whitespace().collect();
    Some(match words[..] {
        ["repeat"] => Statement::Repeat,
        ["for", variable, "=", from, "to", to] => Statement::Loop {
            variable: named(variable, &VARIABLES)?,
            from: formula(from)?,
            to: formula(to)?,
            backward: false,
        },
        ["if", ..] => Statement::If(test(&words[1..])?),
        ["else", "if", ..] => Statement::ElseIf(test(&words[2..])?),
        ["else"] => Statement::Else,
        ["sum", "=", ..] => Statement::SetSum(value(&words[2..])?),
        ["add", "neighbors", "of", middle] => Statement::AddNeighbors(element(middle)?),
        ["add", term, "to", "sum"] => Statement::Add(value(&[term])?, 1),
        ["take", term, "from", "sum"] => Statement::Add(value(&[term])?, -1),
        ["add", amount, "to", target] => {
            Statement::Increase(element(target)?, amount.parse().ok()?)
        }
        [target, "=", ..] => Statement::Write(element(target)?, value(&words[2..])?),
        ["set", "the", "start", ..] => Statement::Start(1),
        ["fill", array, "with", with] => {
            Statement::Fill(named(array, &ARRAYS)?, with.parse().ok()?)
        }
        ["leave", array, "unset"] => Statement::Fill(named(array, &ARRAYS)?, UNSET),
        ["copy", from, "to", to] => Statement::Copy(named(from, &ARRAYS)?, named(to, &ARRAYS)?),
        ["swap", ..] => Statement::Swap,
        ["make", "board", "a", "name", ..] => Statement::Rebind,
        ["make", "new", "a", "fresh", .., with] => Statement::Fresh(with.parse().ok()?),
        ["print", array] => Statement::Print(named(array, &ARRAYS)?),
        ["print", "where", array, ..] => Statement::PrintNonzero(named(array, &ARRAYS)?),
        _ => return None,
    })
}

fn test(words: &[&str]) -> Option<Test> {
    let Some(joint) = words.iter().position(|word| ["and", "or"].contains(word)) else {
        return condition(words).map(Test::One);
    };
    let join = if words[joint] == "and" { Test::Both } else { Test::Either };
    Some(join(condition(&words[..joint])?, condition(&words[joint + 1..])?))
}

fn condition(words: &[&str]) -> Option<Condition> {
    Some(match *words {
        ["sum", "gives", "birth"] => Condition::Sum(Verdict::GivesBirth),
        ["sum", "keeps", "alive"] => Condition::Sum(Verdict::KeepsAlive),
        ["sum", "is", "too", "low"] => Condition::Sum(Verdict::KillsBy(Law::Loneliness)),
        ["sum", "is", "too", "high"] => Condition::Sum(Verdict::KillsBy(Law::Overcrowding)),
        ["sum", "changes", "nothing"] => Condition::Sum(Verdict::ChangesNothing),
        ["sum", "kills"] => Condition::Sum(Verdict::Kills),
        [ref left @ .., relation, right] => {
            Condition::Compare(value(left)?, named(relation, &RELATIONS)?, formula(right)?)
        }
        _ => return None,
    })
}

fn value(words: &[&str]) -> Option<Value> {
    match *words {
        [call, "sum)"] => element(call.strip_prefix("laws(")?.strip_suffix(',')?).map(Value::Laws),
        [word] => element(word).map(Value::Element).or_else(|| formula(word).map(Value::Formula)),
        _ => None,
    }
}

fn element(word: &str) -> Option<Element> {
    let (array, subscripts) = word.strip_suffix(']')?.split_once('[')?;
    let (row, col) = subscripts.split_once(',')?;
    Some(Element { array: named(array, &ARRAYS)?, row: formula(row)?, col: formula(col)? })
}

/// Such as `i`, `-1`, `j+dj` or `rows-margin`.
fn formula(word: &str) -> Option<Formula> {
    let mut formula = Formula::number(0);
    for term in word.replace('-', "+-").split('+').filter(|term| !term.is_empty()) {
        match named(term.trim_start_matches('-'), &VARIABLES) {
            None => formula.constant += term.parse::<i16>().ok()?,
            Some(variable) if formula.base == Variable::Zero => formula.base = variable,
            Some(variable) => {
                (formula.step, formula.sign) =
                    (variable, if term.starts_with('-') { -1 } else { 1 });
            }
        }
    }
    Some(formula)
}

fn named<T: Copy>(word: &str, names: &[(T, &str)]) -> Option<T> {
    names.iter().find(|(_, name)| *name == word).map(|(item, _)| *item)
}
