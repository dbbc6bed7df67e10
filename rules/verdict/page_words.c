/* Advice for the command line is always the last clause of its message, so that what comes before
 * it stands alone. tests/cli/test_page_words.py holds every message of the sources to that. */
#include "rules/verdict/page_words.h"

static size_t last_clause_start(Slice message) {
    static const char *const JOINTS[] = {"; ", " (", ", or "};
    for (size_t at = message.length; at > 0; at--) {
        for (size_t i = 0; i < COUNT_OF(JOINTS); i++) {
            if (slice_starts_with(slice_from(message, at), JOINTS[i])) {
                return at;
            }
        }
    }
    return 0;
}

static bool names_command_line(Slice message, size_t at) {
    const Slice rest = slice_from(message, at);
    const bool starts_word = at == 0 || is_one_of(message.data[at - 1], " (");
    const bool is_option =
        slice_starts_with(rest, "--") && rest.length > 2 && is_lower(rest.data[2]);
    return starts_word && (is_option || slice_starts_with(rest, "'alicepgn "));
}

/* What a message quotes is the user's own text, whatever it looks like. */
Slice page_words(Slice message) {
    const size_t last_clause = last_clause_start(message);
    bool is_quoted = false;
    for (size_t at = message.length; at-- > last_clause;) {
        is_quoted ^= message.data[at] == '\'';
        if (!is_quoted && (last_clause || at == 0) && names_command_line(message, at)) {
            return (Slice){message.data, last_clause};
        }
    }
    return message;
}
