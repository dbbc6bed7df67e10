/* In an article each sentence between two moves is junk, and so would be an error of its own. One
 * error at the first of them says all that helps, and stands for every later one of its code. */
#include "rules/checks/checks.h"

#include "parser/record/raw.h"
#include "parser/record/resemblance.h"
#include "rules/verdict/findings.h"

/* Letters alone, apart from punctuation at the end, and not all of them capitals. */
static bool is_plain_word(Slice word) {
    while (word.length && is_one_of(word.data[word.length - 1], ".,:!?")) {
        word.length--;
    }
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.data[i];
        if (!is_lower(c) && (unsigned char)c < 0x80 && !(i == 0 && is_upper(c))) {
            return false;
        }
    }
    return word.length > 1;
}

uint32_t prose_among_moves(const Record *record) {
    /* Fewer may be a miswritten result, or moves that a scanner garbled. */
    enum { LEAST_WORDS = 3, LONGEST_GARBLED = 3 };
    uint32_t first = NO_TOKEN;
    size_t words = 0;
    bool has_move = false;
    bool has_phrase = false;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        has_move |= token->kind == TOKEN_MOVE;
        if (token->kind != TOKEN_JUNK) {
            continue;
        }
        Slice text = token_text(record, token);
        if (text_has_html(text)) {
            return NO_TOKEN;
        }
        for (bool is_first = true; text.length; is_first = false) {
            const Slice word = text_next_word(&text);
            if (is_plain_word(word) &&
                (!is_first || text.length || word.length > LONGEST_GARBLED)) {
                first = words++ ? first : i;
                has_phrase |= !is_first;
            }
        }
    }
    return has_move && has_phrase && words >= LEAST_WORDS ? first : NO_TOKEN;
}

/* Example: "Nf9", which is a fault with or without the prose. */
static bool is_about_slip(const Record *record, const Finding *finding) {
    const Token *const move = finding_move(record, finding);
    return move && move->kind == TOKEN_JUNK && is_plain_misspelling(token_text(record, move));
}

void prose_check(Judge *judge) {
    Findings *const findings = &judge->verdict.findings;
    const uint32_t prose = prose_among_moves(judge->record);
    if (prose == NO_TOKEN) {
        return;
    }
    const Token *const token = &judge->record->tokens[prose];
    Finding replaced = {.place = place_of_token(judge, prose, 0)};
    size_t kept = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const Finding finding = findings->items[i];
        if (finding.code != CODE_SYNTAX || finding.place.token < (int32_t)prose ||
            is_about_slip(judge->record, &finding)) {
            findings->items[kept++] = finding;
        } else if (finding.place.token == (int32_t)prose) {
            replaced = finding;
        }
    }
    findings->count = kept;
    finding_add(judge, CODE_SYNTAX, replaced.place,
                "cannot read '%s': there is prose between the moves; put each remark in braces, or "
                "let 'alicepgn extract' take the games out of the text",
                phrase_quote(token_line(judge->record, token, &judge->scratch)).text)
        ->scene = replaced.scene;
}
