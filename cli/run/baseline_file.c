/* The file is read by libyaml's events. Its shape is fixed, so nothing can nest deeply. */
#include "cli/run/baseline_file.h"

#include "cli/io/input.h"
#include "cli/io/sink.h"
#include "cli/output/tree.h"
#include "rules/verdict/phrase.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>
#include <yaml.h>

enum { VERSION = 1, IDENTITY_DIGITS = 16 };

typedef struct {
    Baseline *baseline;
    const char *path;
    Input input;
    yaml_parser_t parser;
    yaml_event_t event;
    bool refused;
} BaselineReader;

static bool refuse(BaselineReader *reader, const char *problem) {
    if (!reader->refused) {
        complain("%s:%zu: this baseline cannot be used: %s", reader->path,
                 reader->event.start_mark.line + 1, problem);
    }
    reader->refused = true;
    return false;
}

/* Steps to the next event, and returns whether it is of that type. */
static bool next_is(BaselineReader *reader, yaml_event_type_t type) {
    yaml_event_delete(&reader->event);
    if (reader->refused) {
        return false;
    }
    if (!yaml_parser_parse(&reader->parser, &reader->event)) {
        reader->event.start_mark = reader->parser.problem_mark;
        if (reader->input.error.text[0]) {
            return refuse(reader, reader->input.error.text);
        }
        return refuse(reader, reader->parser.problem ? reader->parser.problem : "out of memory");
    }
    return reader->event.type == type;
}

static Slice scalar(const BaselineReader *reader) {
    return (Slice){(const char *)reader->event.data.scalar.value, reader->event.data.scalar.length};
}

typedef enum { FIELD_GAME, FIELD_CODE, FIELD_PLY, FIELD_TITLE, FIELD_COUNT } EntryField;

static bool read_field(BaselineReader *reader, int field, BaselineEntry *entry) {
    const Slice value = scalar(reader);
    uint64_t ply = 0;
    switch (field) {
    case FIELD_GAME:
        entry->key.game = strtoull(value.data, NULL, 16);
        return value.length == IDENTITY_DIGITS &&
               strspn(value.data, "0123456789abcdef") == IDENTITY_DIGITS;
    case FIELD_CODE: entry->key.code = baseline_text(reader->baseline, value); return true;
    case FIELD_TITLE: entry->title = baseline_text(reader->baseline, value); return true;
    case FIELD_PLY:
        if (!slice_is_number(value, &ply)) {
            return false;
        }
        entry->key.ply = (uint32_t)ply;
        return true;
    default: return true; /* a field of a later version */
    }
}

static bool read_entry(BaselineReader *reader, BaselineEntry entry) {
    static const char *const FIELDS[FIELD_COUNT] = {"game", "code", "ply", "title"};
    bool has_game = false;
    bool has_code = false;
    while (next_is(reader, YAML_SCALAR_EVENT)) {
        const int field = slice_choice(scalar(reader), FIELDS, FIELD_COUNT);
        has_game |= field == FIELD_GAME;
        has_code |= field == FIELD_CODE;
        if (!next_is(reader, YAML_SCALAR_EVENT) || !read_field(reader, field, &entry)) {
            return refuse(reader, "an entry has a damaged value");
        }
    }
    if (reader->event.type != YAML_MAPPING_END_EVENT || !has_game || !has_code) {
        return refuse(reader, "an entry needs a game and a code");
    }
    baseline_add(reader->baseline, entry);
    return true;
}

/* An empty value stands for an empty list or map, as after its last line was deleted by hand. */
static bool is_empty(const BaselineReader *reader) {
    return reader->event.type == YAML_SCALAR_EVENT && !scalar(reader).length;
}

static bool read_file_entries(BaselineReader *reader) {
    BaselineEntry entry = {.file = baseline_text(reader->baseline, scalar(reader))};
    entry.title = baseline_text(reader->baseline, slice_of(""));
    if (!next_is(reader, YAML_SEQUENCE_START_EVENT)) {
        return is_empty(reader) || refuse(reader, "a file needs a list of entries");
    }
    while (next_is(reader, YAML_MAPPING_START_EVENT)) {
        read_entry(reader, entry);
    }
    return reader->event.type == YAML_SEQUENCE_END_EVENT || refuse(reader, "an entry is no map");
}

