use super::*;

/// A file, a mistake, a source whose line with `!` at its end is the suspect, and an edit that mends it.
const CASES: &[(&str, Mistake, &str, (&str, &str))] = &[
    ("a.py", WrongRule, "if sum == 3:\n    new[i][j] == 1 # born!", ("] ==", "] =")),
    ("a.py", WrongRule, "if __name__ == '_main_': # !\n    go()", ("_main_", "__main__")),
    ("A.java", InPlace, "} else if (old[i][j] = true && sum < 2) { //!", ("] =", "] ==")),
    ("a.py", WrongRule, "if alive and (sum == 2 or 3): # !", ("or 3", "or 3 == sum")),
    ("a.c", WrongRule, "new[i][j] = sum == 2 || 3; //!", ("|| 3", "|| sum == 3")),
    (
        "a.py",
        BoardWiped,
        "def step():\n  for i in rows:\n    for j in cols:\n      go()\n\n    return new # !",
        ("    return", "  return"),
    ),
    ("a.py", SharedRows, "board = [['.'] * cols] * rows # !", ("] * rows", " for _ in rows]")),
    (
        "a.cpp",
        WrongBorder,
        "for (a;;)\n{\n\tfor (b;;)\n\t{\n\t\tif (r < 0 || c<0) break; //!\n\t}\n}",
        ("break", "continue"),
    ),
    (
        "a.py",
        WrongNeighbors,
        "for a in up:\n  for b in on:\n    if a == b == 0:\n      break # !",
        ("break", "continue"),
    ),
    ("a.c", WrongRule, "case 1:\ncase 2: a = b; //!\ncase 3: a = 1; break;", ("b;", "b; break;")),
    ("a.c", ShortLoops, "char b[M][N], a[M][N];\nmemcpy(a, b, m * n); //!", ("m * n", "M * N")),
    (
        "a.c",
        ShortLoops,
        "int a[M][N] = {0};\nmemcpy(a, b, M * N); //!",
        ("* N", "* N * sizeof(int)"),
    ),
    (
        "A.java",
        WrongStart,
        "class Cell {\nok = all.contains(new Cell(r, c)); //!",
        ("class", "record"),
    ),
    ("a.f90", BoardWiped, "TOTAL = 0\nif (a(i,j) == 1) totl = total + 1 !", ("totl", "total")),
    ("a.py", BoardWiped, "for cell in row:\n  cuont = count + cell # !", ("cuont", "count")),
    ("A.java", WrongStart, "a[i][j] = in.next() == \"X\"; //!", (" == \"X\"", ".equals(\"X\")")),
];

#[test]
fn a_slip_is_found_at_its_line_and_not_once_it_is_mended() {
    for &(file, mistake, source, (wrong, right)) in CASES {
        let marked = source.lines().position(|line| line.ends_with('!')).map(|index| index + 1);
        for source in [source.to_owned(), source.replace('\n', "\r\n")] {
            let found = suspect(file, &source, &[mistake]).map(|it| it.place.line);
            assert_eq!(found, marked, "{source}");
            assert_eq!(suspect(file, &source.replace(wrong, right), &[mistake]), None, "{source}");
        }
    }
}

#[test]
fn a_line_that_right_programs_have_needs_its_mistake() {
    let source = "case 2: a = b;\ncase 3: a = 1;";
    assert_eq!(suspect("a.c", source, &[InPlace]), None);
    assert_eq!(suspect("a.c", source, &[]), None);
}

#[test]
fn comments_and_lines_that_only_look_alike_are_no_slips() {
    let sources = [
        ("a.py", "\"\"\"Rules:\nsum == 2 or 3\n\"\"\"\n#sum == 2 or 3\ngo() # sum == 2 or 3"),
        ("a.py", "lives = (\n    sum == 3\n    or sum == 2)\nok = a or \\\n    b == 2"),
        ("a.py", "assert a == b\nprint(a == b)\nnew[i][j] = a == b\nif a == 1 or 2 <= b: go()"),
        ("a.py", "for row in rows:\n    if not row:\n        continue\n    return row"),
        ("a.c", "/* lives if\n sum == 2 || 3\n*/\nwhile (1)\n  for (;;)\n    if (a) break;"),
        ("a.c", "for (a)\n  for (b)\n    if (s[c] == '\\n' || s[c] == 0) break;"),
        ("a.py", "for i in up:\n  for j in on:\n    if j >= cols:\n      break"),
        ("a.c", "int a[M * N];\nmemcpy(a, b, size * sizeof(int));"),
        (
            "a.f90",
            "integer :: rows = 1, row\nopen(9, file='a')\nwrite(*, '(a)', advance='no') files",
        ),
        ("a.py", "rows = 5\ntemp2 = row + temp1"),
        ("a.py", "DEAD = f.read()\nself.nrows = rows\nncols = cols\nv = c == 'X' and 1 or 0"),
        ("a.py", "go() #if n == 2 or 3\nprint('it\\'s n == 2 or 3:', \"#\")"),
        ("a.c", "go(); /* n == 2 || 3; */\ncase 1: exit(1);\ndefault: break;"),
        ("a.c", "int a[M][N];\nmemcpy(a, b, rows * sizeof(*a));"),
        ("a.c", "int a[N+2][N+2];\nmemcpy(a, b, (N+2) * (N+2) * sizeof(int));"),
        ("A.java", "case 2 -> a = b;\ncase 3 -> a = true;\nprintln(\"==\" + n + \"==\");"),
    ];
    for (file, source) in sources {
        assert_eq!(suspect(file, source, &Mistake::ALL), None, "{source}");
    }
}
