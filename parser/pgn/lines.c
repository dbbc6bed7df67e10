/* This is the only place that asks whether a line is moves or prose. Tags and comments show
 * themselves by their first character, and any other line is told by a census of its words. Prose
 * is a fallback, so the judge warns of any that could be part of a game. */
#include "parser/pgn/lines.h"

#include "parser/pgn/tag.h"
#include "parser/record/next_game.h"
#include "parser/record/resemblance.h"

/* A line's kind is told from this much of it, so that many games on one line take linear time. */
enum { CENSUS_REACH = 2048 };

/* The line from `start` to `end`, which is a title if it is taken for a remark. */
static TextLine titled(LineKind kind, uint32_t start, uint32_t end) {
    return (TextLine){.kind = kind, .start = start, .remark = {start, end, COMMENT_TITLE, false}};
}

static TextLine movetext(LineKind kind, uint32_t start) {
    return (TextLine){.kind = kind, .start = start};
}

/* Among moves, "[Good move]" is a tag only below a gap, or on a new line with a capital. */
static bool read_tag(Scanner *scanner, Stage stage, Margin above, Tag *tag) {
    if (scanner_peek(scanner, above.end) != '[' || !tag_read(scanner, above.end, tag)) {
        return false;
    }
    return stage != STAGE_MOVES || !(tag->flags & TAG_DOUBTFUL) || above.is_gap ||
           (above.ends_line && is_upper(scanner->text[tag->name_start]));
}

/* A broken tag takes its line, unless a tag or the moves follow: [White Team "x"] [Black "Bo"]. */
static uint32_t broken_tag_end(Scanner *scanner, uint32_t start) {
    const uint32_t stop =
        start + (uint32_t)text_find(scanner_rest(scanner, start), ']', '\n', '\n');
    if (scanner_peek(scanner, stop) == ']' && scanner_peek(scanner, stop + 1) == ' ' &&
        is_one_of(scanner_peek(scanner, stop + 2), "[1")) {
        return stop + 1;
    }
    return scanner_line_end(scanner, stop);
}

static bool follows_mate(Scanner *scanner) {
    const Token *const move = scanner_last_move(scanner);
    return move && move->flags & SAYS_MATE;
}

/* The "1.w e2.e4" of vchess.club's second list is no first move. */
static bool starts_first_move(Scanner *scanner, uint32_t at) {
    return text_starts_first_move(scanner_rest(scanner, at)) && !sites_move_list_end(scanner, at);
}

/* Whether a tag that the game lacks, "Black:" or the first move is at `at`, past any comments. */
static bool header_goes_on(Scanner *scanner, uint32_t at) {
    for (;;) {
        const Margin margin = scanner_margin(scanner, at);
        Tag tag;
        if (read_tag(scanner, STAGE_TAGS, margin, &tag)) {
            return !scanner_has_tag(scanner, &tag);
        }
        at = margin.end < scanner->end ? comment_at(scanner, margin.end).end : 0;
        if (!at) {
            return starts_first_move(scanner, margin.end) ||
                   tag_id(label_name(scanner_rest(scanner, margin.end))) == TAG_BLACK;
        }
    }
}

/* A result in a header may end a game without moves. It does not where the header plainly goes on,
 * as in [White "Ada"]* [Black "Bo"]. Returns the end of such a stray result, or 0. */
static uint32_t stray_result_end(Scanner *scanner, uint32_t start) {
    const Token word = scanner_word(scanner, start).token;
    const uint32_t end = start + word.end;
    const bool touches_tag = start > 0 && scanner->text[start - 1] == ']';
    const bool is_stray = word.kind == TOKEN_RESULT &&
                          (touches_tag || !scanner_margin(scanner, end).is_gap) &&
                          header_goes_on(scanner, end);
    return is_stray ? end : 0;
}

/* Whether the line starts so that it must be moves, whatever else it holds: with "1...", with any
 * number below a FEN, or with a move that no prose follows. */
static bool opens_as_moves(Scanner *scanner, Stage stage, uint32_t start) {
    const Word first = scanner_word(scanner, start);
    const uint32_t end = start + first.token.end;
    if (first.token.kind == TOKEN_NUMBER) {
        const bool has_fen = stage == STAGE_TAGS && scanner->record.known_tags[TAG_FEN];
        return (first.token.value == 1 || has_fen) && !token_is_bare_number(&first.token);
    }
    if (!word_is_surely_move(&first)) {
        return false;
    }
    const Margin margin = scanner_margin(scanner, end);
    return margin.ends_line || !is_letter(scanner_peek(scanner, margin.end)) ||
           scanner_word(scanner, margin.end).token.kind != TOKEN_JUNK;
}

/* Of a line that holds only a result, in any spelling. Its standard form is movetext wherever it
 * stands, and any other may be a title, unless it is all there is. */
static LineKind kind_of_outcome(Scanner *scanner, Stage stage, bool is_standard, uint32_t end) {
    const bool is_all = stage == STAGE_ABOVE && scanner_margin(scanner, end).end == scanner->end;
    return is_all || is_standard ? KIND_MOVES : KIND_DOUBTFUL;
}

