/* Decides whether a game is sound, and gives the text that each of its tokens is written with. */
#include "cli/output/games/export.h"

#include "cli/output/escape.h"
#include "parser/record/word.h"
#include "parser/text/text.h"
#include "rules/judge/embedded_commands.h"

#include <stdlib.h>

/* These say that a comment may hold moves that nobody checked. */
#define UNREAD_CODES                                                                               \
    (CODE_BIT(CODE_UNREAD_MOVES) | CODE_BIT(CODE_SUSPECT_COMMENT) | CODE_BIT(CODE_STRAY_ROWS))

/* Writing a game afresh would make one reading of doubtful text final, and lose the warning. A
 * false mate that was merely silenced is still the author's, unless --fix is given. */
static bool is_sound(const Verdict *verdict, const ExportStyle *style) {
    CodeSet faults = UNREAD_CODES | CODE_BIT(CODE_DOUBTFUL_LETTERS);
    if (!style->fix) {
        faults |= FIXABLE_CODES;
    }
    if (style->annotate) {
        faults |= CODE_BIT(CODE_MOVE_NUMBER);
    }
    return verdict->status == STATUS_VALID && verdict->replayed && !(verdict->raised & faults);
}

static Notation chosen_notation(const ExportStyle *style) {
    Notation notation = notation_in(style->letters.name[0] ? &style->letters : LETTERS_ENGLISH);
    switch (style->notation) {
    case STYLE_ALICE: notation.mark = MARK_ARRIVAL; break;
    case STYLE_LONG: notation.origin = ORIGIN_ALWAYS; break;
    case STYLE_UCI: notation.origin = ORIGIN_UCI; break;
    case STYLE_FIGURINE:
        notation.figurines = true;
        notation.letters_on_b = NULL;
        break;
    default: break;
    }
    return notation;
}

void export_start(Export *export, const Record *record, const Verdict *verdict,
                  const ExportStyle *style) {
    /* Field by field, because clearing the walk's lines would cost every game. */
    export->record = record;
    export->verdict = verdict;
    export->style = style;
    export->sound = is_sound(verdict, style);
    export->respell = export->sound && !style->annotate;
    export->has_pgn_source = !record->from_table && !record->rearranged;
    export->strip = export->respell ? style->strip : 0;
    export->notation =
        export->respell ? chosen_notation(style) : notation_in(&verdict->reading.letters);
    export->tags = (TagLines){0};
    export->one_line = (Buffer){0};
    export->made = (Buffer){0};
    export->failed = false;
    export->last_plies[0] = NULL;
    walk_start(&export->walk, record, verdict,
               (export->respell ? 0U : WALK_WRITTEN_NUMBERS) |
                   (style->positions ? WALK_POSITIONS : 0U));
}

bool export_finish(Export *export) {
    const bool failed = export->failed || export->one_line.failed || export->made.failed;
    free(export->tags.items);
    buffer_free(&export->one_line);
    buffer_free(&export->made);
    return !failed;
}

static MarkStyle own_marks(const Export *export) {
    return export->verdict->reading.departure_marks ? MARK_DEPARTURE : MARK_ARRIVAL;
}

static bool is_fixed(const Export *export, const Step *step) {
    return export->style->fix && step && step->false_claim;
}

static const Step *last_ply(const Export *export) {
    return export->last_plies[export->walk.line - export->walk.lines];
}

static char mark_letter(const Export *export) {
    const Board left = facts_from_board(export->walk.step->facts);
    return board_letter(own_marks(export) == MARK_DEPARTURE ? left : board_other(left));
}

/* Adds the mark to a move that ends in its square, or in that and a sign: "e4" or "Qxh7#". Nearly
 * every move does, and needs no second reading. Empty for any other. */
static Slice plain_move_with_mark(const Export *export, Slice move, char room[MOVE_TEXT_SIZE]) {
    const char last = move.data[move.length - 1];
    const size_t core = last == '+' || last == '#' ? move.length - 1 : move.length;
    if (core < 2 || core > sizeof "Qa1xb2" || !is_rank(move.data[core - 1]) ||
        !is_file(move.data[core - 2])) {
        return (Slice){room, 0};
    }
    for (size_t i = 0; i < core; i++) {
        room[i] = move.data[i];
    }
    room[core] = '/';
    room[core + 1] = mark_letter(export);
    room[core + 2] = last;
    return (Slice){room, move.length + 2};
}

