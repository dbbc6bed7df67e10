/* Spells a tree as a YAML document, by feeding events to libyaml's emitter. Every string is put in
 * double quotes, because libyaml quotes nothing by itself and "no" or "1.10" would load as other
 * types. */
#include "cli/output/escape.h"
#include "cli/output/tree.h"
#include "parser/text/text.h"

#include <stdlib.h>
#include <yaml.h>

typedef struct YamlWriter {
    yaml_emitter_t emitter;
    yaml_event_t scalar;
    Buffer *out;
    bool beyond_ascii; /* some string of the document is */
} YamlWriter;

/* libyaml escapes control characters, but lets through those that reorder text, such as U+202E.
 * They can stand only inside double quotes, where the terminal's "\u202e" is YAML's escape too. */
/* NOLINTNEXTLINE(readability-non-const-parameter): libyaml sets the signature. */
static int take_output(void *context, unsigned char *data, size_t size) {
    const YamlWriter *const writer = context;
    const Slice text = {(const char *)data, size};
    if (writer->beyond_ascii) {
        escape_terminal_lines(writer->out, text);
    } else {
        buffer_add(writer->out, text);
    }
    return !writer->out->failed;
}

/* `made` is what the function that made the event returned. */
static inline void emit(Tree *tree, int made, yaml_event_t *event) {
    if (made && tree->out->failed) {
        yaml_event_delete(event);
    } else if (!made || !yaml_emitter_emit(&tree->yaml->emitter, event)) {
        tree->out->failed = true;
    }
}

/* One event is reused, as libyaml's function for making one would clear it and check the UTF-8
 * again, at a tenth of the cost of a dump. The emitter frees the copy. */
static void emit_scalar(Tree *tree, Slice text, yaml_scalar_style_t style) {
    yaml_char_t *const copy = tree->out->failed ? NULL : malloc(text.length + 1);
    if (!copy) {
        tree->out->failed = true;
        return;
    }
    memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    yaml_event_t *const event = &tree->yaml->scalar;
    event->data.scalar.value = copy;
    event->data.scalar.length = text.length;
    event->data.scalar.style = style;
    emit(tree, true, event);
}

static void begin_document(Tree *tree) {
    YamlWriter *const writer = malloc(sizeof *writer);
    if (!writer || !yaml_emitter_initialize(&writer->emitter)) {
        free(writer);
        tree->out->failed = true;
        return;
    }
    tree->yaml = writer;
    writer->out = tree->out;
    writer->beyond_ascii = false;
    writer->scalar = (yaml_event_t){.type = YAML_SCALAR_EVENT,
                                    .data.scalar = {.plain_implicit = 1, .quoted_implicit = 1}};
    yaml_emitter_set_output(&writer->emitter, take_output, writer);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, -1);
    yaml_event_t event;
    emit(tree, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(tree, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 0), &event);
}

static void end_document(Tree *tree) {
    if (!tree->yaml) {
        return;
    }
    yaml_event_t event;
    emit(tree, yaml_document_end_event_initialize(&event, 1), &event);
    emit(tree, yaml_stream_end_event_initialize(&event), &event);
    yaml_emitter_delete(&tree->yaml->emitter);
    free(tree->yaml);
    tree->yaml = NULL;
}

static void emit_string(Tree *tree, Slice text) {
    if (text_plain_length(text) == text.length) {
        emit_scalar(tree, text, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    } else if (!tree->out->failed) {
        Buffer valid = {0};
        escape_utf8(&valid, text);
        tree->out->failed = valid.failed;
        tree->yaml->beyond_ascii = true;
        emit_scalar(tree, buffer_slice(&valid), YAML_DOUBLE_QUOTED_SCALAR_STYLE);
        buffer_free(&valid);
    }
}

void tree_yaml(Tree *tree, TreeEvent event, const char *key, Slice text) {
    const bool is_flow = tree->style == TREE_FLOW;
    const yaml_mapping_style_t map = is_flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    const yaml_sequence_style_t list =
        is_flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    yaml_event_t mark;
    if (key) {
        emit_scalar(tree, slice_of(key), YAML_PLAIN_SCALAR_STYLE);
    }
    switch (event) {
    case TREE_BEGIN: begin_document(tree); break;
    case TREE_END: end_document(tree); break;
    case TREE_OPEN_MAP:
        emit(tree, yaml_mapping_start_event_initialize(&mark, NULL, NULL, 1, map), &mark);
        break;
    case TREE_CLOSE_MAP: emit(tree, yaml_mapping_end_event_initialize(&mark), &mark); break;
    case TREE_OPEN_LIST:
        emit(tree, yaml_sequence_start_event_initialize(&mark, NULL, NULL, 1, list), &mark);
        break;
    case TREE_CLOSE_LIST: emit(tree, yaml_sequence_end_event_initialize(&mark), &mark); break;
    case TREE_USER_KEY:
    case TREE_STRING: emit_string(tree, text); break;
    case TREE_LITERAL: emit_scalar(tree, text, YAML_PLAIN_SCALAR_STYLE); break;
    }
}
