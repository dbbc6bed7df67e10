/* A game as PGN: its tags, an empty line, what the emitter makes of its tokens, and one result.
 * Annotating puts its comments in between. */
#include "rules/write/pgn.h"

#include "rules/write/annotations.h"

/* Returns how many tags are left to be written raw. */
static size_t write_tag_pairs(Emitter *emitter) {
    Export *const export = &emitter->export;
    Buffer *const out = emitter->wrap.out;
    size_t left = 0;
    for (size_t i = 0; i < export->tags.count; i++) {
        const Slice value = export_tag_value(export, &export->tags.items[i]);
        if (export_tag_is_raw(&export->tags.items[i], value)) {
            left++;
            continue;
        }
        buffer_add_char(out, '[');
        buffer_add(out, export->tags.items[i].name);
        buffer_add_char(out, ' ');
        export_quote(out, with_plain_spaces(value, &export->escaped));
        buffer_add_text(out, "]\n");
    }
    if (left == export->tags.count) { /* a tag shows where a game starts */
        buffer_add_text(out, "[Annotator \"?\"]\n");
    }
    buffer_add_char(out, '\n');
    emitter->wrap.line_start = out->length;
    return left;
}

static void write_tags(Emitter *emitter) {
    Export *const export = &emitter->export;
    const bool has_raw_tags = write_tag_pairs(emitter) > 0;
    for (size_t i = 0; has_raw_tags && i < export->tags.count; i++) {
        const Slice value = export_tag_value(export, &export->tags.items[i]);
        if (export_tag_is_raw(&export->tags.items[i], value)) {
            emit_raw_tag(emitter, export->tags.items[i].name, value);
        }
    }
    for (uint32_t i = 0; i < export->record->tag_count; i++) {
        if (export_tag_becomes_comment(export, &export->record->tags[i])) {
            emit_comment(emitter, export_tag_comment(export, &export->record->tags[i]));
        }
    }
}

/* The annotations of the tokens up to `token` come first, as they do before any comment. */
static inline void write_doubts(Emitter *emitter, Annotations *notes, int32_t token) {
    while (emitter_has_doubt(emitter)) {
        annotations_write(notes, token);
        emit_doubt(emitter);
    }
}

static void write_movetext(Emitter *emitter, Annotations *notes) {
    const Export *const export = &emitter->export;
    if (annotations_pending(notes, AT_HEADER)) {
        annotations_write(notes, AT_HEADER);
        wrap_end_line(&emitter->wrap);
    }
    write_doubts(emitter, notes, AT_HEADER);
    while (emit_tokens_before(emitter, export->style->positions ? 0 : notes->next_token)) {
        if (annotations_pending(notes, emitter->reached)) {
            annotations_make_way(notes);
        }
        emit_token(emitter);
        if (export->style->positions && token_is_ply(export->walk.token)) {
            annotations_note_position(notes);
        }
        write_doubts(emitter, notes, emitter->reached);
    }
    annotations_write(notes, AT_END - 1);
    write_doubts(emitter, notes, AT_END - 1);
    annotations_write(notes, AT_END);
    wrap_word(&emitter->wrap, slice_of(outcome_text(verdict_result(export->verdict))));
}

void pgn_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options) {
    Emitter emitter;
    Annotations notes;
    emitter_start(&emitter, wrap_lines(out), record, verdict, style);
    export_plan_tags(&emitter.export, options, true);
    out->failed |= !annotations_start(&notes, &emitter);
    write_tags(&emitter);
    write_movetext(&emitter, &notes);
    buffer_add_text(out, "\n\n");
    annotations_free(&notes);
    out->failed |= !export_finish(&emitter.export);
}
