/* Builds documents from libyaml's events, so that only one game is in memory at a time. A game is
 * a map that is a YAML document, a top-level JSON value, or an item of a list that is one of those.
 * libyaml takes time quadratic in the depth of brackets and in the number of %TAG lines, and
 * aliases can make a small text huge. So the first two are limited, and aliases are refused. */
#include "cli/import/dump_loader.h"

#include "parser/record/record.h"
#include "parser/text/decode.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    /* Each level of variations is a list of lists of maps; the rest is room for a move's boards. */
    MOST_DEPTH = 3 * MAX_DEPTH + 8,
    /* Both hold a game of MAX_GAME_MOVES, dumped with its boards. */
    MOST_NODES = 40 * MAX_GAME_MOVES,
    MOST_TEXT = 4 * MAX_GAME_BYTES,
    /* `dump` nests two brackets at most in YAML, and JSON comes in shallow pieces. */
    MANY_BRACKETS = 32,
    MOST_IN_MANY_BRACKETS = 50000,
    MOST_DIRECTIVE_BYTES = 4096,
};

typedef struct {
    Document *document;
    Imported *out;
    uint32_t open[MOST_DEPTH]; /* the maps and lists that have not ended */
    size_t depth;
    bool has_key; /* `key_length` bytes at the end of the text wait for their value */
    uint32_t key_length;
    size_t in_many_brackets; /* how many keys and values are */
} Builder;

/* libyaml compares each %TAG with all before it, and copies its text to each value that uses it. */
static bool has_too_many_directives(const yaml_parser_t *parser) {
    size_t bytes = 0;
    for (const yaml_tag_directive_t *tag = parser->tag_directives.start;
         tag != parser->tag_directives.top; tag++) {
        bytes += strlen((const char *)tag->handle) + strlen((const char *)tag->prefix);
    }
    return bytes > MOST_DIRECTIVE_BYTES;
}

static int read_input(void *context, unsigned char *out, size_t size, size_t *count) {
    Loader *const loader = context;
    if (loader->is_json) {
        *count = json_splitter_read(&loader->json, (char *)out, size);
        return 1;
    }
    /* All of a document's directives make one event, so only here can they be interrupted. */
    if (has_too_many_directives(&loader->parser)) {
        return 0;
    }
    *count = loader->json.read(loader->json.context, (char *)out, size);
    if (*count) {
        loader->last_byte = (char)out[*count - 1];
    } else {
        loader->ends_in_mid_line = loader->last_byte != '\n';
    }
    return 1;
}

void loader_start(Loader *loader, bool is_json, ImportRead *read, void *context) {
    *loader =
        (Loader){.is_json = is_json, .json = {.read = read, .context = context, .place = {1, 1}}};
}

void loader_free(Loader *loader) {
    if (loader->parsing) {
        yaml_parser_delete(&loader->parser);
    }
    loader->parsing = false;
}

static Location place_of(const Loader *loader, yaml_mark_t mark) {
    const size_t line = mark.line - (loader->resumed && mark.line);
    const uint64_t first_column = line == 0 ? loader->origin.column : 1;
    return (Location){loader->origin.line + line, first_column + mark.column};
}

/* The map or list that the next event is in; NODE_NULL if there is none. */
static NodeKind open_kind(const Loader *loader, const Builder *builder) {
    if (builder->depth) {
        return (NodeKind)builder->document->nodes.items[builder->open[builder->depth - 1]].kind;
    }
    return loader->in_list ? NODE_LIST : NODE_NULL;
}

/* A piece is a value, or the rest of a map or list after a value that was cut out of it. Such a
 * rest gets a first line that brings the parser to the same point. */
