/* The fast path for tags. The games of an archive have the same tags in the same order, so each
 * line is compared with the same line of the game before. If the two agree up to the value, as in
 * `[WhiteElo "`, this tag is what the general code made of that one, and only its end is sought.
 * That saves a tenth of checking a site's export. */
#include "parser/pgn/tag.h"
#include "parser/record/slips.h"

/* Whether the tag opens as export format has it. A misspelt name, such as "Rcsult", is among the
 * fallbacks of its game, which only the general code can note. */
static bool is_model(const Record *record, const Tag *tag) {
    return !tag->flags && tag->name_start == tag->start + 1 &&
           tag->value_start == tag->name_end + 2 &&
           (!record->has_fallbacks || tag_meant(record, tag) == TAG_OTHER);
}

/* Reads the tag at `at` if it opens as `model` does, has no escapes, and ends its line. */
static bool read_like(const Scanner *scanner, uint32_t at, const Record *earlier, const Tag *model,
                      Tag *tag) {
    const uint32_t opening = model->value_start - model->start;
    if (!is_model(earlier, model) || scanner->end - at < opening ||
        memcmp(scanner->text + at, earlier->text.data + model->start, opening) != 0) {
        return false;
    }
    const uint32_t value = at + opening;
    const uint32_t end = value + (uint32_t)text_find(scanner_rest(scanner, value), '"', '\\', '\n');
    *tag = (Tag){.start = at,
                 .end = end + 2,
                 .name_start = at + 1,
                 .name_end = value - 2,
                 .value_start = value,
                 .value_end = end,
                 .id = model->id};
    return slice_starts_with(scanner_rest(scanner, end), "\"]\n");
}

/* A duplicate has a flag and so is no model, which is why no tag that is read here can be one. */
void fast_tags_read(Scanner *scanner) {
    RecordList *const list = scanner->list;
    if (!list->records.count || list->shuns_fast_paths) {
        return;
    }
    if (!ARRAY_RESERVE(list->tags, MOST_FAST_TAGS)) {
        list->failed = true;
        return;
    }
    const Record *const earlier = &list->records.items[list->records.count - 1];
    Tag *const tags = &list->tags.items[scanner->first_tag];
    const Tag *const models = tags - earlier->tag_count;
    const uint32_t most = earlier->tag_count < MOST_FAST_TAGS ? earlier->tag_count : MOST_FAST_TAGS;
    uint32_t count = 0;
    uint32_t at = scanner->at;
    while (count < most && read_like(scanner, at, earlier, &models[count], &tags[count])) {
        const Tag *const tag = &tags[count++];
        if (tag->id != TAG_OTHER) {
            scanner->record.known_tags[tag->id] = count;
        }
        scanner->at = tag->end;
        at = tag->end + 1;
    }
    list->tags.count += count;
    scanner->fast_tags = count;
}
