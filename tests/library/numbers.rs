use dice_tui::stats::{NumberError::*, RollCount, RollCountError};
use proptest::prelude::*;

fn parse(text: &str) -> Result<u64, RollCountError> {
    text.parse().map(RollCount::get)
}

#[test]
fn accepted_spellings() {
    for text in [
        "36000",
        "36,000",
        "36_000",
        "36 000",
        "36k",
        "36K",
        " 36 k\r\n",
        "3.6e4",
        "3.6E+04",
        "36000.0",
    ] {
        assert_eq!(parse(text), Ok(36_000), "{text}");
    }
    assert_eq!(parse("1.5B"), Ok(1_500_000_000));
    assert_eq!(parse("36m"), Ok(36_000_000));
    assert_eq!(parse("1e15"), Ok(RollCount::MAX));
    assert_eq!(parse("999999999999999"), Ok(RollCount::MAX - 1));
}

#[test]
fn refusals_name_the_cause() {
    let cases = [
        (Empty, &["", "  "][..]),
        (Text, &["six", "k", "1e", "0x10", "inf", "36kk", "--1", "1e3k", "٣"]),
        (Negative, &["-10", "-1.5", "−3k"]),
        (Fraction, &["1.5", "0.001", "1.2345k", "1e-1", "1e-99999999999999999999"]),
        (Ambiguous, &["36.000", "3,6", "1.000.000", "1,5M", "1,000_000", "36 00", "0,360"]),
        (
            TooLarge,
            &[
                "1e99",
                "1000000000000001",
                "123456789012345678901234567890",
                "1e99999999999999999999",
            ],
        ),
    ];
    for (cause, texts) in cases {
        for text in texts {
            assert_eq!(parse(text), Err(cause.into()), "{text}");
        }
    }
    for text in ["0", "0k", "0.0", "0e99"] {
        assert_eq!(parse(text), Err(RollCountError::Zero), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn every_spelling_of_a_number_gives_it_back(number in 1..=RollCount::MAX, cut in 0..15_u32) {
        let number = number.div_ceil(10_u64.pow(cut));
        let grouped = RollCount::new(number).unwrap().to_string();
        let thousands = format!("{}.{:03}k", number / 1000, number % 1000);
        for text in [number.to_string(), format!("{number:e}"), grouped.replace(',', " "), grouped, thousands] {
            prop_assert_eq!(parse(&text), Ok(number), "{}", text);
        }
    }

    #[test]
    fn what_is_accepted_means_what_a_float_parser_reads(text in "[-+0-9]{1,3}[0-9.,_ eEkMé]{0,8}") {
        if let Ok(number) = parse(&text) {
            let plain = text.replace([',', '_', ' '], "").replace('k', "e3").replace('M', "e6");
            prop_assert_eq!(plain.parse(), Ok(number as f64), "{}", text);
        }
    }
}
