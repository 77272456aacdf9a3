//! The reader of real rolls, on files as people keep them.

use std::io::{self, Read};

use dice_tui::{
    dice::{Roll, Sides, Sides::*, Tally},
    import::{Hints, ImportError, Layout, Layout::*, Reading, RollFile},
    stats::Sample,
};
use proptest::prelude::*;

fn hints(sides: Sides) -> Hints {
    Hints { sides: Some(sides), ..Hints::default() }
}

fn read_with(source: impl Read, hints: &Hints) -> Result<Reading, ImportError> {
    RollFile::open(source)?.read(hints, |_| ())
}

#[track_caller]
fn assert_reads(text: &str, layout: Layout, sample: &Sample) {
    let reading = read_with(text.as_bytes(), &hints(sample.sides()))
        .unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!((reading.layout, &reading.sample), (layout, sample), "{text:?}");
}

#[track_caller]
fn assert_refused(source: impl Read, hints: &Hints, words: &[&str]) {
    let message = read_with(source, hints).expect_err(words[0]).to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} not all in: {message}");
}

fn pairs(sides: Sides, faces: &[[u64; 2]]) -> Sample {
    let mut tally = Tally::new(sides);
    faces.iter().for_each(|&[a, b]| tally.add(Roll::new(sides, a, b).unwrap()));
    Sample::Pairs(tally)
}

#[test]
fn pairs_in_many_forms() {
    let expected = pairs(D6, &[[4, 1], [2, 6], [5, 5]]);
    for text in [
        "4,1\n2,6\n5,5",
        "4 1\r2   6\r\n\n 5 5 \n",
        "4\t1\n2\t6\n\t\n5\t5\n",
        "\u{feff}Games night;;\r\n;;\r\nRoll;DIE 1;die 2\r\n1;4;1\r\n2;2;6\r\n3;5;5\r\n;;\r\n",
        "Roll; Die 1; Die 2\n1; 4; 1\n2; 2; 6\n3; 5; 5\n",
        "\"die2\",\"die1\"\n\"1\",\"4\"\n\"6\",\"2\"\n\"5\",\"5\"\n",
        "red;white\n4,0;1,0\n2,0;6,0\n5,0;5,0\n",
        "4.0,1E+00\n2.000,6.00\n5,5\n",
        ",red,white\n0,4,1\n1,2,6\n2,5,5\n",
        "when,red,white,why\n5.1.2027,4,1,\"cocked, rolled again\"\n6.1.2027,2,6,\n7.1.2027,5,5,\"two\nlines\"\n",
        "game,roll,red,white,total\n1,1,4,1,5\n1,2,2,6,8\n2,1,5,5,10\n",
        "4,1,5\n2,6,8\n5,5,10\n",
        "1,4,1\n2,2,6\n3,5,5\n",
        "(4, 1)\n(2, 6)\n(5, 5)\n",
        "Jan 5,4,1\nJan 5,2,6\nJan 6,5,5\n",
        "2027-01-05\nSum,Die 1,Die 2,size\n5,4,1,16mm\n8,2,6,16mm\n10,5,5,16mm\n",
        "Sides? 6\n1. die roll is *4* and *1* Mixed!\n2. die roll is *2* and *6*\n3. die roll is *5* and *5*\n\nOn roll #3\n",
        "My rolls of 5 May\nDie 1 Die 2\n4 1\n2 6\n5 5\n",
        "sep=,\nExported,2027\nred,white\n-,-\n4,1\n2,6\n5,5\nTotal,11,12\n",
        "```csv\n4,1\n# a break\n2,6\n5,5\n```\n",
    ] {
        assert_reads(text, Pairs, &expected);
    }
    let utf16: Vec<u8> =
        "\u{feff}4\t1\r\n2\t6\r\n5\t5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = b"W\xfcrfel,Wei\xdf\n4,1\n2,6\n5,5\n";
    for bytes in [&utf16[..], latin1] {
        assert_eq!(read_with(bytes, &hints(D6)).unwrap().sample, expected);
    }
    let square = "roll,die1,die2,sum\n1,1,4,5\n2,3,4,7\n3,1,3,4\n4,2,2,4\n";
    assert_reads(square, Pairs, &pairs(D4, &[[1, 4], [3, 4], [1, 3], [2, 2]]));
    assert_reads("3,4\n2,2\n", Pairs, &pairs(D6, &[[3, 4], [2, 2]]));
}