static bool read_files(BaselineReader *reader) {
    if (!next_is(reader, YAML_SCALAR_EVENT) || !slice_is(scalar(reader), "files")) {
        return refuse(reader, "'files' must follow the version");
    }
    if (!next_is(reader, YAML_MAPPING_START_EVENT)) {
        return is_empty(reader) || refuse(reader, "'files' must be a map of file names");
    }
    while (next_is(reader, YAML_SCALAR_EVENT)) {
        read_file_entries(reader);
    }
    return reader->event.type == YAML_MAPPING_END_EVENT || refuse(reader, "a file needs a name");
}

static bool read_document(BaselineReader *reader) {
    uint64_t version = 0;
    next_is(reader, YAML_STREAM_START_EVENT);
    if (next_is(reader, YAML_STREAM_END_EVENT)) {
        return true; /* an empty file knows no finding */
    }
    if (!next_is(reader, YAML_MAPPING_START_EVENT) || !next_is(reader, YAML_SCALAR_EVENT) ||
        !slice_is(scalar(reader), "version") || !next_is(reader, YAML_SCALAR_EVENT) ||
        !slice_is_number(scalar(reader), &version)) {
        return refuse(reader, "it must start with 'version: 1'");
    }
    if (version != VERSION) {
        return refuse(reader, "it is of another version than 1, and needs a later alicepgn");
    }
    return read_files(reader) &&
           ((next_is(reader, YAML_MAPPING_END_EVENT) && next_is(reader, YAML_DOCUMENT_END_EVENT) &&
             next_is(reader, YAML_STREAM_END_EVENT)) ||
            refuse(reader, "nothing may follow the files"));
}

static int read_bytes(void *context, unsigned char *out, size_t size, size_t *length) {
    Input *const input = context;
    *length = input_read(input, (char *)out, size);
    return !input->error.text[0];
}

bool baseline_file_read(Baseline *baseline, const char *path, bool may_be_missing) {
    BaselineReader reader = {.baseline = baseline, .path = path};
    if (access(path, R_OK) != 0) {
        const bool missing = errno == ENOENT;
        if (!missing || !may_be_missing) {
            complain("cannot read the baseline %s: %s%s", path, strerror(errno),
                     missing ? "; 'check --update-baseline' makes it" : "");
        }
        return missing && may_be_missing;
    }
    input_open(&reader.input, path, NULL);
    if (yaml_parser_initialize(&reader.parser)) {
        yaml_parser_set_input(&reader.parser, read_bytes, &reader.input);
        read_document(&reader);
        yaml_event_delete(&reader.event);
        yaml_parser_delete(&reader.parser);
    } else {
        refuse(&reader, "out of memory");
    }
    input_free(&reader.input);
    return !reader.refused;
}

static void write_entry(Tree *tree, const Baseline *baseline, const BaselineEntry *entry) {
    const Slice title = index_text(&baseline->texts, entry->title);
    tree_open_map(tree, NULL, TREE_FLOW);
    if (title.length) {
        tree_slice(tree, "title", title);
    }
    tree_slice(tree, "code", index_text(&baseline->texts, entry->key.code));
    tree_number(tree, "ply", entry->key.ply);
    tree_text(tree, "game", phrase("%016" PRIx64, entry->key.game).text);
    tree_close_map(tree);
}

void baseline_file_write(Buffer *out, const Baseline *baseline) {
    const BaselineEntry *const entries = baseline->entries.items;
    Tree tree;
    tree_begin(&tree, out, tree_yaml);
    tree_number(&tree, "version", VERSION);
    tree_open_map(&tree, "files", TREE_BLOCK);
    for (size_t at = 0; at < baseline->entries.count;) {
        const uint32_t file = entries[at].file;
        tree_user_key(&tree, index_text(&baseline->texts, file));
        tree_open_list(&tree, NULL, TREE_BLOCK);
        for (; at < baseline->entries.count && entries[at].file == file; at++) {
            write_entry(&tree, baseline, &entries[at]);
        }
        tree_close_list(&tree);
    }
    tree_close_map(&tree);
    tree_end(&tree);
}
