/* libzip unpacks a part block by block into expat, whose events go to the handlers. All the limits
 * on XML are kept here: its size, which the archive must declare truly; its depth; the length of
 * one tag; and no document type, so that no entity can grow or name a file. */
#include "cli/import/package.h"

#include <expat.h>
#include <inttypes.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 64 << 10, MAX_XML_DEPTH = 100, MAX_TAG_BYTES = 4 << 20, NAME_SIZE = 32 };

typedef struct {
    Package *package;
    const char *part;
    const XmlHandlers *handlers;
    void *context;
    XML_Parser parser;
    size_t depth;
    size_t skipped_depth; /* of the element that is being passed over; or 0 */
    size_t bytes_without_event;
    char names[MAX_XML_DEPTH + 1][NAME_SIZE]; /* of the open elements, by depth */
} PartReader;

static const char *find_attribute(const Element *element, const char *name) {
    const bool has_namespace = strchr(name, ' ') != NULL;
    for (const char **pair = element->attributes; *pair; pair += 2) {
        const Slice found = slice_of(pair[0]);
        if (has_namespace ? slice_ends_with_nocase(found, name) : slice_is(found, name)) {
            return pair[1];
        }
    }
    return NULL;
}

bool element_has(const Element *element, const char *name) {
    return find_attribute(element, name) != NULL;
}

Slice element_attribute(const Element *element, const char *name) {
    const char *const value = find_attribute(element, name);
    return slice_of(value ? value : "");
}

bool element_flag(const Element *element, const char *name, bool absent) {
    const char *const value = find_attribute(element, name);
    return value ? strcmp(value, "1") == 0 || strcmp(value, "true") == 0 : absent;
}

uint64_t element_number(const Element *element, const char *name, uint64_t absent) {
    uint64_t number = 0;
    return slice_read_number(text_trim(element_attribute(element, name)), &number) ? number
                                                                                   : absent;
}

static void refuse_part(const PartReader *reader, const char *problem) {
    /* The name comes from the file, so only its ASCII start is shown: a cut leaves it valid. */
    enum { LONGEST_NAME = 60 };
    const size_t shown = text_plain_length(slice_of(reader->part));
    set_error(&reader->package->out->error, "the workbook is damaged or has a password (%.*s: %s)",
              (int)(shown < LONGEST_NAME ? shown : LONGEST_NAME), reader->part, problem);
}

/* Notes an event, and tells whether the handlers should hear of it. */
static bool is_heard(PartReader *reader) {
    reader->bytes_without_event = 0;
    return !reader->skipped_depth && !imported_has_stopped(reader->package->out);
}