#[test]
fn faces_and_sums_are_pooled() {
    let faces = Sample::Faces(D4, vec![2, 1, 0, 3]);
    for text in [
        "1\n4\n4\n2\n1\n4\n",
        "1, 4, 4, 2, 1\n4\n",
        "[1, 4, 4, 2, 1, 4]\n",
        "1 4 4.\n2 1 4.\n",
        "Session 1: 1 4 4\nSession 2: 2 1 4\n",
        "Date,Roll\n1-Feb,1\n1-Feb,4\n2-Feb,4\n3-Feb,\n3-Feb,2\n4-Feb,1\n4-Feb,4\n",
        "Mon,Tue\n1,4\n4,2\n1,\n4,\n",
    ] {
        assert_reads(text, Faces, &faces);
    }
    assert_reads("A,B,C\n5.0,8,2\n,3,2\n", Sums, &Sample::Sums(D4, vec![2, 1, 0, 1, 0, 0, 1]));
    assert_reads("SUM\n2\n3\n", Sums, &Sample::Sums(D4, vec![1, 1, 0, 0, 0, 0, 0]));
    assert_reads(&"1 2 3 4 ".repeat(50_000), Faces, &Sample::Faces(D4, vec![50_000; 4]));
}

#[test]
fn counts_with_and_without_labels() {
    let faces = Sample::Faces(D4, vec![1200, 0, 35, 9]);
    for text in [
        "face,count\n1,\"1,200\"\n3,35\n4,9\n",
        "count,face\n9,4\n35,3\n0,2\n1200,1\n",
        "1 1200\n2 0\n3 35\n4 9\n",
        "Face,Total\n1,1200\n3,35\n4,9\n",
        "Number,Rolls\n1,1200\n2,0\n3,35\n4,9\n",
        "1200\n0\n35\n9\n",
        "Face,1,2,3,4\nTimes,1200,0,35,9\n",
    ] {
        assert_reads(text, FaceCounts, &faces);
    }
    let table =
        "Sum  #Rolled  Odds  %Error\n 2: 1 1 0.0000\n 3: 0 2 100.0000\n 8: 15 1 1400.0000\n";
    assert_reads(table, SumCounts, &Sample::Sums(D4, vec![1, 0, 0, 0, 0, 0, 15]));
}

#[test]
fn grids_with_and_without_labels() {
    let expected = pairs(D4, &[[[1, 2]; 10].as_slice(), &[[4, 1]; 3]].concat());
    for text in [
        "0,10,0,0\n0,0,0,0\n0,0,0,0\n3,0,0,0\n",
        "a\\b,1,2,3,4\n1,0,10,0,0\n2,0,0,0,0\n3,0,0,0,0\n4,3,0,0,0\nTotal,3,10,0,0\n",
        "  4 3 2 1\n4 0 0 0 3\n3 0 0 0 0\n2 0 0 0 0\n1 0 0 10 0\n",
    ] {
        assert_reads(text, Grid, &expected);
    }
}

#[test]
fn hints_settle_what_is_ambiguous() {
    let (column, three) = ("3\n5\n2\n", "red,white,blue\n1,2,3\n4,5,6\n");
    assert_refused(column.as_bytes(), &hints(D6), &["--as faces", "--as sums"]);
    let as_sums = Hints { layout: Some(Sums), ..hints(D6) };
    assert_eq!(read_with(column.as_bytes(), &as_sums).unwrap().sample.rolls(), 3);

    assert_refused(
        three.as_bytes(),
        &Hints { layout: Some(Pairs), ..hints(D6) },
        &["--columns", "red", "white", "blue"],
    );
    assert_refused(&b"level,roll\n3,4\n3,1\n"[..], &hints(D6), &["--columns", "level", "roll"]);
    let picking = |picks: [&str; 2]| Hints { columns: picks.map(String::from).into(), ..hints(D6) };
    assert_eq!(
        read_with(three.as_bytes(), &picking(["BLUE", "1"])).unwrap().sample,
        pairs(D6, &[[3, 1], [6, 4]])
    );
    assert_refused(three.as_bytes(), &picking(["red", "green"]), &["no column \"green\"", "blue"]);
}

