/*     game = tag+ BLANK {symbol | number | NAG | "--" | comment | "%" line | "(" | ")"} result
 * BLANK */
#include "tests/support/strict_pgn.h"

#include "parser/text/text.h"

static bool take(Slice *text, const char *prefix) {
    const bool found = slice_starts_with(*text, prefix);
    *text = slice_from(*text, found ? strlen(prefix) : 0);
    return found;
}

/* Letters, digits and `others`, of which the first is a letter or a digit. */
static Slice take_symbol(Slice *text, const char *others) {
    size_t length = 0;
    for (; length < text->length; length++) {
        const char c = text->data[length];
        if (!is_letter(c) && !is_digit(c) && !(c & 0x80) && !(length && is_one_of(c, others))) {
            break;
        }
    }
    *text = slice_from(*text, length);
    return (Slice){text->data - length, length};
}

static bool take_tag(Slice *text) {
    Slice line = text_next_item(text, '\n');
    const bool opens =
        take(&line, "[") && (take_symbol(&line, "_+#:-").length && take(&line, " \""));
    while (opens && line.length && line.data[0] != '"') {
        if (!take(&line, "\\\"") && !take(&line, "\\\\")) {
            if (line.data[0] == '\\') {
                return false;
            }
            line = slice_from(line, 1);
        }
    }
    return opens && slice_is(line, "\"]");
}

static bool is_result(Slice symbol) {
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2"};
    return slice_choice(symbol, RESULTS, COUNT_OF(RESULTS)) >= 0;
}

/* A line end counts only if it leaves no blank line. */
static bool take_punctuation(Slice *text) {
    return take(text, " ") || take(text, "--") || take(text, "$") || take(text, ".") ||
           (text->data[-1] != '\n' && take(text, "\n"));
}

static const char *take_movetext(Slice *text) {
    int depth = 0;
    for (;;) {
        if (take(text, "{")) {
            const Slice comment = text_next_item(text, '}');
            if (text_find_char(comment, '{') < comment.length) {
                return "a comment holds a brace";
            }
        } else if (text->data[-1] == '\n' && take(text, "%")) {
            text_next_item(text, '\n');
        } else if (take(text, "(")) {
            depth++;
        } else if (depth && take(text, ")")) {
            depth--;
        } else if (!take_punctuation(text)) {
            const Slice symbol = take_symbol(text, "+#=:-/!?");
            if (is_result(symbol) || (!symbol.length && take(text, "*"))) {
                return !depth && take(text, "\n\n") ? NULL : "the result does not close the game";
            }
            if (!symbol.length) {
                return "this is no movetext";
            }
        }
    }
}

const char *strict_pgn_fault(Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.data[i] < ' ' && text.data[i] != '\n') {
            return "it has a control character";
        }
    }
    const char *fault = NULL;
    while (text.length && !fault) {
        do {
            if (!take_tag(&text)) {
                return "this is no tag pair";
            }
        } while (!take(&text, "\n"));
        fault = take_movetext(&text);
    }
    return fault;
}
