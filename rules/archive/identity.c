#include "rules/archive/identity.h"

#include "parser/record/date.h"
#include "parser/text/text.h"
#include "rules/core/fen.h"

uint64_t identity_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

static uint64_t hash_of_start(const Verdict *verdict) {
    const Position *const start = &verdict->start;
    uint64_t hash = 1;
    if (!verdict->has_start) {
        return hash;
    }
    for (size_t piece = 0; piece < PIECE_COUNT; piece++) {
        hash = identity_mix(hash, start->pieces[piece]);
    }
    hash = identity_mix(hash, start->colors[WHITE]);
    hash = identity_mix(hash, start->on_b);
    hash = identity_mix(hash, start->castling);
    return identity_mix(hash, start->turn);
}

/* Writers may wrap or space unreadable text differently, so only its letters and digits count. */
static uint64_t mix_written(uint64_t hash, const Record *record, const Token *token) {
    const Slice text = token_text(record, token);
    for (size_t i = 0; i < text.length; i++) {
        if (token->flags & TOKEN_RAW && raw_escaped_character(slice_from(text, i)) >= 0) {
            i += RAW_ESCAPE_LENGTH - 1;
        } else if (is_letter(text.data[i]) || is_digit(text.data[i])) {
            hash = identity_mix(hash, (unsigned char)text.data[i]);
        }
    }
    return hash;
}

uint64_t identity_of_play(const Record *record, const Verdict *verdict) {
    uint64_t hash = hash_of_start(verdict);
    uint32_t depth = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        const Step *const step = &verdict->steps.items[i];
        if (step->state == STEP_PLAYED && !depth) {
            const Move move = step->move;
            hash = identity_mix(hash, (uint64_t)(move.from << 16 | move.to << 8 | move.promotion));
        } else if (token->kind == TOKEN_OPEN) {
            depth++;
        } else if (token->kind == TOKEN_CLOSE) {
            depth--;
        } else if (!depth && (token->kind == TOKEN_MOVE || token->kind == TOKEN_JUNK)) {
            hash = mix_written(hash, record, token);
        }
    }
    return hash;
}

static uint32_t hash_of_name(const Record *record, TagId id, FoldText *fold, Buffer *scratch) {
    const Tag *const tag = record_tag(record, id);
    if (!tag) {
        return 0;
    }
    Buffer unescaped = {0};
    const Slice name = tag_value(record, tag, &unescaped);
    const bool known = name_is_known(name);
    name_add_key(buffer_cleared(scratch), name, fold);
    scratch->failed |= unescaped.failed;
    buffer_free(&unescaped);
    return known ? (uint32_t)slice_hash(buffer_slice(scratch)) | 1U : 0;
}

bool identity_read_date(Slice text, uint32_t parts[static 3]) {
    enum { FIRST_YEAR = 100 };
    ExportDate day;
    if (date_read(text, &day)) {
        text = slice_of(day.text);
    }
    for (size_t part = 0; part < 3; part++) {
        const size_t length = text_find(text, '.', '-', '/');
        uint64_t number = 0;
        slice_read_number(text_trim(text), &number);
        parts[part] = (uint32_t)number;
        text = slice_from(text, length + (length < text.length));
    }
    if (parts[0] && parts[0] < FIRST_YEAR) { /* of "03/04/2026", only the year is sure */
        parts[0] = parts[2] >= FIRST_YEAR ? parts[2] : 0;
        parts[1] = parts[2] = 0;
    }
    return parts[0] != 0;
}

/* A number is kept plus one, so that round 0 is known. Other text, such as "Final", is hashed. */
bool identity_read_round(Slice text, uint32_t parts[static 2]) {
    const Slice round = text_trim(text_next_item(&text, '.'));
    const Slice fields[2] = {round, text_trim(text)};
    bool numeric = name_is_known(round);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        uint64_t number = 0;
        if (!name_is_known(fields[i])) {
            parts[i] = 0;
        } else if (slice_is_number(fields[i], &number)) {
            parts[i] = (uint32_t)number + 1;
        } else {
            parts[i] = (uint32_t)slice_hash(fields[i]) | 1U << 31;
            numeric = false;
        }
    }
    return numeric;
}

Occasion identity_of_occasion(const Record *record, FoldText *fold, Buffer *scratch) {
    Occasion occasion;
    occasion.parts[PART_WHITE] = hash_of_name(record, TAG_WHITE, fold, scratch);
    occasion.parts[PART_BLACK] = hash_of_name(record, TAG_BLACK, fold, scratch);
    identity_read_date(record_value(record, TAG_DATE, scratch), &occasion.parts[PART_YEAR]);
    identity_read_round(record_value(record, TAG_ROUND, scratch), &occasion.parts[PART_ROUND]);
    return occasion;
}

uint64_t identity_of_game(const Record *record, const Verdict *verdict, FoldText *fold,
                          Buffer *scratch) {
    const Occasion occasion = identity_of_occasion(record, fold, scratch);
    uint64_t hash = identity_of_play(record, verdict);
    for (size_t part = 0; part < PART_COUNT; part++) {
        hash = identity_mix(hash, occasion.parts[part]);
    }
    return hash;
}
