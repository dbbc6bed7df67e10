/* Keeps each game as a sheet. The parser leaves a heading such as "Ada v Bo 0-1" as a comment,
 * since only the list can tell that it names players. Here its parts become the tags that the sheet
 * lacks. A line that is then used up is dropped, and one that names other players is a sheet of its
 * own.
 */
#include "rules/event/heading.h"
#include "rules/publish/steps.h"
#include "rules/verdict/findings.h"

#include <inttypes.h>

/* The comments that stand on one line of the source, as the cells of a row do. */
typedef struct {
    uint32_t first;
    uint32_t end;
    Place place;
    Heading heading;
} HeadingLine;

typedef struct {
    Publication *publication;
    Game *game;
    uint32_t first_ply;   /* the number of tokens if there is none */
    uint32_t after_plies; /* the token after the last */
    Buffer line;
} Intake;

static bool is_listed(void *context, Slice name) {
    Publication *const publication = context;
    result_list_find(publication->options->list, name, &publication->found[0],
                     &publication->scratch[0]);
    return publication->found[0].count > 0 || name_is_bye(name);
}

/* Below the moves, a comment in braces is the annotator's. */
static bool may_be_heading(const Intake *intake, uint32_t index) {
    const Token *const token = &intake->game->record->tokens[index];
    if (token->kind != TOKEN_COMMENT || token->flags & TOKEN_RAW) {
        return false;
    }
    const bool is_bare = token->detail == COMMENT_TITLE || token->detail == COMMENT_BARE ||
                         token->detail == COMMENT_STRAY;
    if (index < intake->first_ply) {
        return is_bare || token->detail == COMMENT_BRACES || token->detail == COMMENT_LINE;
    }
    return is_bare && index >= intake->after_plies;
}

/* What stands between a token and the one before it. The two may overlap. */
static Slice gap_before(const Record *record, const Token *token) {
    const uint32_t start = token[-1].end < token->start ? token[-1].end : token->start;
    return (Slice){record->text.data + start, token->start - start};
}

static bool goes_on_row(const Record *record, const Token *token) {
    const Slice gap = gap_before(record, token);
    return record->from_table && gap.length && text_find_char(gap, '\n') == gap.length;
}

/* The line that starts at that token, which is empty if the token is no part of one. Its heading
 * holds until the next call. */
static HeadingLine read_line(Intake *intake, uint32_t first) {
    const Record *const record = intake->game->record;
    const KnownPlayers players = {is_listed, intake->publication};
    HeadingLine line = {first, first, .place = {.start = record->tokens[first].start}};
    buffer_cleared(&intake->line);
    for (; line.end < record->token_count && may_be_heading(intake, line.end); line.end++) {
        const Token *const token = &record->tokens[line.end];
        if (line.end > first && !goes_on_row(record, token)) {
            break;
        }
        buffer_add(&intake->line, comment_text(record, token, &intake->publication->scratch[1]));
        buffer_add_char(&intake->line, '\t');
        line.place.end = token->end > line.place.start ? token->end : line.place.start;
    }
    line.heading = heading_read(buffer_slice(&intake->line), &players);
    return line;
}

static uint32_t after_line(const HeadingLine *line) {
    return line->end > line->first ? line->end : line->first + 1;
}

static bool may_name_players(Intake *intake, const Heading *heading) {
    return heading->is_sure || (heading->names[WHITE].length &&
                                (is_listed(intake->publication, heading->names[WHITE]) ||
                                 is_listed(intake->publication, heading->names[BLACK])));
}

/* Whether it is a line of text below a blank one, which may be another game's heading. */
static bool starts_paragraph(const Record *record, uint32_t index) {
    const Token *const token = &record->tokens[index];
    Slice gap = gap_before(record, token);
    text_next_item(&gap, '\n');
    return !record->from_table && token->detail == COMMENT_TITLE &&
           text_find_char(gap, '\n') < gap.length;
}

/* The first token of the line that names the sheet's players, or NO_TOKEN. It is the nearest such
 * line above the moves, unless a title that is not understood stands apart between them. */