static LineKind kind_by_census(Scanner *scanner, Stage stage, uint32_t start, Slice text) {
    const uint32_t end = start + (uint32_t)text.length;
    const Census census = census_of(text);
    const bool is_readable = census.words && !census.unreadable;
    bool forfeit = false;
    if (census.resemblance == RESEMBLES_TAG) {
        return KIND_BROKEN_TAG;
    }
    const Outcome outcome = word_outcome(text, &forfeit);
    if (outcome != OUTCOME_ABSENT) {
        return kind_of_outcome(scanner, stage, slice_is(text, outcome_text(outcome)), end);
    }
    /* "--" also stands above the signature of a mail. */
    if (census.resemblance == RESEMBLES_MOVES || slice_is(text, "(") ||
        (is_readable && census.plies && !slice_is(text, "--")) ||
        (census.plies && sites_clock_line_end(scanner, start))) {
        return KIND_MOVES;
    }
    if (stage == STAGE_MOVES && census.resemblance == RESEMBLES_LONE_MOVE &&
        !follows_mate(scanner)) {
        return KIND_MOVES; /* "then Ke5" could be the move that is due */
    }
    if (is_readable && census.numbers == census.words) { /* a year, or the number of a game */
        const Margin below = scanner_margin(scanner, end);
        return !below.ends_line && scanner_peek(scanner, below.end) == '{' ? KIND_MOVES
                                                                           : KIND_PROSE;
    }
    const bool is_beside_tag = stage == STAGE_TAGS && scanner->text[scanner->at - 1] == ']' &&
                               !scanner_margin(scanner, scanner->at).ends_line;
    if (is_readable || is_beside_tag) {
        return header_goes_on(scanner, end) ? KIND_PROSE : KIND_DOUBTFUL;
    }
    const bool above_first_move = starts_first_move(scanner, scanner_margin(scanner, end).end);
    return (census.opens || census.has_result) && !above_first_move ? KIND_DOUBTFUL : KIND_PROSE;
}

static TextLine line_of_words(Scanner *scanner, Stage stage, uint32_t start) {
    if (opens_as_moves(scanner, stage, start)) {
        return movetext(KIND_MOVES, start);
    }
    const uint32_t stray_end = stage < STAGE_MOVES ? stray_result_end(scanner, start) : 0;
    if (stray_end) {
        return titled(KIND_PROSE, start, stray_end);
    }
    const bool is_long = scanner->end - start > CENSUS_REACH;
    Slice text = title_at(scanner, start, is_long ? start + CENSUS_REACH : scanner->end);
    const LineKind kind = kind_by_census(scanner, stage, start, text);
    if (kind == KIND_MOVES) {
        return movetext(kind, start);
    }
    if (text.length > CENSUS_REACH / 2) {
        text = title_at(scanner, start, scanner->end);
    }
    const bool ends_in_star = slice_ends_with_nocase(text, " *");
    if (ends_in_star && (stage == STAGE_MOVES || stage == STAGE_ASIDE)) {
        return movetext(KIND_MOVES, start);
    }
    const bool names_white = kind == KIND_PROSE && tag_id(label_name(text)) == TAG_WHITE;
    return titled(names_white ? KIND_PLAYERS : kind, start, start + (uint32_t)text.length);
}

bool text_is_heading(Slice text) {
    return word_starts_with(HEADINGS, text) || label_name(text).length;
}

/* Example: "Castles in the air". */
static bool opens_sentence(Scanner *scanner, uint32_t start, const Token *first) {
    if (!token_may_be_word(first)) {
        return false;
    }
    Slice rest = phrase_at(scanner, start + first->end);
    return loose_word_next(&rest).shape == SHAPE_PROSE;
}

/* The end of a title such as "1. Runde", which names no square and has the header below it; or 0.
 */
static uint32_t numbered_title_end(Scanner *scanner, uint32_t start) {
    enum { LONGEST = 80 };
    Slice text = scanner_rest(scanner, start);
    text.length = text.length < LONGEST ? text.length : LONGEST;
    text.length = text_find(text, '\n', '{', '[');
    const uint32_t end = start + (uint32_t)text.length;
    const bool is_title = !text_has_coordinate(text) && scanner_peek(scanner, end) == '\n' &&
                          census_of(text).unreadable && header_goes_on(scanner, end);
    return is_title ? end : 0;
}

/* "Ada v Bo 1-0" above the next game's first move. */
static bool heads_next_game(Scanner *scanner, uint32_t start) {
    const uint32_t end = numbered_title_end(scanner, start);
    Slice rest = {scanner->text + start, end ? end - start : 0};
    bool names_players = false;
    for (text_next_word(&rest); rest.length && !names_players;) {
        static const char *const JOINTS[] = {"v", "v.", "vs", "vs.", "-", "–"};
        const bool is_joint = slice_choice(text_next_word(&rest), JOINTS, COUNT_OF(JOINTS)) >= 0;
        const Slice name = text_trim(rest);
        names_players = is_joint && name.length && !is_digit(name.data[0]);
    }
    return names_players;
}

