#include "cli/output/tree.h"

#include "cli/output/escape.h"
#include "parser/text/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int take_yaml(void *context, unsigned char *data, size_t size) {
    Buffer *const out = context;
    buffer_add(out, (Slice){(const char *)data, size});
    return !out->failed;
}

static inline void emit(Tree *tree, int made, yaml_event_t *event) {
    if (made && tree->out->failed) {
        yaml_event_delete(event);
    } else if (!made || !yaml_emitter_emit(&tree->emitter, event)) {
        tree->out->failed = true;
    }
}

/* One event is reused, as libyaml's function for making one would clear it and check the UTF-8
 * again, at a tenth of the cost of a dump. The emitter frees the copy. */
static void emit_scalar(Tree *tree, Slice text, yaml_scalar_style_t style) {
    yaml_char_t *const copy = tree->out->failed ? NULL : malloc(text.length + 1);
    if (copy) {
        memcpy(copy, text.data, text.length);
        copy[text.length] = '\0';
    }
    tree->scalar.data.scalar.value = copy;
    tree->scalar.data.scalar.length = text.length;
    tree->scalar.data.scalar.style = style;
    emit(tree, copy != NULL, &tree->scalar);
}

/* libyaml quotes nothing by itself, so "no" or "1.10" would load as other types. */
static void put_string(Tree *tree, Slice text) {
    if (tree->format != TREE_YAML) {
        escape_json(tree->out, text, tree->format == TREE_JSON_IN_HTML);
    } else if (text_plain_length(text) == text.length) {
        emit_scalar(tree, text, YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    } else {
        Buffer valid = {0};
        escape_utf8(&valid, text);
        tree->out->failed |= valid.failed;
        emit_scalar(tree, buffer_slice(&valid), YAML_DOUBLE_QUOTED_SCALAR_STYLE);
        buffer_free(&valid);
    }
}

static inline void put_plain(Tree *tree, Slice text) {
    if (tree->format == TREE_YAML) {
        emit_scalar(tree, text, YAML_PLAIN_SCALAR_STYLE);
    } else {
        buffer_add(tree->out, text);
    }
}

static void put_punctuation(Tree *tree, char mark) {
    if (tree->format != TREE_YAML) {
        buffer_add_char(tree->out, mark);
    }
}

static void start_value(Tree *tree, const char *key) {
    if (tree->needs_comma) {
        put_punctuation(tree, ',');
    }
    tree->needs_comma = true;
    if (key && tree->format == TREE_YAML) {
        emit_scalar(tree, slice_of(key), YAML_PLAIN_SCALAR_STYLE);
    } else if (key) {
        buffer_add_char(tree->out, '"');
        buffer_add_text(tree->out, key);
        buffer_add_text(tree->out, "\":");
    }
}

void tree_begin(Tree *tree, Buffer *out, TreeFormat format) {
    tree->format = format;
    tree->out = out;
    tree->needs_comma = false;
    if (format == TREE_YAML) {
        yaml_event_t event;
        tree->scalar = (yaml_event_t){.type = YAML_SCALAR_EVENT,
                                      .data.scalar = {.plain_implicit = 1, .quoted_implicit = 1}};
        if (yaml_emitter_initialize(&tree->emitter)) {
            yaml_emitter_set_output(&tree->emitter, take_yaml, out);
            yaml_emitter_set_unicode(&tree->emitter, 1);
            yaml_emitter_set_width(&tree->emitter, -1);
        } else {
            out->failed = true;
        }
        emit(tree, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
        emit(tree, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 0), &event);
    }
    tree_open_map(tree, NULL, LAYOUT_BLOCK);
}

void tree_end(Tree *tree) {
    tree_close_map(tree);
    put_punctuation(tree, '\n');
    if (tree->format == TREE_YAML) {
        yaml_event_t event;
        emit(tree, yaml_document_end_event_initialize(&event, 1), &event);
        emit(tree, yaml_stream_end_event_initialize(&event), &event);
        yaml_emitter_delete(&tree->emitter);
    }
}

void tree_open_map(Tree *tree, const char *key, TreeLayout layout) {
    yaml_event_t event;
    start_value(tree, key);
    put_punctuation(tree, '{');
    tree->needs_comma = false;
    if (tree->format == TREE_YAML) {
        emit(tree,
             yaml_mapping_start_event_initialize(&event, NULL, NULL, 1,
                                                 layout == LAYOUT_FLOW ? YAML_FLOW_MAPPING_STYLE
                                                                       : YAML_BLOCK_MAPPING_STYLE),
             &event);
    }
}

void tree_close_map(Tree *tree) {
    yaml_event_t event;
    put_punctuation(tree, '}');
    tree->needs_comma = true;
    if (tree->format == TREE_YAML) {
        emit(tree, yaml_mapping_end_event_initialize(&event), &event);
    }
}

void tree_open_list(Tree *tree, const char *key, TreeLayout layout) {
    yaml_event_t event;
    start_value(tree, key);
    put_punctuation(tree, '[');
    tree->needs_comma = false;
    if (tree->format == TREE_YAML) {
        emit(tree,
             yaml_sequence_start_event_initialize(
                 &event, NULL, NULL, 1,
                 layout == LAYOUT_FLOW ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE),
             &event);
    }
}

void tree_close_list(Tree *tree) {
    yaml_event_t event;
    put_punctuation(tree, ']');
    tree->needs_comma = true;
    if (tree->format == TREE_YAML) {
        emit(tree, yaml_sequence_end_event_initialize(&event), &event);
    }
}

void tree_user_key(Tree *tree, Slice key) {
    tree_slice(tree, NULL, key);
    put_punctuation(tree, ':');
    tree->needs_comma = false;
}

void tree_slice(Tree *tree, const char *key, Slice text) {
    start_value(tree, key);
    put_string(tree, text);
}

static inline void put_literal(Tree *tree, const char *key, const char *literal) {
    start_value(tree, key);
    put_plain(tree, slice_of(literal));
}

void tree_text(Tree *tree, const char *key, const char *text) {
    if (text) {
        tree_slice(tree, key, slice_of(text));
    } else {
        put_literal(tree, key, "null");
    }
}

void tree_number(Tree *tree, const char *key, uint64_t number) {
    char digits[24];
    Buffer text = {.data = digits, .capacity = sizeof digits}; /* roomy enough never to grow */
    buffer_add_number(&text, number);
    start_value(tree, key);
    put_plain(tree, buffer_slice(&text));
}

Decimal decimal_of(uint64_t hundredths) {
    Decimal decimal;
    const unsigned fraction = (unsigned)(hundredths % 100);
    const int length =
        snprintf(decimal.text, sizeof decimal.text, "%" PRIu64 ".%02u", hundredths / 100, fraction);
    decimal.text[length - (fraction == 0 ? 3 : fraction % 10 == 0)] = '\0';
    return decimal;
}

void tree_decimal(Tree *tree, const char *key, uint64_t hundredths) {
    put_literal(tree, key, decimal_of(hundredths).text);
}

void tree_bool(Tree *tree, const char *key, bool value) {
    put_literal(tree, key, value ? "true" : "false");
}
