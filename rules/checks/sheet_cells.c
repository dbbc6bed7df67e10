/* The parser keeps each cell that belongs to no sheet as a comment. A run of such cells gets one
 * warning, so that a list of players below a game is reported once. */
#include "rules/checks/checks.h"

#include "parser/sheet/content.h"
#include "parser/text/text.h"
#include "rules/verdict/findings.h"

static bool is_stray(const Token *token) {
    return token->kind == TOKEN_COMMENT && token->detail == COMMENT_STRAY;
}

static void report_run(Judge *judge, uint32_t first, uint32_t end) {
    const Record *const record = judge->record;
    const Slice text = token_text(record, &record->tokens[first]);
    Place place = place_of_token(judge, first, 0);
    if (record->tokens[end - 1].end > place.end) {
        place.end = record->tokens[end - 1].end;
    }
    if (end - first > 1) {
        finding_add(judge, CODE_STRAY_ROWS, place,
                    "the %u cells from '%s' on belong to no score sheet; they are kept as "
                    "comments, and not checked",
                    (unsigned)(end - first), phrase_quote(text).text);
    } else if (cell_is_date(text)) {
        finding_add(judge, CODE_STRAY_ROWS, place,
                    "'%s' has no label, and is kept as a comment; a spreadsheet may have made a "
                    "date of the result",
                    phrase_quote(text).text);
    } else {
        finding_add(judge, CODE_STRAY_ROWS, place,
                    "'%s' is in no column of moves and has no label; it is kept as a comment, "
                    "and not checked",
                    phrase_quote(text).text);
    }
}

static void report_doubtful_end(Judge *judge) {
    const Slice text = judge->record->text;
    const Slice filled = text_trim(text);
    const uint32_t end = (uint32_t)(filled.data + filled.length - text.data);
    uint32_t start = end;
    while (start > 0 && text.data[start - 1] != '\n') {
        start--;
    }
    finding_add(judge, CODE_STRAY_ROWS, (Place){start, end, AT_END, 0},
                "the fields below this row are read as another game's, but may be the foot of this "
                "sheet; check which game they belong to");
}

void sheet_cells_check(Judge *judge) {
    const Record *const record = judge->record;
    if (record->has_doubtful_end) {
        report_doubtful_end(judge);
    }
    for (uint32_t first = 0; first < record->token_count; first++) {
        uint32_t end = first;
        while (end < record->token_count && is_stray(&record->tokens[end])) {
            end++;
        }
        if (end > first) {
            report_run(judge, first, end);
            first = end;
        }
    }
}