static bool start_json_piece(Loader *loader, NodeKind open, Imported *out) {
    loader->resumed = open != NODE_NULL && !loader->json.is_cut;
    if (loader->resumed) {
        json_splitter_resume(&loader->json, open == NODE_MAP ? "{\"\": \"\"\n" : "[\"\"\n");
        return true;
    }
    const int first = json_splitter_start_value(&loader->json);
    if (first == EOF) {
        return false;
    }
    return first == '{' || first == '[' ||
           imported_refuse_line(out, loader->json.place, "a JSON object should start here");
}

/* Starts on the whole of a YAML text, or on the next piece of a JSON one. */
static bool start_parser(Loader *loader, NodeKind open, Imported *out) {
    if (loader->is_json && !start_json_piece(loader, open, out)) {
        return false;
    }
    loader->origin = loader->json.place;
    loader->open_in_text = 0;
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
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        out->failed = true;
        return;
    }
    Phrase reason =
        phrase("this is not %s: %s", loader->is_json ? "JSON" : "YAML", parser->problem);
    Location place = place_of(loader, parser->problem_mark);
    if (parser->error == YAML_READER_ERROR) {
        /* libyaml decodes ahead of what it has parsed, and knows no line for that. */
        const Slice ahead = {(const char *)parser->buffer.pointer,
                             (size_t)(parser->buffer.last - parser->buffer.pointer)};
        place = text_advance(place_of(loader, parser->mark), ahead);
    } else if (loader->is_json) {
        phrase_append(&reason, " (on line %" PRIu64 ")", place.line);
        place = loader->origin;
    } else if (parser->context) {
        phrase_append(&reason, ", %s from line %" PRIu64, parser->context,
                      place_of(loader, parser->context_mark).line);
    }
    imported_refuse_line(out, place, reason.text);
}

/* A piece that was cut ends where a value is due, which to the parser is an error at its very end.
 * YAML can also open a map without a bracket, as in ["a": 1], which could not be resumed. */
static bool has_reached_cut(const Loader *loader) {
    const yaml_parser_t *const parser = &loader->parser;
    return loader->json.is_cut && parser->error == YAML_PARSER_ERROR && parser->eof &&
           parser->problem_mark.index == parser->mark.index &&
           loader->open_in_text + 1 == loader->json.depth;
}

static bool is_end(const yaml_event_t *event) {
    return event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT;
}

static bool is_data(const Loader *loader, const yaml_event_t *event) {
    const yaml_event_type_t type = event->type;
    return type != YAML_STREAM_START_EVENT && type != YAML_STREAM_END_EVENT &&
           type != YAML_DOCUMENT_START_EVENT && type != YAML_DOCUMENT_END_EVENT &&
           !(loader->resumed && event->start_mark.line == 0);
}