static uint32_t find_own_heading(Intake *intake) {
    const Record *const record = intake->game->record;
    uint32_t found = NO_TOKEN;
    if (tag_given_value(record, TAG_WHITE).length && tag_given_value(record, TAG_BLACK).length) {
        return NO_TOKEN;
    }
    for (uint32_t at = 0; at < intake->first_ply;) {
        const HeadingLine line = read_line(intake, at);
        const Heading *const heading = &line.heading;
        if (may_name_players(intake, heading)) {
            found = at;
        } else if (found != NO_TOKEN && line.end > at && starts_paragraph(record, at) &&
                   (!heading->is_whole || heading->names[WHITE].length)) {
            found = NO_TOKEN;
        }
        at = after_line(&line);
    }
    return found;
}

static bool offer_number(RecordDraft *draft, const char *name, uint32_t number, Place place) {
    const Phrase text = phrase("%" PRIu32, number);
    return !number || draft_offer_tag(draft, name, slice_of(text.text), place);
}

static bool offer_result(RecordDraft *draft, const HeadingLine *line) {
    Pairing said;
    return !line->heading.result.length || !pairing_read_result(&said, line->heading.result) ||
           draft_offer_tag(draft, "Result", slice_of(pairing_result_text(&said)), line->place);
}

static bool offer_occasion(RecordDraft *draft, const HeadingLine *line) {
    const bool has_round = offer_number(draft, "Round", line->heading.round, line->place);
    const bool has_board = offer_number(draft, "Board", line->heading.board, line->place);
    const bool has_game = offer_number(draft, "Game", line->heading.game, line->place);
    const bool has_day =
        draft_offer_tag(draft, "Date", slice_of(line->heading.day.text), line->place);
    return has_round && has_board && has_game && has_day;
}

static bool offer_players(RecordDraft *draft, const HeadingLine *line) {
    const bool has_white = draft_offer_tag(draft, "White", line->heading.names[WHITE], line->place);
    const bool has_black = draft_offer_tag(draft, "Black", line->heading.names[BLACK], line->place);
    return has_white && has_black;
}

/* `text` is the part of the game's text that the sheet keeps. */
static ScoreSheet begin_sheet(const Intake *intake, const Record *text) {
    Game *const game = intake->game;
    game_locate(game, (uint32_t)(text->text.data - game->record->text.data));
    ScoreSheet sheet = {.number = game->number,
                        .start = game->cursor->location,
                        .relocator = game->relocator,
                        .source_length = (uint32_t)text->text.length,
                        .pairing = NO_RESULT};
    buffer_add(&sheet.file, (Slice){game->file, strlen(game->file) + 1});
    draft_start(&sheet.kept, text);
    return sheet;
}

/* The round of a heading holds down to the next. */
static void end_sheet(Publication *publication, ScoreSheet *sheet, uint32_t round) {
    offer_number(&sheet->kept, "Round", round, (Place){sheet->header, sheet->header, 0, 0});
    if (sheet->kept.failed || sheet->file.failed || !ARRAY_PUSH(publication->sheets, *sheet)) {
        publication->failed = true;
        draft_free(&sheet->kept);
        buffer_free(&sheet->file);
    }
}

/* As "Ada v Bo +/-" has in a round's text, with no moves below it. Its result must be checked. */
static void keep_heading_alone(const Intake *intake, HeadingLine line) {
    const Record text = {.text = {intake->game->record->text.data + line.place.start,
                                  line.place.end - line.place.start},
                         .in_parts = true};
    ScoreSheet sheet = begin_sheet(intake, &text);
    line.place = (Place){.end = sheet.source_length};
    offer_players(&sheet.kept, &line);
    offer_result(&sheet.kept, &line);
    offer_occasion(&sheet.kept, &line);
    end_sheet(intake->publication, &sheet, intake->publication->last_round);
}

/* Takes what the line says, and returns whether that is all of it. */
static bool use_line(const Intake *intake, ScoreSheet *sheet, const HeadingLine *line,
                     uint32_t own) {
    const Heading *const heading = &line->heading;
    const Token *const token = &intake->game->record->tokens[line->first];
    const bool is_above_moves = line->first < intake->first_ply;
    RecordDraft *const draft = &sheet->kept;
    if (line->first == own) {
        sheet->header = line->place.start;
        const bool has_names = offer_players(draft, line);
        const bool has_result = offer_result(draft, line);
        if (!has_result) {
            keep_heading_alone(intake, *line);
        }
        return offer_occasion(draft, line) && has_names && heading->is_whole;
    }
    /* Repairing or converting a sheet puts its line "Round 2" in braces. */
    const bool is_round = heading->round && heading->is_whole && !heading->result.length;
    if ((token->detail == COMMENT_BRACES || token->detail == COMMENT_LINE) && !is_round) {
        return false;
    }
    if (heading->is_sure && heading->result.length) {
        keep_heading_alone(intake, *line);
        return heading->is_whole;
    }
    if (heading->names[WHITE].length) {
        return false;
    }
    if (heading->round) {
        intake->publication->last_round = heading->round;
    }
    /* A result alone is this sheet's only below its players, and not the end of the one before. */
    if (heading->result.length) {
        return heading->is_whole && (own < line->first || !is_above_moves) &&
               offer_result(draft, line);
    }
    return is_above_moves && offer_occasion(draft, line) && heading->is_whole &&
           (heading->round || heading->board || heading->game);
}