/* Among moves, a word that cannot be read is an error. It starts prose only on a new line: one that
 * opens as a sign-off or heading does, or is nothing like a move and follows a gap or a mate. */
static bool breaks_off_moves(Scanner *scanner, Margin above) {
    enum { FIRST_YEAR = 1000 };
    Slice rest = scanner_rest(scanner, above.end);
    if (!above.ends_line || is_one_of(rest.data[0], "{;%($)}]")) {
        return false;
    }
    if (slice_starts_with(rest, "-- \n") || slice_starts_with(rest, "--\n")) {
        return above.is_gap; /* above the signature of a mail */
    }
    const Token first = scanner_word(scanner, above.end).token;
    if (first.kind == TOKEN_NUMBER) { /* as in "14 March" and "1999 Championship" */
        return above.is_gap &&
               (follows_mate(scanner) || first.value >= FIRST_YEAR ||
                heads_next_game(scanner, above.end)) &&
               !starts_first_move(scanner, above.end);
    }
    if ((first.kind != TOKEN_JUNK && !opens_sentence(scanner, above.end, &first)) ||
        sites_clock_line_end(scanner, above.end)) {
        return false;
    }
    if (word_starts_with(CLOSINGS, rest) || text_is_heading(rest) ||
        heads_next_game(scanner, above.end)) {
        return true;
    }
    const LooseWord word = loose_word_next(&rest);
    return !shape_is_ply(word.shape) &&
           (above.is_gap || (follows_mate(scanner) && !word_resembles_move(word.text)));
}

/* What follows a result on its line is about that game, unless it starts another. */
static LineKind kind_beside_result(Scanner *scanner, uint32_t start) {
    const char c = scanner->text[start];
    const TokenKind kind = (TokenKind)scanner_word(scanner, start).token.kind;
    const bool opens_variation =
        c == '(' && kind != TOKEN_RESULT && !comment_at(scanner, start).end;
    const bool is_play = kind == TOKEN_MOVE || kind == TOKEN_NUMBER || kind == TOKEN_GAP;
    return c == '[' || is_play || opens_variation ? KIND_MOVES : KIND_ENDING;
}

/* Of a line that is no tag, and not plainly more of the moves above it. */
static TextLine line_outside_moves(Scanner *scanner, Stage stage, Margin above) {
    const uint32_t start = above.end;
    const char c = scanner->text[start];
    if (starts_first_move(scanner, start)) {
        const uint32_t end = stage < STAGE_MOVES ? numbered_title_end(scanner, start) : 0;
        return end ? titled(KIND_PROSE, start, end) : movetext(KIND_FIRST_MOVE, start);
    }
    TextLine line = {.kind = KIND_PROSE, .start = start, .remark = comment_at(scanner, start)};
    if ((stage == STAGE_MOVES || stage == STAGE_ENDED) &&
        ending_at(scanner, stage, above, &line.remark)) {
        line.kind = KIND_ENDING;
    }
    if (line.kind == KIND_ENDING || line.remark.end) {
        return line;
    }
    if (c == '}' || (is_one_of(c, ")]") && (stage == STAGE_TAGS || stage == STAGE_ASIDE))) {
        return movetext(stage == STAGE_ASIDE ? KIND_MOVES : KIND_BROKEN_TAG, start);
    }
    /* A raw comment is movetext wherever it stands, and below tags so is a NAG. */
    if (c == '{' || (c == '$' && stage == STAGE_TAGS)) {
        return movetext(KIND_MOVES, start);
    }
    return line_of_words(scanner, stage, start);
}

TextLine line_after(Scanner *scanner, Stage stage, Margin above) {
    const uint32_t start = above.end;
    TextLine line = movetext(KIND_TAG, start);
    const bool opens_tag =
        scanner->text[start] == '[' && is_letter(scanner_peek(scanner, start + 1));
    /* Below a result it starts the next game, whole or broken, so it need not be read yet. */
    if ((opens_tag && stage >= STAGE_ENDED) || read_tag(scanner, stage, above, &line.tag)) {
        return line;
    }
    if (opens_tag) {
        /* Among moves it is read as a stray bracket, and its end is not needed. */
        return titled(KIND_BROKEN_TAG, start,
                      stage < STAGE_MOVES ? broken_tag_end(scanner, start) : 0);
    }
    if (stage == STAGE_ENDED && !above.ends_line) {
        return movetext(kind_beside_result(scanner, start), start);
    }
    if (stage == STAGE_MOVES && !breaks_off_moves(scanner, above)) {
        const bool is_first = above.ends_line && starts_first_move(scanner, start);
        return movetext(is_first ? KIND_FIRST_MOVE : KIND_MOVES, start);
    }
    return line_outside_moves(scanner, stage, above);
}