/* The next event that is part of the data. The caller deletes it. */
static bool next_event(Loader *loader, const Builder *builder, yaml_event_t *event) {
    Imported *const out = builder->out;
    while (!loader->finished) {
        if (!loader->parsing && !start_parser(loader, open_kind(loader, builder), out)) {
            break;
        }
        const bool parsed = yaml_parser_parse(&loader->parser, event);
        loader->open_in_text +=
            event->type == YAML_MAPPING_START_EVENT || event->type == YAML_SEQUENCE_START_EVENT;
        loader->open_in_text -= is_end(event);
        if (parsed && is_data(loader, event)) {
            return true;
        }
        const bool has_ended =
            parsed ? event->type == YAML_STREAM_END_EVENT : has_reached_cut(loader);
        yaml_event_delete(event);
        if (has_too_many_directives(&loader->parser)) {
            imported_refuse_line(out, place_of(loader, loader->parser.mark),
                                 "the %TAG lines up to here are longer than the limit of 4 KB");
            break;
        }
        if (has_ended) {
            loader_free(loader);
            loader->finished = !loader->is_json;
        } else if (!parsed) {
            report_parser_error(loader, out);
            break;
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

/* Returns the length added. An escape can spell a byte order mark, which no decoded text holds. */
static uint32_t add_scalar(Buffer *out, const yaml_event_t *event) {
    const size_t start = out->length;
    for (Slice rest = scalar_of(event); rest.length;) {
        if (slice_starts_with(rest, UTF8_MARK)) {
            rest = slice_from(rest, strlen(UTF8_MARK));
            continue;
        }
        const size_t length = 1 + text_find_char(slice_from(rest, 1), UTF8_MARK[0]);
        buffer_add(out, (Slice){rest.data, length});
        rest = slice_from(rest, length);
    }
    return (uint32_t)(out->length - start);
}

static bool add_node(Builder *builder, const yaml_event_t *event, Location place) {
    Document *const document = builder->document;
    Node node = {.place = place, .size = 1, .kind = (uint8_t)kind_of(event)};
    node.key_length = builder->has_key ? builder->key_length : 0;
    node.start = (uint32_t)document->text.length - node.key_length;
    builder->has_key = false;
    if (node.kind == NODE_SCALAR) {
        node.length = add_scalar(&document->text, event);
    } else if (node.kind != NODE_NULL) {
        if (builder->depth == MOST_DEPTH) {
            return set_error(&builder->out->error,
                             "line %" PRIu64 ": this is nested deeper than %d variations can be",
                             place.line, MAX_DEPTH);
        }
        builder->open[builder->depth++] = (uint32_t)document->nodes.count;
    }
    builder->out->failed |= !ARRAY_PUSH(document->nodes, node) || document->text.failed;
    return !builder->out->failed;
}

static bool add_event(const Loader *loader, Builder *builder, const yaml_event_t *event,
                      Location place) {
    Document *const document = builder->document;
    const bool is_scalar = event->type == YAML_SCALAR_EVENT;
    if (is_end(event)) {
        const uint32_t first = builder->open[--builder->depth];
        document->nodes.items[first].size = (uint32_t)document->nodes.count - first;
        return true;
    }
    if (document->nodes.count >= MOST_NODES ||
        document->text.length + (is_scalar ? scalar_of(event).length : 0) > MOST_TEXT) {
        return imported_refuse_line(builder->out, place,
                                    "the game has more than 4 million values or 64 MiB");
    }
    builder->in_many_brackets += loader->parser.flow_level > MANY_BRACKETS;
    if (builder->in_many_brackets > MOST_IN_MANY_BRACKETS) {
        return imported_refuse_line(
            builder->out, place,
            "more than 50,000 keys and values are over 32 brackets deep, which is the "
            "limit in YAML; write the game as JSON, or with indentation");
    }
    if (open_kind(loader, builder) != NODE_MAP || builder->has_key) {
        return add_node(builder, event, place);
    }
    if (!is_scalar) {
        return imported_refuse_line(builder->out, place, "a key must be a string");
    }
    builder->has_key = true;
    builder->key_length = add_scalar(&document->text, event);
    builder->out->failed |= document->text.failed;
    return !builder->out->failed;
}

static bool take_event(Loader *loader, Builder *builder, const yaml_event_t *event) {
    const Location place = place_of(loader, event->start_mark);
    if (event->type == YAML_ALIAS_EVENT) {
        return imported_refuse_line(builder->out, place,
                                    "a dump may not use aliases; write the value out");
    }
    if (builder->depth > 0 || event->type == YAML_MAPPING_START_EVENT) {
        return add_event(loader, builder, event, place);
    }
    const yaml_event_type_t bracket =
        loader->in_list ? YAML_SEQUENCE_END_EVENT : YAML_SEQUENCE_START_EVENT;
    if (event->type == bracket) {
        loader->in_list = !loader->in_list;
        return true;
    }
    /* A last "---" leaves an empty document. */
    return is_null(event) ||
           imported_refuse_line(builder->out, place, "a game must be a map that has 'moves'");
}

bool loader_next(Loader *loader, Document *document, Imported *out) {
    Builder builder = {.document = document, .out = out};
    document->nodes.count = 0;
    buffer_cleared(&document->text);
    yaml_event_t event;
    while (next_event(loader, &builder, &event)) {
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