/* A last line like "White lost on time" is no move to be repaired, but words on the result, which
 * the judge checks in a comment. Returns the token after it, or `at` if there is no such line. */
static uint32_t keep_closing_words(const Intake *intake, ScoreSheet *sheet, uint32_t at) {
    const Record *const record = intake->game->record;
    const Token *const token = &record->tokens[at];
    if (at + 1 != intake->after_plies || at == intake->first_ply || token->kind != TOKEN_JUNK ||
        token->flags & TOKEN_RAW || token[-1].kind == TOKEN_NUMBER || record->in_parts ||
        text_find_char(gap_before(record, token), '\n') == gap_before(record, token).length) {
        return at;
    }
    const Slice words = token_text(record, token);
    const bool has_result = at + 1 < record->token_count && token[1].kind == TOKEN_RESULT;
    const bool resigns = has_result && token[1].detail == OUTCOME_RESIGNS;
    if (text_has_coordinate(words) || (text_find_char(words, ' ') == words.length && !has_result)) {
        return at;
    }
    draft_keep_token(&sheet->kept, (Token){token->start, token[resigns].end, TOKEN_COMMENT,
                                           .detail = COMMENT_BARE});
    return at + 1 + resigns;
}

static Intake start_intake(Publication *publication, Game *game) {
    const Record *const record = game->record;
    Intake intake = {publication, game, .first_ply = record->token_count};
    for (uint32_t i = record->token_count; i-- > 0;) {
        if (token_is_ply(&record->tokens[i])) {
            intake.first_ply = i;
            intake.after_plies = intake.after_plies ? intake.after_plies : i + 1;
        }
    }
    if (game->number == 1) {
        publication->last_round = 0;
    }
    return intake;
}

void keep_sheets(Publication *publication, Game *game) {
    const Record *const record = game->record;
    Intake intake = start_intake(publication, game);
    const uint32_t own = find_own_heading(&intake);
    ScoreSheet sheet = begin_sheet(&intake, record);
    for (uint32_t i = 0; i < record->tag_count; i++) {
        draft_keep_tag(&sheet.kept, &record->tags[i]);
    }
    uint32_t round = publication->last_round;
    for (uint32_t at = 0; at < record->token_count;) {
        const uint32_t after_words = keep_closing_words(&intake, &sheet, at);
        if (after_words > at) {
            at = after_words;
            continue;
        }
        round = at <= intake.first_ply ? publication->last_round : round;
        const HeadingLine line = read_line(&intake, at);
        const bool is_used_up = line.end > at && use_line(&intake, &sheet, &line, own);
        for (const uint32_t end = after_line(&line); at < end; at++) {
            if (!is_used_up) {
                draft_keep_token(&sheet.kept, record->tokens[at]);
            }
        }
    }
    publication->failed |= intake.line.failed;
    buffer_free(&intake.line);
    end_sheet(publication, &sheet, round);
}

void keep_headings(Publication *publication, Game *game) {
    const Intake intake = start_intake(publication, game);
    const KnownPlayers players = {is_listed, publication};
    for (Slice rest = game->record->text; rest.length;) {
        const Slice text = text_next_item(&rest, '\n');
        const uint32_t start = (uint32_t)(text.data - game->record->text.data);
        const HeadingLine line = {.place = {.start = start, .end = start + (uint32_t)text.length},
                                  .heading = heading_read(text, &players)};
        if (line.heading.is_sure && line.heading.is_whole && line.heading.result.length) {
            keep_heading_alone(&intake, line);
        } else if (line.heading.round && !line.heading.is_sure) {
            publication->last_round = line.heading.round;
        }
    }
}