static Slice move_with_mark(Export *export, Slice move) {
    Buffer *const text = buffer_cleared(&export->made);
    const size_t core = word_read(move, false).core_end;
    buffer_add(text, (Slice){move.data, core});
    buffer_add_char(text, '/');
    buffer_add_char(text, mark_letter(export));
    buffer_add(text, slice_from(move, core));
    return buffer_slice(text);
}

Slice export_move(Export *export, char room[MOVE_TEXT_SIZE]) {
    const Token *const token = export->walk.token;
    const Step *const step = export->walk.step;
    if (export->respell) {
        return (Slice){room, san_write(room, step->move, step->facts, &export->notation)};
    }
    if (is_fixed(export, step)) {
        Notation notation = export->notation;
        notation.mark = token->flags & SAYS_MARK ? own_marks(export) : MARK_NONE;
        return (Slice){room, san_write(room, step->move, step->facts, &notation)};
    }
    /* Right marks among marks that are all turned round would hide that pattern. */
    if (!export->style->annotate || token->flags & SAYS_MARK || export->verdict->marks_turned) {
        return token_line(export->record, token, &export->one_line);
    }
    const Slice marked = plain_move_with_mark(export, token_text(export->record, token), room);
    if (marked.length) {
        return marked;
    }
    return move_with_mark(export, token_line(export->record, token, &export->one_line));
}

static Slice unclosed_mark(Export *export, Fault fault) {
    buffer_printf(buffer_cleared(&export->made), "{%s}", UNCLOSED_MARKERS[fault]);
    return buffer_slice(&export->made);
}

static Slice played_move(Export *export) {
    char room[MOVE_TEXT_SIZE];
    const Slice move = export_move(export, room);
    if (move.data != room) {
        return move;
    }
    buffer_add(buffer_cleared(&export->made), move);
    return buffer_slice(&export->made);
}

Slice export_token(Export *export) {
    const Token *const token = export->walk.token;
    const Step *const step = export->walk.step;
    if (step->state == STEP_PLAYED) {
        return played_move(export);
    }
    if (token->kind == TOKEN_GAP && (export->respell || token->start == token->end)) {
        return slice_of("--");
    }
    if (token->kind == TOKEN_CLAIM &&
        (export->respell || is_fixed(export, last_ply(export)) || is_fixed(export, step))) {
        return slice_of("");
    }
    if (token->kind == TOKEN_OPEN) {
        return token->flags & TOKEN_UNCLOSED ? unclosed_mark(export, FAULT_UNCLOSED_VARIATION)
                                             : slice_of("");
    }
    if (token->kind == TOKEN_FAULT && token->detail <= FAULT_UNCLOSED_REMARK) {
        return unclosed_mark(export, (Fault)token->detail);
    }
    return token_line(export->record, token, &export->one_line);
}

/* Text that was no comment must not become a command by being put in one: "[%fen" is written
 * "[ %fen". */
static void add_without_commands(Buffer *out, Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '%' && i > 0 && text.data[i - 1] == '[') {
            buffer_add_char(out, ' ');
        }
        buffer_add_char(out, text.data[i]);
    }
}

Slice export_tag_comment(Export *export, const Tag *tag) {
    Buffer quoted = {0};
    escape_pgn_value(&quoted, tag_value(export->record, tag, &export->one_line));
    Buffer *const text = buffer_cleared(&export->made);
    buffer_add_text(text, "also ");
    buffer_add(text, tag_name(export->record, tag));
    buffer_add_char(text, ' ');
    add_without_commands(text, buffer_slice(&quoted));
    text->failed |= quoted.failed;
    buffer_free(&quoted);
    return buffer_slice(text);
}

