use super::*;

#[test]
fn tags_keep_their_meaning() {
    for (html, text) in [
        ("10<sup><span>2</span></sup> m<SUP>−1</SUP>", "10² m⁻¹"),
        (
            "H<sub>2</sub>O, x<sub>i</sub>, 2<sup>n+1</sup>, 4<sup>th</sup>",
            "H₂O, x_i, 2^(n+1), 4th",
        ),
        ("<span>10<span style='vertical-align: super'><span>2</span>3</span>4</span>", "10²³4"),
        ("H<sub><span style='vertical-align:sub'>2</span></sub>O", "H₂O"),
        ("2<sup>x<sup>2</sup></sup> 3<sup>4", "2^(x²) 3⁴"),
        (
            "Run:<pre>\nif a &lt; b:\n  <b>go</b>()<br>\nend</pre>Why?",
            "Run:\nif a < b:\n  go()\n\nend\nWhy?",
        ),
        (
            "<ol>\n<li><p>Ice</p><ol type=\"a\" start=2><li>x</ol><li>Tin</ol>",
            "1. Ice\nb. x\n2. Tin",
        ),
        ("<ol type='I'><li>a</li><li>b</li></ol><ul><li>c</li></ul>", "I. a\nII. b\nc"),
        ("<!-- a > b --><style>p {}</style><p>1 < 2\n and  3</p>", "1 < 2 and 3"),
    ] {
        assert_eq!(to_text(html, SourceBreaks::Spaces), text);
    }
}
