/* The public writer: a style, and the text of the last game. */
#include "rules/api/handles.h"
#include "rules/write/export_options.h"
#include "rules/write/pgn.h"

#include <stdlib.h>

struct alicepgn_writer {
    ExportStyle style;
    ARRAY(char *) values; /* copies of the options' values, which the style points into */
    Phrase problem;
    Buffer text;
};

alicepgn_status alicepgn_writer_new(alicepgn_writer **writer) {
    if (!writer) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    *writer = calloc(1, sizeof **writer);
    return *writer ? ALICEPGN_OK : ALICEPGN_NO_MEMORY;
}

void alicepgn_writer_free(alicepgn_writer *writer) {
    if (!writer) {
        return;
    }
    for (size_t i = 0; i < writer->values.count; i++) {
        free(writer->values.items[i]);
    }
    free((void *)writer->values.items);
    free(writer->style.tags.items);
    buffer_free(&writer->text);
    free(writer);
}

/* NULL if memory ran out. It also makes room for a tag, so that setting one cannot fail. */
static const char *keep_value(alicepgn_writer *writer, const char *value) {
    const size_t size = strlen(value) + 1;
    char *const copy = malloc(size);
    if (!copy || !ARRAY_RESERVE(writer->style.tags, 1) || !ARRAY_PUSH(writer->values, copy)) {
        free(copy);
        return NULL;
    }
    return memcpy(copy, value, size);
}

/* Returns what is wrong, and then changes nothing. */
static Phrase set_option(ExportStyle *style, const char *option, const char *value) {
    ExportStyle changed = *style;
    Phrase problem = {""};
    if (strcmp(option, "annotate") != 0) {
        problem = export_options_set(&changed, option, value);
    } else if (value) {
        problem = phrase("it takes no value");
    } else {
        changed.annotate = true;
    }
    if (changed.annotate &&
        (changed.notation != STYLE_SAN || changed.letters.name[0] || changed.strip)) {
        problem = phrase("an annotated game keeps its author's moves and comments");
    }
    if (!problem.text[0]) {
        *style = changed;
    }
    return problem;
}

alicepgn_status alicepgn_writer_set(alicepgn_writer *writer, const char *option,
                                    const char *value) {
    if (!writer) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    const char *const kept = value ? keep_value(writer, value) : NULL;
    if (value && !kept) {
        return ALICEPGN_NO_MEMORY;
    }
    writer->problem = set_option(&writer->style, option ? option : "", kept);
    return writer->problem.text[0] ? ALICEPGN_BAD_ARGUMENT : ALICEPGN_OK;
}

const char *alicepgn_writer_problem(const alicepgn_writer *writer) {
    return writer ? writer->problem.text : "";
}

alicepgn_status alicepgn_writer_pgn(alicepgn_writer *writer, const alicepgn_game *game,
                                    const char **text, size_t *length) {
    if (text) {
        *text = NULL;
    }
    if (!writer || !game || !text) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    const alicepgn_record *const record = game->record;
    if (record->written.limit != LIMIT_NONE) { /* it has kept no tokens */
        return ALICEPGN_TOO_LARGE;
    }
    Buffer *const out = buffer_cleared(&writer->text);
    pgn_write_game(out, &record->written, &record->verdict, &writer->style, &record->options);
    const char *const written = buffer_text(out);
    if (out->failed) {
        return ALICEPGN_NO_MEMORY;
    }
    if (export_is_too_long(buffer_slice(out))) {
        return ALICEPGN_TOO_LARGE;
    }
    *text = written;
    if (length) {
        *length = out->length;
    }
    return ALICEPGN_OK;
}