static const char *local_name(const char *name) {
    const char *const space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

static void on_start(void *data, const char *name, const char **attributes) {
    PartReader *const reader = data;
    if (++reader->depth > MAX_XML_DEPTH) {
        refuse_part(reader, "its elements nest too deeply");
    }
    if (!is_heard(reader)) {
        return;
    }
    const Element element = {local_name(name), reader->names[reader->depth - 1], attributes};
    char *const kept = reader->names[reader->depth];
    const size_t length = strnlen(element.name, NAME_SIZE - 1);
    memcpy(kept, element.name, length);
    kept[length] = '\0';
    if (!reader->handlers->start(reader->context, &element)) {
        reader->skipped_depth = reader->depth;
    }
}

static void on_end(void *data, const char *name) {
    PartReader *const reader = data;
    if (is_heard(reader) && reader->handlers->end) {
        reader->handlers->end(reader->context, local_name(name));
    }
    if (reader->skipped_depth == reader->depth) {
        reader->skipped_depth = 0;
    }
    reader->depth--;
}

static void on_text(void *data, const char *text, int length) {
    PartReader *const reader = data;
    if (is_heard(reader) && reader->handlers->text) {
        reader->handlers->text(reader->context, (Slice){text, (size_t)length});
    }
}

static void on_document_type(void *data, const char *name, const char *system_id,
                             const char *public_id, int has_subset) {
    PartReader *const reader = data;
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;
    refuse_part(reader, "it declares a document type");
    XML_StopParser(reader->parser, XML_FALSE);
}

static void parse_block(PartReader *reader, size_t length) {
    reader->bytes_without_event += length;
    if (XML_ParseBuffer(reader->parser, (int)length, length == 0) != XML_STATUS_OK) {
        const enum XML_Error error = XML_GetErrorCode(reader->parser);
        reader->package->out->failed |= error == XML_ERROR_NO_MEMORY;
        refuse_part(reader, XML_ErrorString(error));
    } else if (reader->bytes_without_event > MAX_TAG_BYTES) {
        refuse_part(reader, "a tag is too long");
    }
}

static void parse_file(PartReader *reader, zip_file_t *file, uint64_t declared_size) {
    Imported *const out = reader->package->out;
    uint64_t size = 0;
    for (zip_int64_t got = 1; got > 0 && !imported_has_stopped(out);) {
        void *const block = XML_GetBuffer(reader->parser, BLOCK_SIZE);
        if (!block) {
            out->failed = true;
            return;
        }
        got = zip_fread(file, block, BLOCK_SIZE);
        size += got > 0 ? (uint64_t)got : 0;
        if (got < 0) {
            refuse_part(reader, zip_file_strerror(file));
        } else if (size > declared_size) {
            refuse_part(reader, "it is longer than the archive says");
        } else {
            parse_block(reader, (size_t)got);
        }
    }
}

static void parse_part(PartReader *reader, const zip_stat_t *status) {
    Package *const package = reader->package;
    zip_file_t *const file = zip_fopen_index(package->zip, status->index, 0);
    if (!file) {
        refuse_part(reader, zip_strerror(package->zip));
        return;
    }
    reader->parser = XML_ParserCreateNS(NULL, ' ');
    if (reader->parser) {
        XML_SetUserData(reader->parser, reader);
        XML_SetElementHandler(reader->parser, on_start, on_end);
        XML_SetCharacterDataHandler(reader->parser, on_text);
        XML_SetStartDoctypeDeclHandler(reader->parser, on_document_type);
        parse_file(reader, file, status->size);
        XML_ParserFree(reader->parser);
    } else {
        package->out->failed = true;
    }
    zip_fclose(file);
}

/* Some writers on Windows store "xl/workbook.xml" as "xl\workbook.xml". */
static Slice fold_name(Package *package, const char *name) {
    Buffer *const folded = buffer_cleared(&package->folded_name);
    for (; *name; name++) {
        buffer_add_char(folded, (char)(*name == '\\' ? '/' : to_lower(*name)));
    }
    package->out->failed |= folded->failed;
    return buffer_slice(folded);
}

void package_open(Package *package, zip_t *zip, Imported *out) {
    *package = (Package){.zip = zip, .out = out};
    const zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    for (zip_uint64_t i = 0; i < count && !imported_has_stopped(out); i++) {
        zip_stat_t status;
        if (zip_stat_index(zip, i, 0, &status) == 0 &&
            index_add(&package->names, fold_name(package, status.name)) == package->members.count) {
            package->packed += status.comp_size;
            out->failed |= !ARRAY_PUSH(package->members, i);
        }
        out->failed |= package->names.failed;
    }
}

void package_close(Package *package) {
    index_free(&package->names);
    free(package->members.items);
    buffer_free(&package->folded_name);
}

bool package_allows(const Package *package, uint64_t count, uint64_t most, const char *what) {
    /* Between these sizes, a limit is in proportion to the file. */
    enum { SMALL = 8 << 10, LARGE = 256 << 10 };
    const uint64_t size = package->packed < SMALL ? SMALL : package->packed;
    const uint64_t share = size < LARGE ? most * size / LARGE : most;
    if (count > most) {
        set_error(&package->out->error,
                  "the workbook has more than %" PRIu64 " %s, which is the limit", most, what);
    } else if (count > share) {
        set_error(&package->out->error,
                  "the workbook has more than %" PRIu64
                  " %s, which is the limit for so small a file; save it as CSV",
                  share, what);
    }
    return count <= share;
}

bool package_allows_bytes(const Package *package, uint64_t bytes, const char *what) {
    enum { MEGABYTE = 1 << 20 };
    const uint64_t begun = bytes / MEGABYTE + (bytes % MEGABYTE > 0);
    return package_allows(package, begun, PACKAGE_MAX_MEGABYTES, what);
}

static bool find_part(Package *package, const char *part, zip_stat_t *status) {
    const size_t number = index_find(&package->names, fold_name(package, part));
    return number < package->members.count &&
           zip_stat_index(package->zip, package->members.items[number], 0, status) == 0;
}

bool package_has(Package *package, const char *part) {
    zip_stat_t status;
    return find_part(package, part, &status);
}

bool package_read(Package *package, const char *part, const XmlHandlers *handlers, void *context) {
    PartReader reader = {
        .package = package, .part = part, .handlers = handlers, .context = context};
    zip_stat_t status;
    if (imported_has_stopped(package->out)) {
        return false;
    }
    if (!find_part(package, part, &status)) {
        refuse_part(&reader, "it is missing");
    } else if (package_allows_bytes(package, status.size, "MB of XML") && /* so the sum is safe */
               package_allows_bytes(package, package->unpacked + status.size, "MB of XML")) {
        package->unpacked += status.size;
        parse_part(&reader, &status);
    }
    return !imported_has_stopped(package->out);
}
