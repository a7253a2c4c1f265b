//! The headers that an edit brings along.

use crate::repair::edit::Replacement;

/// `None` if the source has it.
pub(super) fn include(text: &str, header: &str) -> Option<Replacement> {
    let is_included = [header, "bits/stdc++.h"].iter().any(|name| text.contains(&format!("<{name}>")));
    let at = if text.starts_with("#include") { 0 } else { text.find("\n#include").map_or(0, |feed| feed + 1) };
    (!is_included).then(|| Replacement::insert(at, format!("#include <{header}>\n")))
}

pub(super) fn for_memset(text: &str, is_c: bool) -> Option<Replacement> {
    let has_memset = ["memset", "<cstring>", "<string.h>"].iter().any(|sign| text.contains(sign));
    include(text, if is_c { "string.h" } else { "cstring" }).filter(|_| !has_memset)
}
