use super::*;

fn cells(text: &str) -> Vec<String> {
    rows(text, ',').next().unwrap().unwrap().cells
}

#[test]
fn reads_quotes_as_people_type_them() {
    assert_eq!(cells("\"a \"\"b\"\" c\", \"d, e\" ,5\" nail"), ["a \"b\" c", "d, e", "5\" nail"]);
    assert_eq!(cells(r#""Emma" is by?,"x, y""#), [r#""Emma" is by?"#, "x, y"]);
    assert_eq!(cells(r#""So, who wrote "Emma"?",x"#), [r#"So, who wrote "Emma"?"#, "x"]);
}

#[test]
fn an_unclosed_quote_costs_one_line() {
    for later in ["c,d,e,f", "\"c\",d,e,f", "c,\"\",e,f"] {
        let text = format!("\"a,b,c,d\nw,x,y,z\n\n{later}\n");
        let lines = rows(&text, ',').map(|row| row.map(|r| r.line).map_err(|f| f.line));
        assert_eq!(Vec::from_iter(lines), [Err(Some(1)), Ok(2), Ok(4)], "{later}");
    }
}

#[test]
fn whatever_the_csv_crate_writes_reads_back_unmended() {
    let pieces = ["a", "é", " ", "\"", "\n", ",", ";", "\t", "|", "#", "'", "x, y, z, w, v"];
    for seed in 0..500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let separator = [',', ';', '\t', '|'][rng.usize(..4)];
        let style = [csv::QuoteStyle::Necessary, csv::QuoteStyle::Always][rng.usize(..2)];
        let mut cell =
            || String::from_iter((0..rng.usize(..6)).map(|_| pieces[rng.usize(..pieces.len())]));
        let written = Vec::from_iter((0..5).map(|_| vec![cell(), "Q".into(), cell(), cell()]));
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator as u8)
            .quote_style(style)
            .from_writer(Vec::new());
        written.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let read = Vec::from_iter(rows(&text, separator).map(Result::unwrap));
        assert!(read.iter().all(|row| !row.is_mended), "{text}");
        assert_eq!(Vec::from_iter(read.into_iter().map(|row| row.cells)), written, "{text}");
    }
}

#[test]
fn rows_keep_their_lines_past_blank_ones_and_line_breaks() {
    let lines = rows("\n\na,\"b\nc\"\n,\n\nd,e", ',').map(|row| row.unwrap().line);
    assert_eq!(Vec::from_iter(lines), [3, 7]);
}
