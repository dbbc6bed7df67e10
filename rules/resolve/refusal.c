#include "rules/resolve/refusal.h"

#include "parser/record/word.h"
#include "rules/verdict/advice.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2) static Refusal refusal(Code code, const char *format, ...) {
    Refusal made = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.message, sizeof made.message, format, arguments);
    va_end(arguments);
    return made;
}

Refusal refusal_of_illegal(const Position *pos, Phrase name, const Explanation *why) {
    const Ending ending = ending_without_moves(pos);
    Phrase over = {""};
    if (ending != ENDING_NONE) {
        over = phrase("; the game was already over, by %s", ending_name(ending));
    }
    Refusal made =
        refusal(CODE_ILLEGAL_MOVE, "%s is illegal: %s%s", name.text, why->cause.text, over.text);
    made.reason = why->reason;
    made.detail = why->detail;
    return made;
}

Refusal refusal_of_ambiguous(const Position *pos, Phrase name, const Candidates *legal) {
    const size_t count = legal->count < MAX_ARROWS ? legal->count : MAX_ARROWS;
    Phrase readings = {""};
    for (size_t i = 0; i < count; i++) {
        const Move move = legal->moves[i];
        phrase_append(&readings, "%s%s (from %s on board %c)", phrase_joint(i, count, " or "),
                      san_of(pos, move).text, square_name(move.from).text,
                      board_letter(pos_board_at(pos, move.from)));
    }
    Refusal made =
        refusal(CODE_AMBIGUOUS_MOVE, "%s is ambiguous: it could be %s", name.text, readings.text);
    made.detail = phrase("pieces on both boards count when a move is named");
    return made;
}

Refusal refusal_of_unreadable(Phrase written, Phrase advice) {
    return refusal(CODE_SYNTAX, "cannot read '%s': %s", written.text, advice.text);
}

Phrase refusal_of_capture(const Position *pos, const Token *token, const Reading *reading,
                          Move move) {
    if (!move_is_capture(pos, move)) {
        return phrase("captures nothing: %s is empty", square_name(move.to).text);
    }
    if (resolve_false_victim(pos, token, reading, move)) {
        return phrase("captures a %s, not a %s", piece_name(move_captured(pos, move)),
                      piece_name((Piece)letters_piece(&reading->letters, token->victim)));
    }
    return phrase("is not en passant");
}

/* The advice for a file fits only what looks like one misspelt move. */
static Phrase advice_on_text(Slice text, const Token *token) {
    if (token->kind == TOKEN_GAP || slice_is(text, "0000")) {
        return phrase("a player cannot pass");
    }
    if (token->kind == TOKEN_JUNK && token->end == text.length && text_has_coordinate(text)) {
        return advice_on_junk(text);
    }
    return phrase("give one move without its number, such as Nf3 or g1f3");
}

Refusal refusal_of_text(const Position *pos, Slice text) {
    if (!text.length) {
        return refusal(CODE_SYNTAX, "no move is given");
    }
    const Reading reading = {.letters = *LETTERS_ENGLISH};
    const Token token = word_read_with_claims(text).token;
    if (token.kind != TOKEN_MOVE || token.end != text.length) {
        return refusal_of_unreadable(phrase_quote(text), advice_on_text(text, &token));
    }
    const Phrase written = phrase_quote(word_of_move(text));
    const uint8_t unknown = resolve_unknown_letter(&token, &reading.letters);
    if (unknown) {
        return refusal_of_unreadable(written, advice_on_letter(&reading.letters, unknown));
    }
    const Phrase name = phrase_numbered(counter_at(pos), written.text);
    Resolution resolution;
    resolve_move(pos, &token, &reading, &resolution);
    if (resolution.legal.count > 1) {
        return refusal_of_ambiguous(pos, name, &resolution.legal);
    }
    if (resolution.legal.count == 1) {
        return refusal(CODE_FALSE_CAPTURE, "%s %s", name.text,
                       refusal_of_capture(pos, &token, &reading, resolution.legal.moves[0]).text);
    }
    Explanation why;
    reasons_explain_query(pos, &resolution.query, &why);
    return refusal_of_illegal(pos, name, &why);
}
