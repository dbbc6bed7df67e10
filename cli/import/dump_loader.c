/* Builds documents from libyaml's events, so that only one game is in memory at a time. A game is
 * a map that is a YAML document, a top-level JSON value, or an item of a list that is one of those.
 * libyaml takes time quadratic in the depth, and aliases can make a small text huge, so depth is
 * limited and aliases are refused. */
#include "cli/import/dump_loader.h"

#include "parser/record/record.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    /* Each level of variations is a list of lists of maps; the rest is room for a move's boards. */
    MOST_DEPTH = 3 * MAX_DEPTH + 8,
    /* Both hold a game of MAX_GAME_MOVES, dumped with its boards. */
    MOST_NODES = 40 * MAX_GAME_MOVES,
    MOST_TEXT = 4 * MAX_GAME_BYTES,
};

typedef struct {
    Document *document;
    Imported *out;
    uint32_t open[MOST_DEPTH]; /* the maps and lists that have not ended */
    size_t depth;
    bool has_key; /* `key_length` bytes at the end of the text wait for their value */
    uint32_t key_length;
} Builder;

static int read_input(void *context, unsigned char *out, size_t size, size_t *count) {
    Loader *const loader = context;
    if (loader->form == DUMP_FORM_JSONL) {
        *count = json_splitter_read(&loader->json, (char *)out, size);
        return 1;
    }
    *count = loader->json.read(loader->json.context, (char *)out, size);
    if (*count) {
        loader->last_byte = (char)out[*count - 1];
    } else {
        loader->ends_in_mid_line = loader->last_byte != '\n';
    }
    return 1;
}

void loader_start(Loader *loader, DumpForm form, ImportRead *read, void *context) {
    *loader = (Loader){.form = form, .json = {.read = read, .context = context, .place = {1, 1}}};
}

void loader_free(Loader *loader) {
    if (loader->parsing) {
        yaml_parser_delete(&loader->parser);
    }
    loader->parsing = false;
}

static Location place_of(const Loader *loader, yaml_mark_t mark) {
    const uint64_t first_column = mark.line == 0 ? loader->origin.column : 1;
    return (Location){loader->origin.line + mark.line, first_column + mark.column};
}

static bool refuse(Imported *out, Location place, const char *reason) {
    imported_refuse(out, "line %" PRIu64 ": %s", place.line, reason);
    return false;
}

/* Starts on the whole of a YAML text, or on the next value of a JSON one. */
static bool start_parser(Loader *loader, Imported *out) {
    if (loader->form == DUMP_FORM_JSONL) {
        const int first = json_splitter_start_value(&loader->json);
        if (first == EOF) {
            return false;
        }
        if (first != '{' && first != '[') {
            return refuse(out, loader->json.place, "a JSON object should start here");
        }
    }
    loader->origin = loader->json.place;
    loader->parsing = yaml_parser_initialize(&loader->parser);
    if (!loader->parsing) {
        out->failed = true;
        return false;
    }
    yaml_parser_set_input(&loader->parser, read_input, loader);
    yaml_parser_set_encoding(&loader->parser, YAML_UTF8_ENCODING);
    return true;
}

static void report_parser_error(const Loader *loader, Imported *out) {
    const yaml_parser_t *const parser = &loader->parser;
    const char *const form = loader->form == DUMP_FORM_JSONL ? "JSON" : "YAML";
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        out->failed = true;
    } else if (parser->error == YAML_READER_ERROR) {
        /* libyaml decodes ahead of what it has parsed, and knows no line for that. */
        const Slice ahead = {(const char *)parser->buffer.pointer,
                             (size_t)(parser->buffer.last - parser->buffer.pointer)};
        imported_refuse(out, "line %" PRIu64 ": this is not %s: %s",
                        text_advance(place_of(loader, parser->mark), ahead).line, form,
                        parser->problem);
    } else if (loader->form == DUMP_FORM_JSONL) {
        imported_refuse(out, "line %" PRIu64 ": this is not JSON: %s (on line %" PRIu64 ")",
                        loader->origin.line, parser->problem,
                        place_of(loader, parser->problem_mark).line);
    } else if (parser->context) {
        imported_refuse(out, "line %" PRIu64 ": this is not %s: %s, %s from line %" PRIu64,
                        place_of(loader, parser->problem_mark).line, form, parser->problem,
                        parser->context, place_of(loader, parser->context_mark).line);
    } else {
        imported_refuse(out, "line %" PRIu64 ": this is not %s: %s",
                        place_of(loader, parser->problem_mark).line, form, parser->problem);
    }
}

