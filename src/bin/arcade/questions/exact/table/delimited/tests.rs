use super::*;

fn cells(text: &str) -> Vec<String> {
    Rows::new(text, ',').next().unwrap().unwrap().cells
}

#[test]
fn reads_quotes_as_people_type_them() {
    assert_eq!(cells("\"a \"\"b\"\"\nc\", \"d, e\" ,5\" nail"), ["a \"b\"\nc", "d, e", "5\" nail"]);
    assert_eq!(cells(r#""Emma" is by?,"x, y""#), [r#""Emma" is by?"#, "x, y"]);
    assert_eq!(cells(r#""So, who wrote "Emma"?",x"#), [r#"So, who wrote "Emma"?"#, "x"]);
}

#[test]
fn an_unclosed_quote_costs_one_line() {
    for later in ["c,d,e,f", "\"c\",d,e,f", "c,5\",e,f", "c,\"\",e,f"] {
        let text = format!("\"a,b,c,d\nw,x,y,z\n\n{later}\n");
        let lines = Rows::new(&text, ',').map(|row| row.map(|r| r.line).map_err(|f| f.line));
        assert_eq!(Vec::from_iter(lines), [Err(Some(1)), Ok(2), Ok(4)], "{later}");
    }
}
