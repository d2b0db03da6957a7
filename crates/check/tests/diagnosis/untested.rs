//! What a right run leaves untested.

use fastrand::Rng;
use lifeteach_assignment::Case;
use lifeteach_check::untested;
use lifeteach_reference::{Board, Border, Cell, Rule, Size, generations};

#[test]
fn a_border_is_untested_just_where_it_gives_the_same_boards() {
    const BORDERS: [Border; 3] = [Border::Infertile, Border::Dead, Border::Wrap];
    let (size, mut counts) = (Size::new(9, 10), [0; 3]);
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let (top, left) = (rng.usize(2..7), rng.usize(2..8));
        let near = |_| Cell::new(top + rng.usize(..3), left + rng.usize(..3));
        let start = Board::with_organisms(size, (0..5).map(near));
        let rule = if seed % 10 == 0 { Rule::new(&[0, 3], &[2, 3]) } else { Rule::CONWAY };
        let run = |border| generations(&start, rule, border).take(3).collect::<Vec<_>>();
        let border = BORDERS[seed as usize % 3];
        let (case, boards) = (Case::new("Clump", start.clone(), rule, border, 2), run(border));
        let alike: Vec<_> =
            BORDERS.into_iter().filter(|&it| it != border && run(it) == boards).collect();
        counts[alike.len()] += 1;
        assert_eq!(untested(&case, &boards.iter().collect::<Vec<_>>()).borders, alike, "{seed}");
    }
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}
