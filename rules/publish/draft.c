#include "rules/publish/draft.h"

#include <stdlib.h>

static void refresh(RecordDraft *draft) {
    draft->failed |= draft->text.failed || draft->tag_names.failed;
    draft->record.text = buffer_slice(&draft->text);
    draft->record.tags = draft->tags.items;
    draft->record.tag_count = (uint32_t)draft->tags.count;
    draft->record.tokens = draft->tokens.items;
    draft->record.token_count = (uint32_t)draft->tokens.count;
}

void draft_start(RecordDraft *draft, const Record *source) {
    draft->record = source ? *source : (Record){.text = slice_of("")};
    memset(draft->record.known_tags, 0, sizeof draft->record.known_tags);
    buffer_add(buffer_cleared(&draft->text), draft->record.text);
    index_clear(&draft->tag_names);
    draft->tags.count = draft->tokens.count = draft->named_tags.count = draft->open.count = 0;
    refresh(draft);
}

/* Adds a tag whose text is in the draft. A second one of a name takes the first one's place if it
 * `replaces`, and else follows it. */
static void put_tag(RecordDraft *draft, Tag tag, bool replaces) {
    refresh(draft);
    if (draft->failed) {
        return;
    }
    const uint32_t end = (uint32_t)draft->tags.count;
    const size_t name = index_add(&draft->tag_names, tag_name(&draft->record, &tag));
    const bool is_new = name >= draft->named_tags.count;
    if (!is_new && replaces) {
        draft->tags.items[draft->named_tags.items[name]] = tag;
        return;
    }
    draft->failed |=
        !ARRAY_PUSH(draft->tags, tag) || (is_new && !ARRAY_PUSH(draft->named_tags, end));
    if (is_new && tag.id != TAG_OTHER && !draft->failed) {
        draft->record.known_tags[tag.id] = end + 1;
    }
    refresh(draft);
}

void draft_keep_tag(RecordDraft *draft, const Tag *tag) {
    put_tag(draft, *tag, false);
}

bool draft_knows(const RecordDraft *draft, Slice name) {
    const size_t number = index_find(&draft->tag_names, name);
    if (number >= draft->named_tags.count) {
        return false;
    }
    Slice value =
        tag_raw_value(&draft->record, &draft->tags.items[draft->named_tags.items[number]]);
    while (value.length && is_one_of(value.data[0], "?.-* ")) {
        value = slice_from(value, 1);
    }
    return value.length > 0;
}

void draft_set_tag(RecordDraft *draft, Slice name, Slice value, Place place) {
    Tag tag = {
        .start = place.start, .end = place.end, .id = (uint8_t)tag_id(name), .flags = TAG_LABELLED};
    tag.name_start = (uint32_t)draft->text.length;
    buffer_add(&draft->text, name);
    tag.name_end = tag.value_start = (uint32_t)draft->text.length;
    buffer_add(&draft->text, value);
    tag.value_end = (uint32_t)draft->text.length;
    put_tag(draft, tag, true);
}

bool draft_offer_tag(RecordDraft *draft, const char *name, Slice value, Place place) {
    if (!value.length) {
        return true;
    }
    const bool is_known = draft_knows(draft, slice_of(name));
    if (!is_known) {
        draft_set_tag(draft, slice_of(name), value, place);
    }
    return !is_known;
}

void draft_keep_token(RecordDraft *draft, Token token) {
    if (token.kind == TOKEN_OPEN) {
        draft->failed |= !ARRAY_PUSH(draft->open, (uint32_t)draft->tokens.count);
    } else if (token.kind == TOKEN_CLOSE && draft->open.count) {
        token.value = draft->open.items[--draft->open.count];
    }
    draft->failed = draft->failed || draft->text.failed || !ARRAY_PUSH(draft->tokens, token);
    refresh(draft);
}

void draft_add_token(RecordDraft *draft, Token kind, Slice text) {
    kind.start = (uint32_t)draft->text.length;
    buffer_add(&draft->text, text);
    kind.end = (uint32_t)draft->text.length;
    draft_keep_token(draft, kind);
}

void draft_free(RecordDraft *draft) {
    buffer_free(&draft->text);
    free(draft->tags.items);
    free(draft->tokens.items);
    index_free(&draft->tag_names);
    free(draft->named_tags.items);
    free(draft->open.items);
}
