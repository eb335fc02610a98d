//! The text as a whole, and the invisible differences that never count.

use super::MAX_BYTES;
use crate::platform;
use crate::{Code, Result};

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(Code::TooLarge.because("The file is over the limit of 100 MB. Keep fewer rows or columns."));
    }
    Ok(())
}

/// Refuses what is too large, or is not the text of a table at all.
pub fn check(text: &str) -> Result<()> {
    check_size(text.len())?;
    let begins = |signs: &[&str]| signs.iter().any(|sign| trimmed(text).starts_with(sign));
    let head = &text.as_bytes()[..text.len().min(400)];
    // The second is the start of an old .xls file, once its bytes have been taken for text.
    let fault = if begins(&["PK\u{3}\u{4}", "\u{FFFD}\u{FFFD}\u{11}", "ÐÏ\u{11}"]) {
        "is a workbook or an archive, not text"
    } else if begins(&["%PDF", "{\\rtf", "<!", "<?xml", "<html", "<table"]) {
        "is a document or a web page, not a table in plain text"
    } else if begins(&["{\"", "[{", "[[", "{\n", "[\n", "{\r", "[\r"]) {
        "is JSON, not a table in plain text"
    } else if head.iter().filter(|&&byte| byte == 0).count() * 3 > head.len() || text.contains('\u{FFFD}') {
        "is not UTF-8 text: it may be UTF-16 or an older encoding"
    } else {
        return Ok(());
    };
    let cure = "In a spreadsheet, save it as “CSV UTF-8”, or copy the cells and paste them.";
    Err(Code::BadData.because(format!("The file {fault}. {cure}")))
}

/// Without surrounding spaces, byte-order marks and other characters that cannot be seen.
#[inline]
pub fn trimmed(text: &str) -> &str {
    match text.as_bytes() {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(is_invisible),
    }
}

fn is_invisible(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FEFF}')
}

/// Whether a word is in a list that is parted by bars, in any letter case.
pub fn is_among(word: &str, list: &str) -> bool {
    let word = platform::lowercase(word);
    list.split('|').any(|listed| listed == word)
}
