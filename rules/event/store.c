/* What a tournament remembers once a game's text is gone. Each distinct text is stored once, and
 * one hash table answers every question of the form "who was first with this?", so the work for a
 * game does not grow with the event. */
#include "rules/event/steps.h"

TextId store_text(Tournament *tournament, Slice text) {
    Buffer *const with_nul = buffer_cleared(&tournament->key);
    buffer_add(with_nul, text);
    buffer_add_char(with_nul, '\0');
    const size_t number = index_add(&tournament->texts, buffer_slice(with_nul));
    tournament->failed |= number == INDEX_NONE || with_nul->failed;
    return (TextId)number;
}

Phrase store_quote(const Tournament *tournament, TextId text) {
    return phrase_quote(tournament_text(tournament, text));
}

void key_add_number(Buffer *key, uint64_t number) {
    buffer_add_number(key, number);
    buffer_add_char(key, ' ');
}

Buffer *store_start_key(Tournament *tournament, KeyKind kind, const Event *event) {
    Buffer *const key = buffer_cleared(&tournament->key);
    key_add_number(key, kind);
    if (event) {
        key_add_number(key, (uint64_t)(event - tournament->events.items));
    }
    return key;
}

uint32_t store_first(Tournament *tournament, uint32_t value) {
    const size_t number = index_add(&tournament->keys, buffer_slice(&tournament->key));
    tournament->failed |=
        number == INDEX_NONE || tournament->key.failed ||
        (number == tournament->values.count && !ARRAY_PUSH(tournament->values, value));
    return tournament->failed ? value : tournament->values.items[number];
}

bool store_has_key(const Tournament *tournament) {
    return index_find(&tournament->keys, buffer_slice(&tournament->key)) != INDEX_NONE;
}

KeptReport store_report(Tournament *tournament, const Report *report, uint32_t encounter) {
    KeptReport kept = {.report = *report,
                       .sheet = NO_TEXT,
                       .move = NO_TEXT,
                       .message = NO_TEXT,
                       .encounter = encounter};
    kept.file = store_text(tournament, slice_of(report->file));
    if (report->sheet.data) {
        kept.sheet = store_text(tournament, report->sheet);
    }
    if (report->move.data) {
        kept.move = store_text(tournament, report->move);
    }
    if (report->message.length) {
        kept.message = store_text(tournament, report->message);
    }
    return kept;
}

static Slice text_or_none(const Tournament *tournament, TextId text) {
    return text == NO_TEXT ? (Slice){NULL, 0} : tournament_text(tournament, text);
}

Report tournament_report(const Tournament *tournament, const KeptReport *kept) {
    Report report = kept->report;
    report.file = tournament_text(tournament, kept->file).data;
    report.sheet = text_or_none(tournament, kept->sheet);
    report.move = text_or_none(tournament, kept->move);
    report.message = text_or_none(tournament, kept->message);
    report.detail = slice_of("");
    report.scene = NULL;
    report.record = NULL;
    return report;
}
