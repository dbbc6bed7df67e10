/* The tags of a written game. The plan starts as a list of the game's own tags; then the ones that
 * export format wants are added, and those that the output needs to read back with no options. */
#include "rules/write/export.h"

#include "parser/record/date.h"
#include "parser/record/raw.h"
#include "parser/text/text.h"

#include <stdlib.h>

static bool is_export_date(Slice text) {
    bool fits = text.length == strlen("2026.03.14");
    for (size_t i = 0; fits && i < text.length; i++) {
        fits = i == 4 || i == 7 ? text.data[i] == '.' : is_digit(text.data[i]);
    }
    return fits;
}

Slice export_tag_value(Export *export, const TagLine *line) {
    if (!line->source) {
        return line->value;
    }
    const Slice value = tag_value(export->record, line->source, &export->one_line);
    if (export->style->annotate || !tag_holds_date((TagId)line->source->id) ||
        is_export_date(value)) {
        return value;
    }
    const Slice spaced = with_plain_spaces(value, &export->one_line);
    ExportDate date;
    if (!date_read_whole(spaced, &date)) {
        return spaced;
    }
    buffer_add_text(buffer_cleared(&export->one_line), date.text);
    return buffer_slice(&export->one_line);
}

bool export_tag_is_raw(const TagLine *line, Slice value) {
    return (line->source && line->source->flags & TAG_DUPLICATE) ||
           !is_plain_tag(line->name, value);
}

static TagLine *find_line(const Export *export, Slice name) {
    for (size_t i = 0; i < export->tags.count; i++) {
        if (slice_equal(export->tags.items[i].name, name)) {
            return &export->tags.items[i];
        }
    }
    return NULL;
}

static void set_line(Export *export, Slice name, Slice value) {
    TagLine *const line = find_line(export, name);
    const TagLine made = {name, value, NULL};
    if (line) {
        *line = made;
    } else {
        export->failed |= !ARRAY_PUSH(export->tags, made);
    }
}

static void set_tag(Export *export, TagId id, const char *value) {
    set_line(export, TAG_NAMES[id], slice_of(value));
}

static void drop_tag(Export *export, TagId id) {
    TagLine *const line = record_tag(export->record, id) ? find_line(export, TAG_NAMES[id]) : NULL;
    if (line) {
        export->tags.count--;
        memmove(line, line + 1,
                (size_t)(export->tags.items + export->tags.count - line) * sizeof *line);
    }
}

const char *export_implied_value(const Export *export, TagId id) {
    const Verdict *const verdict = export->verdict;
    const char *value = NULL;
    switch (id) {
    case TAG_VARIANT: return verdict->variant_forced ? "Alice" : NULL;
    case TAG_EN_PASSANT:
        value = verdict->en_passant != EP_NONE ? EP_RULE_NAMES[verdict->en_passant] : NULL;
        break;
    case TAG_BOARD_MARKS:
        value = verdict->reading.departure_marks ? BOARD_MARK_NAMES[1] : NULL;
        break;
    case TAG_PIECE_LETTERS:
        value = verdict->letters_given ? verdict->reading.letters.name : NULL;
        break;
    case TAG_TERMINATION: value = verdict->forfeit ? "forfeit" : NULL; break;
    default: break;
    }
    return value && !tag_given_value(export->record, id).length ? value : NULL;
}

static void set_implied(Export *export, TagId id) {
    const char *const value = export_implied_value(export, id);
    if (value) {
        set_tag(export, id, value);
    }
}

/* A default is stated where the options say otherwise, since the output may well be read under
 * the same options again. */
static void plan_new_reading(Export *export, const JudgeOptions *options) {
    const ExportStyle *const style = export->style;
    const bool has_letters = style->notation != STYLE_UCI && style->notation != STYLE_FIGURINE;
    const bool foreign_options =
        options->letters.name[0] && !letters_equal(&options->letters, LETTERS_ENGLISH);
    if (style->notation == STYLE_ALICE &&
        (options->departure_marks ||
         slice_is(tag_given_value(export->record, TAG_BOARD_MARKS), BOARD_MARK_NAMES[0]))) {
        set_tag(export, TAG_BOARD_MARKS, BOARD_MARK_NAMES[0]);
    } else {
        drop_tag(export, TAG_BOARD_MARKS);
    }
    if (has_letters && style->letters.name[0] && !letters_equal(&style->letters, LETTERS_ENGLISH)) {
        set_tag(export, TAG_PIECE_LETTERS, style->letters.name);
    } else if (has_letters &&
               (foreign_options || slice_is(tag_given_value(export->record, TAG_PIECE_LETTERS),
                                            LETTERS_ENGLISH->name))) {
        set_tag(export, TAG_PIECE_LETTERS, LETTERS_ENGLISH->name);
    } else {
        drop_tag(export, TAG_PIECE_LETTERS);
    }
}