#[test]
fn a_table_of_small_counts_is_not_taken_for_rolls() {
    let sums = Sample::Sums(D4, vec![2, 3, 4, 6, 5, 0, 0]);
    for header in ["Sum,Rolls", "Total,Alice", "2d4 test\nSum,Count"] {
        assert_reads(&format!("{header}\n2,2\n3,3\n4,4\n5,6\n6,5\n"), SumCounts, &sums);
    }
    let table = |header: &str, faces: &[u64], more: &str| {
        faces.iter().fold(header.to_owned(), |text, face| {
            text + &format!("{face},{}{more}\n", face % 7 + 2)
        })
    };
    let all: Vec<_> = (1..=20).collect();
    let shuffled = [7, 19, 3, 12, 1, 16, 9, 20, 5, 14, 2, 18, 11, 6, 15, 8, 4];
    for (text, word) in [
        (table("Face,Red,Blue\n", &all, ",4"), "--columns"),
        (table("Face,Die 1,Die 2\n", &all, ",4"), "--columns"),
        (table("", &all, ",4"), "--columns"),
        (table("Roll,Total\n", &all, ""), "face-counts"),
        (table("", &all, ""), "pairs, faces"),
        (table("", &all[1..], ""), "face-counts"),
        (table("", &shuffled, ""), "face-counts"),
    ] {
        assert_refused(text.as_bytes(), &hints(D20), &[word]);
    }
    assert_refused(
        table("", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], "").as_bytes(),
        &hints(D10),
        &["face marked 0"],
    );
}

#[test]
fn what_would_be_misread_is_refused() {
    for (sides, text, word) in [
        (D4, "fours,30\nthrees,11\ntwos,9\nones,12\n", "--columns 2"),
        (D4, "ones 1,010\ntwos 1,002\nthrees 1,031\nfours 1,016\n", "label and a number"),
        (D6, "Ann 3,4\nBob 2,1\n", "label and a number"),
        (D6, "March 2 1 3 6\nMarch 3 4 4 5\n", "date"),
        (D4, "41334\n22143\n31442\n11234\n", "run together"),
        (D6, "3-4\n1-2\n", "3,4 or 3 4"),
        (D20, "Roll,Bonus,Total\n17,5,22\n3,5,8\n9,2,11\n", "--columns"),
        (D20, "Die,Result\nd20,6\nd6,1\n", "line 3"),
        (D20, "d6,d20\n1,14\n5,3\n", "--columns"),
        (D20, "1\n17\n4\n20 hit for 7\n12\n", "line 4"),
        (D20, "2\n17\n4\n9\n12\n3\n22\n8\n19\n5\n7\n6\n", "line 7"),
    ] {
        assert_refused(text.as_bytes(), &hints(sides), &[word]);
    }
}

#[test]
fn the_size_is_never_guessed() {
    assert_refused(&b"1,2\n"[..], &Hints::default(), &["--sides"]);
    let journal = "sides,die1,die2\n8,1,2\n";
    assert_eq!(
        read_with(journal.as_bytes(), &Hints::default()).unwrap().sample,
        pairs(D8, &[[1, 2]])
    );
    assert_refused(journal.as_bytes(), &hints(D6), &["line 2", "another die size"]);
    assert_refused(
        format!("{journal}6,1,2\n").as_bytes(),
        &Hints::default(),
        &["line 3", "another die size"],
    );
}

