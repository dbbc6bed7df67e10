/* Puts the record of a game together. The moves are those of the sheet that goes furthest. The
 * other sheets add the tags and comments that it lacks, and the list has the last word on who
 * played, when, and with what result. A dispute is marked with a comment that every later check
 * reports. */
#include "parser/record/word.h"
#include "rules/event/event_tags.h"
#include "rules/publish/steps.h"
#include "rules/repair/partners.h"
#include "rules/verdict/walk.h"

#include <inttypes.h>

static const Place NOWHERE = {.token = AT_HEADER};

/* Goes through the main line of a sheet that is not the main one. */
typedef struct {
    const Record *record;
    uint32_t token;
    uint32_t plies;
} NoteCursor;

typedef struct {
    Publication *publication;
    const JoinedSheets *joined;
    RecordDraft *draft;
    NoteCursor others[MOST_SHEETS_OF_GAME];
    Index notes; /* those at the current ply */
} Composer;

static void set_tag(RecordDraft *draft, const char *name, Slice value) {
    if (value.length) {
        draft_set_tag(draft, slice_of(name), value, NOWHERE);
    }
}

static bool is_the_lists(Slice name) {
    return event_tags_replace(name) || slice_is(name, COUNTED_TAG) || slice_is(name, PAIR_TAG);
}

/* A tag that says how one sheet's moves are read, or how its game ended, is not lent to another. */
static void lend_tags(const Composer *composer, const Record *record) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        const Slice name = tag_name(record, tag);
        const bool is_general = tag->id <= TAG_DATE || tag->id == TAG_EVENT_DATE ||
                                tag->id == TAG_UTC_DATE || tag->id == TAG_OTHER;
        if (is_general && !is_the_lists(name) && !draft_knows(composer->draft, name)) {
            draft_set_tag(composer->draft, name,
                          tag_value(record, tag, &composer->publication->scratch[0]), NOWHERE);
        }
    }
}

static void keep_own_tags(RecordDraft *draft, const Record *record) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (!is_the_lists(tag_name(record, &record->tags[i]))) {
            draft_keep_tag(draft, &record->tags[i]);
        }
    }
}

static void take_sheets_tags(const Composer *composer) {
    keep_own_tags(composer->draft, composer->joined->main->record);
    for (size_t i = 0; i < composer->joined->count; i++) {
        lend_tags(composer, composer->publication->versions[i].record);
    }
}

static void set_lists_tags(Publication *publication, uint32_t index) {
    const ResultList *const list = publication->options->list;
    const ListedPairing *const listed = &list->pairings.items[index];
    const Pairing *const pairing = &listed->pairing;
    RecordDraft *const draft = &publication->draft;
    ExportDate day;
    set_tag(draft, "Event", buffer_slice(&publication->event));
    set_tag(draft, "Site", list->city);
    draft_offer_tag(draft, "Site", buffer_slice(&publication->site), NOWHERE);
    if (listed_day(list, listed, &day)) {
        draft_offer_tag(draft, "Date", slice_of(day.text), NOWHERE);
    }
    set_tag(draft, "Round", slice_of(phrase("%" PRIu32, pairing->round).text));
    if (listed->board) {
        set_tag(draft, "Board", slice_of(phrase("%" PRIu32, listed->board).text));
    }
    set_tag(draft, "White", listed_name(list, pairing->players[WHITE]));
    if (pairing->kind != PAIRING_BYE) {
        set_tag(draft, "Black", listed_name(list, pairing->players[BLACK]));
    }
    const EventTags tags = event_tags_of(publication->options, pairing);
    for (size_t i = 0; i < tags.count; i++) {
        set_tag(draft, tags.items[i].name, slice_of(tags.items[i].value.text));
    }
}

static void add_mark(RecordDraft *draft, const Phrase *dispute) {
    if (dispute->text[0]) {
        draft_add_comment(draft, slice_of(phrase("[%%disputed] %s", dispute->text).text));
    }
}

static bool is_new_note(Composer *composer, Slice text) {
    const size_t count = index_count(&composer->notes);
    return index_add(&composer->notes, text) == count;
}

/* The comment of a repair is about its own sheet, and a doubt has been reported there. */
static void lend_comment(Composer *composer, const Record *record, const Token *token) {
    const Slice text = comment_text(record, token, &composer->publication->scratch[0]);
    const bool is_plain = token->detail != COMMENT_ESCAPE && token->detail != COMMENT_STRAY &&
                          !token_is_doubt(token) && !comment_names_board(token);
    if (is_plain && !slice_starts_with(text, "[%repair") && is_new_note(composer, text)) {
        draft_add_comment(composer->draft, text);
    }
}

static bool is_new_glyph(Composer *composer, const Token *nag) {
    return is_new_note(composer, slice_of(phrase("$%" PRIu32, nag->value).text));
}

/* Adds what the other sheets note up to that many plies. A glyph is about its own move, so it is
 * lent only while the sheets agree. */