bool export_junk_is_plain(const Export *export, bool numbers_too) {
    Slice text = token_text(export->record, export->walk.token);
    if (is_one_of(text.data[0], "ND") && (text.length == 1 || is_one_of(text.data[1], " \t\n,."))) {
        return false; /* after a move, it is a glyph */
    }
    while (text.length) {
        const Word word = word_read(text, false);
        const bool is_stray_number = word.token.kind == TOKEN_NUMBER &&
                                     word.token.value > export->walk.line->last.number + 2 &&
                                     is_digit(text.data[word.token.end - 1]);
        const bool is_fence = text.data[0] == '`' || slice_starts_with(text, "~~~");
        if (is_fence || is_one_of(text.data[0], "{}[]();$") ||
            (word.token.kind != TOKEN_JUNK && !(numbers_too && is_stray_number))) {
            return false;
        }
        text = text_trim(slice_from(text, word.token.end));
    }
    return true;
}

bool export_junk_holds_move(Slice junk) {
    const Token word = word_read(junk, false).token;
    const bool is_digits = word.kind == TOKEN_NUMBER && is_digit(junk.data[word.end - 1]);
    return word.kind != TOKEN_JUNK && !is_digits;
}

Slice export_unread(Export *export, UnreadKind kind) {
    static const char *const COMMANDS[] = {[UNREAD_MOVES] = "[%unread moves] ",
                                           [UNREAD_TAG] = "[%unread tag] ",
                                           [UNREAD_CELL] = "[%unread cell] "};
    const Token *const token = export->walk.token;
    Buffer *const text = buffer_cleared(&export->made);
    buffer_add_text(text, COMMANDS[kind]);
    if (token->kind == TOKEN_COMMENT && token->detail != COMMENT_ESCAPE) {
        buffer_add(text, comment_text(export->record, token, &export->one_line));
    } else {
        add_without_commands(text, text_trim(token_line(export->record, token, &export->one_line)));
    }
    return buffer_slice(text);
}

/* Whether a finding that starts in the token says that it may hold unchecked moves. A comment
 * with an error in it is left as it is, since a mark would hide the error behind a warning. */
static bool holds_unread_moves(const Verdict *verdict, const Token *token) {
    if (!(verdict->raised & UNREAD_CODES)) {
        return false;
    }
    const Finding *const findings = verdict->findings.items;
    size_t first = 0;
    for (size_t end = verdict->findings.count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (findings[middle].place.start < token->start) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    bool holds = false;
    for (size_t i = first; i < verdict->findings.count && findings[i].place.start < token->end;
         i++) {
        if (CODE_BIT(findings[i].code) & UNREAD_CODES) {
            holds = true;
        } else if (findings[i].severity == SEVERITY_ERROR && token->kind == TOKEN_COMMENT) {
            return false;
        }
    }
    return holds;
}

bool export_holds_unread_moves(const Export *export) {
    return holds_unread_moves(export->verdict, export->walk.token);
}

/* Whether there is a warning of unread text, but on no token that could carry it along. */
static bool warns_outside_tokens(const Record *record, const Verdict *verdict) {
    if (!(verdict->raised & UNREAD_CODES)) {
        return false;
    }
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if ((token->kind == TOKEN_COMMENT || !record->from_table) &&
            holds_unread_moves(verdict, token)) {
            return false;
        }
    }
    for (size_t i = 0; i < verdict->findings.count; i++) {
        if (CODE_BIT(verdict->findings.items[i].code) & UNREAD_CODES) {
            return verdict->status == STATUS_VALID;
        }
    }
    return false;
}

Slice export_start_mark(const Export *export) {
    const Record *const record = export->record;
    if (record->follows_result && record->token_count && token_is_ply(record->tokens) &&
        holds_unread_moves(export->verdict, record->tokens)) {
        return slice_of("[%unread moves] this game followed the last result on its line");
    }
    if (warns_outside_tokens(record, export->verdict)) {
        return slice_of("[%unread moves] the source of this game may not have been read in full");
    }
    return slice_of("");
}

static bool names_board(const Token *comment) {
    return comment->detail == COMMENT_PROSE && comment->value;
}

/* In "((too slow))", only the inner parenthesis makes the outer one a variation. */
static bool opens_its_variation(const Walk *walk) {
    const Token *const token = walk->token;
    return (token->detail == COMMENT_PROSE || token->detail == COMMENT_OFFER) &&
           !(token->flags & TOKEN_UNCLOSED) && walk_in_variation(walk) && !walk->line->has_ply;
}

bool export_needs_parentheses(const Export *export) {
    const bool claims_board =
        names_board(export->walk.token) && !export->respell && last_ply(export);
    return claims_board || opens_its_variation(&export->walk);
}

