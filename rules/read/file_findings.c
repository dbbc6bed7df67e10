#include "rules/read/file_findings.h"

#include <inttypes.h>

Phrase file_guessed_encoding(uint64_t byte) {
    return phrase("byte %" PRIu64 " is not UTF-8, so it and its like are read as Windows-1252; if "
                  "names look wrong, give the file's code page with --encoding",
                  byte);
}

Phrase file_unreadable(const char *reason, bool after_games) {
    return phrase("cannot read %sthe file: %s", after_games ? "the rest of " : "", reason);
}

const char *file_without_games(bool some_skipped) {
    if (some_skipped) {
        return "no Alice game was found: all are of other variants (--variant alice reads them as "
               "Alice Chess)";
    }
    return "no game was found";
}