/* The next event that is part of the data. The caller deletes it. */
static bool next_event(Loader *loader, yaml_event_t *event, Imported *out) {
    while (!loader->finished) {
        if (!loader->parsing && !start_parser(loader, out)) {
            break;
        }
        if (!yaml_parser_parse(&loader->parser, event)) {
            report_parser_error(loader, out);
            break;
        }
        const yaml_event_type_t type = event->type;
        if (type != YAML_STREAM_START_EVENT && type != YAML_STREAM_END_EVENT &&
            type != YAML_DOCUMENT_START_EVENT && type != YAML_DOCUMENT_END_EVENT) {
            return true;
        }
        yaml_event_delete(event);
        if (type == YAML_STREAM_END_EVENT) {
            loader_free(loader);
            loader->finished = loader->form != DUMP_FORM_JSONL;
        }
    }
    loader->finished = true;
    return false;
}

static Slice scalar_of(const yaml_event_t *event) {
    return (Slice){(const char *)event->data.scalar.value, event->data.scalar.length};
}

static bool is_null(const yaml_event_t *event) {
    if (event->type != YAML_SCALAR_EVENT || event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE) {
        return false;
    }
    const Slice text = scalar_of(event);
    return !text.length || slice_is(text, "~") || slice_is(text, "null");
}

static NodeKind kind_of(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT) {
        return is_null(event) ? NODE_NULL : NODE_SCALAR;
    }
    return event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
}

static bool add_node(Builder *builder, const yaml_event_t *event, Location place) {
    Document *const document = builder->document;
    Node node = {.place = place, .size = 1, .kind = (uint8_t)kind_of(event)};
    node.key_length = builder->has_key ? builder->key_length : 0;
    node.start = (uint32_t)document->text.length - node.key_length;
    builder->has_key = false;
    if (node.kind == NODE_SCALAR) {
        node.length = (uint32_t)scalar_of(event).length;
        buffer_add(&document->text, scalar_of(event));
    } else if (node.kind != NODE_NULL) {
        if (builder->depth == MOST_DEPTH) {
            imported_refuse(builder->out,
                            "line %" PRIu64 ": this is nested deeper than %d variations can be",
                            place.line, MAX_DEPTH);
            return false;
        }
        builder->open[builder->depth++] = (uint32_t)document->nodes.count;
    }
    builder->out->failed |= !ARRAY_PUSH(document->nodes, node) || document->text.failed;
    return !builder->out->failed;
}

static bool add_event(Builder *builder, const yaml_event_t *event, Location place) {
    Document *const document = builder->document;
    const bool is_scalar = event->type == YAML_SCALAR_EVENT;
    if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        const uint32_t first = builder->open[--builder->depth];
        document->nodes.items[first].size = (uint32_t)document->nodes.count - first;
        return true;
    }
    if (document->nodes.count >= MOST_NODES ||
        document->text.length + (is_scalar ? scalar_of(event).length : 0) > MOST_TEXT) {
        return refuse(builder->out, place, "the game has more than 4 million values or 64 MiB");
    }
    const bool in_map =
        builder->depth && document->nodes.items[builder->open[builder->depth - 1]].kind == NODE_MAP;
    if (!in_map || builder->has_key) {
        return add_node(builder, event, place);
    }
    if (!is_scalar) {
        return refuse(builder->out, place, "a key must be a string");
    }
    buffer_add(&document->text, scalar_of(event));
    builder->has_key = true;
    builder->key_length = (uint32_t)scalar_of(event).length;
    builder->out->failed |= document->text.failed;
    return !builder->out->failed;
}

static bool take_event(Loader *loader, Builder *builder, const yaml_event_t *event) {
    const Location place = place_of(loader, event->start_mark);
    if (event->type == YAML_ALIAS_EVENT) {
        return refuse(builder->out, place, "a dump may not use aliases; write the value out");
    }
    if (builder->depth > 0 || event->type == YAML_MAPPING_START_EVENT) {
        return add_event(builder, event, place);
    }
    const yaml_event_type_t bracket =
        loader->in_list ? YAML_SEQUENCE_END_EVENT : YAML_SEQUENCE_START_EVENT;
    if (event->type == bracket) {
        loader->in_list = !loader->in_list;
        return true;
    }
    /* A last "---" leaves an empty document. */
    return is_null(event) || refuse(builder->out, place, "a game must be a map that has 'moves'");
}

bool loader_next(Loader *loader, Document *document, Imported *out) {
    Builder builder = {.document = document, .out = out};
    document->nodes.count = 0;
    buffer_cleared(&document->text);
    yaml_event_t event;
    while (next_event(loader, &event, out)) {
        const bool taken = take_event(loader, &builder, &event);
        yaml_event_delete(&event);
        if (!taken) {
            loader->finished = true;
        } else if (builder.depth == 0 && document->nodes.count) {
            return true;
        }
    }
    return false;
}
