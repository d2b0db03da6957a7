//! What a compile error means.

use super::{Meanings, fortran, meaning, mentions, said};
use crate::test::failure::{Failure, Status};

const COMPILE_ERRORS: &Meanings = &[
    (
        &["conio.h", "windows.h", "scanf_s", "printf_s", "fopen_s", "strcpy_s", "getch'", "getch’"],
        "This exists only on Windows, or only in Visual Studio. Use standard C or C++: scanf for \
         scanf_s, and no pause or clearing of the screen.",
    ),
    (
        &["\\ufeff"],
        "The file begins with an invisible mark that some editors add. Save it as UTF-8 without a \
         byte order mark, which they may call a BOM or a signature.",
    ),
    (
        &["cannot open module file"],
        "A module has to be compiled before the file that uses it. Check its spelling, and the \
         order of the files in the build. For a program of several files, run lifeteach test with \
         no file name.",
    ),
    (
        &["no such file or directory"],
        "The compiler cannot find this header. Check its spelling. One of your own has to lie \
         beside the source, with its name in quotes.",
    ),
    (
        &["has no implicit type", "undeclared", "not declared", "cannot find symbol"],
        "This line uses a name that is not declared. Check its spelling. If it is a new variable, \
         such as a loop's counter or the sum of the neighbors, declare it with the others. If it \
         is a function, it has to be declared above this line, or in a header.",
    ),
    (
        &["line truncated"],
        "The line is longer than Fortran allows, as a sum of eight neighbors often is. End a part \
         of it with & and go on in the next line.",
    ),
    (
        &["expecting end", "end do statement expected", "end if statement expected", "end of file"],
        "A DO, an IF or the program itself has no END, or they end in the wrong order. Indent the \
         loops over rows and columns, and match each to its END, from the inside out.",
    ),
    (
        &["at end of input", "reached end of file", "was never closed", "unmatched"],
        "A bracket was opened and not closed, or closed once too often. The fault may lie far \
         above this line: indent the loops over rows and columns, and match their brackets.",
    ),
    (
        &["rank mismatch", "incompatible ranks", "different shape", "subscripted value"],
        "The subscripts do not fit the array as it was declared. A board has two, a row and a \
         column, and arrays that are copied whole must be of one size.",
    ),
    (
        &["operands of logical operator"],
        "Each side of .AND. and .OR. has to be a whole test. A number alone is none, so name the \
         variable again, as in k == 5 .OR. k == 7.",
    ),
    (
        &["cannot convert", "operands of", "incompatible types", "requires a scalar logical"],
        "The line mixes kinds of value. A board of numbers can be added up but holds no letters, \
         and a board of letters or of true and false has to be tested cell by cell.",
    ),
    (
        &["indentationerror", "taberror"],
        "The indent of this line matches no block around it. Lines of one loop or test have to \
         begin in the same column, with blanks and not tabs.",
    ),
    (
        &["expected ';'", "expected ‘;’", "';' expected", "expected ‘,’ or ‘;’"],
        "A semicolon is missing, at the end of this line or of the one before.",
    ),
    (
        &["reference to `main'"],
        "The file has no main program. Is it the right file, and has it been saved?",
    ),
    (&["reference to `std::"], "The program is C++, so it has to be linked with g++ and not gcc."),
    (
        &["undefined reference"],
        "No function of this name is in the build. Check its spelling. If it is in another file, \
         the Makefile has to name that file, and lifeteach test has to be run with no file name.",
    ),
    (
        &["multiple definition of"],
        "Two files define this name. A header should only declare it, with extern for a variable, \
         and no .c or .cpp file should be included in another.",
    ),
    (
        &["cannot access"],
        "The file of this class does not hold it under that name. Its package line has to match \
         its folder, and its class its file name.",
    ),
    (
        &["incomplete type"],
        "The compiler knows only the name of this type. An #include is missing at the top, such as \
         <fstream> for a file or <sstream> for a string that is read.",
    ),
    (
        &["bad operand types", "incomparable types"],
        "The two sides are different kinds of value. One character goes in single quotes, as in \
         'X', and a cell takes two subscripts.",
    ),
    (
        &["unreported exception"],
        "Java wants to be told what happens if this fails. Add throws Exception to the first line \
         of this method, and of those that call it.",
    ),
    (
        &["from a static context"],
        "main is static, so it can use only methods and fields that are static too. Add static to \
         this one, or make an object with new and use it through that.",
    ),
    (
        &["might not have been initialized"],
        "On some way to this line the variable gets no value. A sum has to be set to 0 before \
         anything is added to it.",
    ),
    (
        &["missing return statement"],
        "A method can come to its end without a return. Does every branch of its tests have one, \
         and does one follow its loops?",
    ),
    (
        &["should be declared in a file named"],
        "A public class has to be in a file of its own name. Rename one of the two.",
    ),
];

/// What make says, which names no error of a compiler's.
const MAKE_ERRORS: &Meanings = &[
    (
        &["missing separator"],
        "Each command in a Makefile has to begin with a tab, and not with blanks.",
    ),
    (
        &["error 127"],
        "The Makefile calls a program that is not installed here. Check its spelling, or install it.",
    ),
];

const NO_ROUTINE: &str = "No routine of this name is in the build. Check its spelling. One in a \
    module needs a USE of that module, and one in another file needs that file in the build. An \
    array that was not declared is taken for a function too.";

const OTHER_COMPILE_ERROR: &str = "The program has not run, so this says nothing about its boards. \
    Look at the line that is named and the one before it. Mend the first error alone, since later \
    ones often follow from it.";

const ERROR_AT_NO_LINE: &str = "The program has not run, so this says nothing about its boards. Are \
    all its files there, under exactly the names that the assignment gives? Mend the first error \
    alone, since later ones often follow from it.";

const UNKNOWN_NAME: &[&str] = &[
    "cannot find symbol",
    "undeclared",
    "not declared",
    "not been declared",
    "does not name a type",
    "is not a member of",
];

/// What javac and g++ add under such an error, where the name is one from the library.
const FROM_LIBRARY: &[&str] =
    &["symbol: class", "symbol: variable arrays", "is defined in header", "‘std::", "'std::"];

const NOT_IMPORTED: &str = "The compiler does not know this name. If it is spelled rightly and \
    comes from the library, a line is missing at the top of the file: an import in Java, and an \
    #include in C or C++. C++ also needs std:: before the name, or using namespace std. A Java \
    class of your own has to be in a file of just its name.";

/// What a failed build means.
pub fn on_compile_error(failure: &Failure) -> String {
    if failure.status == Status::Stopped {
        return "The build was stopped, because it ran, printed or took memory without end."
            .to_owned();
    }
    let said = said(failure);
    let notes = failure.first_error_whole().split_whitespace().collect::<Vec<_>>().join(" ");
    if mentions(&said, UNKNOWN_NAME) && mentions(&notes.to_lowercase(), FROM_LIBRARY) {
        return NOT_IMPORTED.to_owned();
    }
    // gfortran adds a `_` to the name of each routine.
    if said.starts_with("undefined reference") && said.ends_with("_'") {
        return NO_ROUTINE.to_owned();
    }
    let meaning = meaning(COMPILE_ERRORS, &said)
        .or_else(|| fortran::on_compile_error(failure, &said))
        .or_else(|| meaning(MAKE_ERRORS, &failure.log.to_lowercase()));
    let other = if failure.place.is_some() { OTHER_COMPILE_ERROR } else { ERROR_AT_NO_LINE };
    meaning.unwrap_or(other).to_owned()
}