#[test]
fn a_wrong_value_is_refused_with_its_line() {
    let late = "1,2\r\n".repeat(5000);
    for (text, words) in [
        ("die1,die2\n3,4\n2,2\n66,1\n5,3\n", ["line 4", "66"]),
        ("3,x\n1,2\n4,4\n", ["line 1", "\"x\""]),
        ("red,white\nn/a,4\n1,2\n", ["line 2", "n/a"]),
        ("Roll\nNaN\n1\n4\n", ["line 2", "NaN"]),
        ("1 2\r\r3 4.5\r", ["line 3", "4.5"]),
        ("1,2\n3\n4,4\n", ["line 2", "other die"]),
        ("1 2\n3 4 5\n4 4\n", ["line 2", "third"]),
        (&format!("{late}1,-2"), ["line 5001", "-2"]),
        (&format!("{late}1,2,3"), ["line 5001", "third"]),
        ("day,roll\nMon,1\n\",4\n\",5\n", ["line 3", "quote"]),
        ("roll,note\n1,\n2,\"oops\n", ["line 3", "quote"]),
        ("Monday: 1, 4, 5\nFriday: 2, 2, 6\n", ["line 1", "label"]),
        ("face,count\n1,5\n1,6\n", ["line 3", "counted before"]),
        ("face,count\n1,1.000\n", ["line 2", "ambiguous"]),
        ("face,count\n1,1e16\n", ["line 2", "10^15"]),
        ("face,count\n1,1e15\n2,1\n", ["line 3", "10^15"]),
        ("1,2\n3,\u{1b}[31m\n4,4\n", ["line 2", "\\u{1b}[31m"]),
    ] {
        assert_refused(text.as_bytes(), &hints(D6), &words);
    }
}

#[test]
fn endless_and_binary_files_are_refused() {
    assert_refused(io::repeat(b'1'), &hints(D6), &["line 1", "1 MB"]);
    assert_refused(b"1,2\n3,\"".chain(io::repeat(b'x')), &hints(D6), &["line 2", "1 MB"]);
    assert_refused("1 ".repeat(500_001).as_bytes(), &hints(D6), &["1 MB"]);
    assert_refused(io::repeat(0), &hints(D6), &["binary"]);
    assert_refused(io::empty(), &hints(D6), &["no rolls"]);
}

#[test]
fn what_is_passed_over_is_reported() {
    let text = "Trial run\nDate,Roll\n1-Feb,1\n2-Feb,\n3-Feb,4\n";
    let notes = read_with(text.as_bytes(), &hints(D6)).unwrap().notes;
    let passed_lines = "passed over 2 lines that hold no rolls, from line 1";
    assert_eq!(notes, ["used column 2 \"Roll\"", "passed over column 1 \"Date\"", passed_lines]);
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn the_form_of_a_file_does_not_change_its_pairs(
        sides in prop::sample::select(&Sides::ALL[..]),
        draws in prop::collection::vec([0..120_u64, 0..120], 25..60),
        separator in prop::sample::select(&[",", ";", "\t", " ", ", "][..]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r", "\n\n"][..]),
        [title, header, numbered, dated, quoted, decimal] in any::<[bool; 6]>(),
    ) {
        let faces: Vec<_> = draws.iter().map(|pair| pair.map(|draw| draw % sides as u64 + 1)).collect();
        let quote = if quoted && separator != ", " { "\"" } else { "" };
        let line = |number: String, date: &str, dice: [String; 2]| {
            let cells = [numbered.then_some(number), dated.then(|| date.into())].into_iter().flatten().chain(dice);
            cells.map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(separator) + line_end
        };
        let mut text = if title { format!("Tuesday evening at home, part two{line_end}") } else { String::new() };
        if header {
            text += &line("No".into(), "When", ["Red".into(), "White".into()]);
        }
        for (number, pair) in (1..).zip(&faces) {
            text += &line(format!("{number}"), "2027-01-05", pair.map(|face| format!("{face}{}", if decimal { ".0" } else { "" })));
        }
        assert_reads(&text, Pairs, &pairs(sides, &faces));
    }

    #[test]
    fn any_text_is_read_or_refused_in_plain_words(
        text in "((die1|die2|sum|count|sides|total|face|[0-9]|[1-4]|1e15|-|\\.|x|\u{1b}|é|\")?[,,,; \t\n\n]){0,40}",
        layout in prop::option::of(prop::sample::select(&Layout::ALL[..])),
        columns in prop::collection::vec("[0-3]|sum", 0..3),
    ) {
        match read_with(text.as_bytes(), &Hints { layout, columns, ..hints(D4) }) {
            Ok(reading) => {
                prop_assert!(reading.sample.rolls() > 0);
                prop_assert!(!reading.notes.concat().contains(char::is_control));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