static void plan_rules(Export *export, const JudgeOptions *options, bool as_pgn) {
    const Verdict *const verdict = export->verdict;
    if (verdict->variant_forced ||
        (as_pgn && !tag_given_value(export->record, TAG_VARIANT).length)) {
        set_tag(export, TAG_VARIANT, "Alice");
    }
    set_implied(export, TAG_EN_PASSANT);
    if (!export->respell) {
        set_implied(export, TAG_BOARD_MARKS);
        set_implied(export, TAG_PIECE_LETTERS);
        return;
    }
    plan_new_reading(export, options);
    if (tag_given_value(export->record, TAG_FEN).length) {
        export->fen = fen_of(&verdict->start);
        set_tag(export, TAG_FEN, export->fen.text);
        if (as_pgn) {
            set_tag(export, TAG_SETUP, "1");
        }
    }
}

static void plan_roster(Export *export) {
    const Verdict *const verdict = export->verdict;
    for (TagId id = TAG_EVENT; id < TAG_RESULT; id++) {
        const Tag *const tag = record_tag(export->record, id);
        if (!tag || !text_trim(tag_raw_value(export->record, tag)).length) {
            set_tag(export, id, id == TAG_DATE ? "????.??.??" : "?");
        }
    }
    /* Only a sound game has its "*" corrected, and only its forfeit is sure to be named elsewhere.
     */
    const bool tag_decides =
        verdict->tag_result != OUTCOME_ABSENT && verdict->tag_result != OUTCOME_OPEN;
    const bool is_corrected = export->respell && verdict->tag_result != OUTCOME_ABSENT;
    if (is_corrected || (tag_decides && !verdict->forfeit) ||
        !tag_given_value(export->record, TAG_RESULT).length) {
        set_tag(export, TAG_RESULT,
                outcome_text(tag_decides ? verdict->tag_result : verdict_result(verdict)));
    }
}

/* Of two tags with one name, the first must stay first; one that was set anew is the first. */
static int compare_lines(const void *one, const void *other) {
    const TagLine *const a = one;
    const TagLine *const b = other;
    const int a_id = (int)(a->source ? a->source->id : tag_id(a->name));
    const int b_id = (int)(b->source ? b->source->id : tag_id(b->name));
    const int order =
        a_id < ROSTER_SIZE || b_id < ROSTER_SIZE ? a_id - b_id : slice_compare(a->name, b->name);
    if (order) {
        return order;
    }
    if (!a->source || !b->source) {
        return (a->source != NULL) - (b->source != NULL);
    }
    return a->source < b->source ? -1 : 1;
}

void export_plan_tags(Export *export, const JudgeOptions *options, bool as_pgn) {
    const Record *const record = export->record;
    const bool converting = as_pgn && !export->style->annotate;
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const TagLine line = {tag_name(record, &record->tags[i]), {NULL, 0}, &record->tags[i]};
        if (!(export->respell && record->tags[i].flags & TAG_DUPLICATE)) {
            export->failed |= !ARRAY_PUSH(export->tags, line);
        }
    }
    if (converting) {
        plan_roster(export);
    }
    if (export->verdict->status != STATUS_SKIPPED) {
        plan_rules(export, options, as_pgn);
    }
    set_implied(export, TAG_TERMINATION);
    for (size_t i = 0; i < export->style->tags.count; i++) {
        set_line(export, export->style->tags.items[i].name, export->style->tags.items[i].value);
    }
    for (size_t i = 1; converting && i < export->tags.count; i++) {
        if (compare_lines(&export->tags.items[i - 1], &export->tags.items[i]) > 0) {
            qsort(export->tags.items, export->tags.count, sizeof(TagLine), compare_lines);
            break;
        }
    }
}