static void lend_notes(Composer *composer, uint32_t plies) {
    const uint32_t disputed_ply = composer->joined->disputed_ply;
    const JoinedSheets *const joined = composer->joined;
    for (NoteCursor *other = composer->others; other < composer->others + joined->count; other++) {
        const Record *const record = other->record;
        for (; record && other->token < record->token_count && other->plies <= plies;
             other->token = main_line_from(record, other->token + 1)) {
            const Token *const token = &record->tokens[other->token];
            other->plies += token_is_ply(token);
            if (token->kind == TOKEN_COMMENT) {
                lend_comment(composer, record, token);
            } else if (token->kind == TOKEN_NAG && (!disputed_ply || other->plies < disputed_ply) &&
                       is_new_glyph(composer, token)) {
                draft_add_token(composer->draft, (Token){.kind = TOKEN_NAG, .value = token->value},
                                slice_of(phrase("$%" PRIu32, token->value).text));
            }
        }
    }
    composer->publication->failed |= composer->notes.failed;
    index_clear(&composer->notes);
}

/* Adds what goes after that many plies and their own notes. */
static void end_ply(Composer *composer, uint32_t plies) {
    lend_notes(composer, plies);
    if (plies == composer->joined->disputed_ply) {
        add_mark(composer->draft, &composer->joined->move_dispute);
    }
}

static void take_moves(Composer *composer) {
    const Record *const record = composer->joined->main->record;
    uint32_t plies = 0;
    uint32_t depth = 0;
    bool has_ended_ply = false;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if (depth == 0 && !has_ended_ply && (token_is_ply(token) || token->kind == TOKEN_NUMBER)) {
            end_ply(composer, plies);
            has_ended_ply = true;
        }
        if (depth == 0 && token_is_ply(token)) {
            plies++;
            has_ended_ply = false;
        } else if (depth == 0 && token->kind == TOKEN_COMMENT) {
            is_new_note(composer, comment_text(record, token, &composer->publication->scratch[0]));
        } else if (depth == 0 && token->kind == TOKEN_NAG) {
            is_new_glyph(composer, token);
        }
        depth += token->kind == TOKEN_OPEN;
        depth -= token->kind == TOKEN_CLOSE;
        if (token->kind != TOKEN_RESULT) {
            draft_keep_token(composer->draft, *token);
        }
    }
    if (!has_ended_ply) {
        end_ply(composer, plies);
    }
    lend_notes(composer, UINT32_MAX);
}

static void aim_at_other_sheets(Composer *composer) {
    Publication *const publication = composer->publication;
    for (size_t i = 0; i < composer->joined->count; i++) {
        const SheetVersion *const version = &publication->versions[i];
        if (version == composer->joined->main) {
            continue;
        }
        composer->others[i] = (NoteCursor){version->record, main_line_from(version->record, 0), 0};
        if (token_from(version->record, 0, TOKEN_OPEN) != NO_TOKEN) {
            publication->note(publication->context, version->sheet,
                              slice_of("its variations are left out, as the moves are taken from "
                                       "the other sheet"));
        }
    }
}

static bool judge_draft(Publication *publication) {
    publication->failed =
        publication->failed || publication->draft.failed ||
        !judge_game(&publication->judge, &publication->draft.record, publication->options->judge);
    return !publication->failed;
}

static void hand_over(Publication *publication) {
    if (judge_draft(publication)) {
        publication->write(publication->context, &publication->draft.record,
                           &publication->judge.verdict);
    }
}

static void close_with_result(RecordDraft *draft) {
    bool forfeit = false;
    const Outcome outcome = word_outcome(tag_given_value(&draft->record, TAG_RESULT), &forfeit);
    const Outcome closing = outcome == OUTCOME_ABSENT ? OUTCOME_OPEN : outcome;
    draft_add_token(draft, (Token){.kind = TOKEN_RESULT, .detail = (uint8_t)closing},
                    slice_of(outcome_text(closing)));
}

void draft_as_listed(Publication *publication, const SheetVersion *version, uint32_t pairing) {
    const Record *const record = version->record;
    RecordDraft *const draft = &publication->draft;
    draft_start(draft, record);
    keep_own_tags(draft, record);
    for (uint32_t i = 0; i < record->token_count; i++) {
        if (record->tokens[i].kind != TOKEN_RESULT) {
            draft_keep_token(draft, record->tokens[i]);
        }
    }
    set_lists_tags(publication, pairing);
    close_with_result(draft);
    judge_draft(publication);
}

void write_pairing(Publication *publication, const JoinedSheets *joined, uint32_t pairing) {
    Composer composer = {publication, joined, &publication->draft, .notes = {.failed = false}};
    draft_start(composer.draft, joined->main ? joined->main->record : NULL);
    add_mark(composer.draft, &joined->result_dispute);
    if (joined->main) {
        take_sheets_tags(&composer);
        aim_at_other_sheets(&composer);
        take_moves(&composer);
    }
    set_lists_tags(publication, pairing);
    close_with_result(composer.draft);
    index_free(&composer.notes);
    hand_over(publication);
}

void write_stray_sheet(Publication *publication, const JoinedSheets *joined) {
    const Record *const record = joined->main->record;
    RecordDraft *const draft = &publication->draft;
    draft_start(draft, record);
    keep_own_tags(draft, record);
    set_tag(draft, "Event", buffer_slice(&publication->event));
    set_tag(draft, COUNTED_TAG, slice_of("no"));
    add_mark(draft,
             &(Phrase){"this sheet is of no pairing in the official list, and does not count"});
    for (uint32_t i = 0; i < record->token_count; i++) {
        draft_keep_token(draft, record->tokens[i]);
    }
    hand_over(publication);
}