bool export_corrects_prose(const Export *export) {
    return names_board(export->walk.token) && is_fixed(export, last_ply(export));
}

/* "on the second board" becomes "on the first board": the words before the board's name stay. */
static Slice corrected_prose(Export *export, const Token *prose, const Step *move) {
    Token lead = *prose;
    lead.end = prose->value + 1;
    const Slice words = comment_text(export->record, &lead, &export->one_line);
    const Board left = facts_from_board(move->facts);
    const Board board = slice_is_nocase(words, "on") ? left : board_other(left);
    const bool ordinal = to_lower(export->record->text.data[prose->value]) == 't';
    Buffer *const text = buffer_cleared(&export->made);
    buffer_add(text, words);
    if (ordinal) {
        buffer_printf(text, " the %s board", board == BOARD_A ? "first" : "second");
    } else {
        buffer_printf(text, " board %c", board_letter(board));
    }
    return buffer_slice(text);
}

Slice export_comment(Export *export) {
    const Token *const token = export->walk.token;
    if (export_corrects_prose(export)) {
        return corrected_prose(export, token, last_ply(export));
    }
    if (token->detail == COMMENT_ESCAPE && !export_holds_unread_moves(export)) {
        Buffer *const text = buffer_cleared(&export->made);
        add_without_commands(text, text_trim(token_text(export->record, token)));
        return buffer_slice(text);
    }
    const Slice text = comment_text(export->record, token, &export->one_line);
    if (comment_is_heading(export->record, token)) {
        /* "Stalemate" as a title would be a claim among the moves. */
        Buffer *const quoted = buffer_cleared(&export->made);
        buffer_add_char(quoted, '"');
        buffer_add(quoted, text);
        buffer_add_char(quoted, '"');
        return buffer_slice(quoted);
    }
    if (holds_unread_moves(export->verdict, token) && !slice_starts_with(text, "[%unread")) {
        return export_unread(export, UNREAD_MOVES);
    }
    return text;
}

Slice export_remark(Export *export) {
    return export->walk.token->detail == COMMENT_OFFER ? slice_of("=") : export_comment(export);
}

bool export_keeps(const Export *export, const Token *token) {
    if (token->flags & TOKEN_JOINED && !export->respell) {
        /* It was copied with its move, unless that was spelled anew. */
        const Token *owner = token;
        while (owner > export->record->tokens && owner->flags & TOKEN_JOINED) {
            owner--;
        }
        return is_fixed(export, &export->verdict->steps.items[owner - export->record->tokens]);
    }
    if (token->kind == TOKEN_NAG) {
        return !(export->strip & STRIP_NAGS);
    }
    return !(export->strip & STRIP_COMMENTS) &&
           !(export->style->annotate && export_is_annotation(export, token));
}

bool export_is_annotation(const Export *export, const Token *comment) {
    return comment_is_derived(export->record, export->verdict, comment) &&
           !(comment->flags & TOKEN_UNCLOSED) && !holds_unread_moves(export->verdict, comment);
}

bool export_result_is_early(const Export *export) {
    const Token *const end = export->record->tokens + export->record->token_count;
    const Token *next = export->walk.token + 1;
    while (next < end && next->kind != TOKEN_MOVE && next->kind != TOKEN_RESULT) {
        next++;
    }
    return next < end && next->kind == TOKEN_MOVE;
}

Slice export_markers(Export *export) {
    const Verdict *const verdict = export->verdict;
    if (verdict->marker_result == OUTCOME_ABSENT) {
        return slice_of("");
    }
    if (!(verdict->raised & CODE_BIT(CODE_RESULT_CONFLICT))) {
        return slice_of(outcome_text(verdict->marker_result));
    }
    Buffer *const text = buffer_cleared(&export->made);
    unsigned written = 0;
    for (uint32_t i = 0; i < export->record->token_count; i++) {
        const Outcome outcome = (Outcome)verdict->steps.items[i].outcome;
        if (export->record->tokens[i].kind == TOKEN_RESULT && outcome != OUTCOME_OPEN &&
            !(written >> outcome & 1U)) {
            buffer_printf(text, "%s%s", written ? " " : "", outcome_text(outcome));
            written |= 1U << outcome;
        }
    }
    return buffer_slice(text);
}
