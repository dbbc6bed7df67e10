#include "cli/run/split.h"

#include "cli/output/file_names.h"
#include "rules/archive/hash_set.h"
#include "rules/archive/identity.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_GATHERED = 8 << 20 };

static void fail(Split *split, int error) {
    if (!split->error) {
        split->error = error;
    }
}

bool split_open(Split *split, const char *folder, const char *extension) {
    *split = (Split){.folder = folder, .extension = extension};
    make_folder(folder);
    fail(split, temporary_make_folder(folder));
    return !split->error;
}

static uint64_t key_of(const Stamp *file) {
    return identity_mix(identity_mix(1, file->st_dev), file->st_ino);
}

void split_spare(Split *split, const Stamp *input) {
    if (input->st_mode && hash_set_add(&split->inputs, key_of(input)) == INDEX_NONE) {
        fail(split, ENOMEM);
    }
}

static void append_part(Split *split, size_t number) {
    const Buffer *const part = &split->parts.items[number];
    FILE *const file = fopen(temporary_numbered(number).text, "ab");
    if (!file || fwrite(part->data, 1, part->length, file) != part->length) {
        fail(split, errno);
    }
    if (file && fclose(file) != 0) {
        fail(split, errno);
    }
}

static void append_all(Split *split) {
    for (size_t number = 0; number < split->parts.count; number++) {
        if (split->parts.items[number].length && !split->error) {
            append_part(split, number);
        }
        buffer_free(&split->parts.items[number]);
    }
    split->gathered = 0;
}

void split_add(Split *split, Slice value, Slice text) {
    const size_t number = split->error ? INDEX_NONE : index_add(&split->values, value);
    if (number == INDEX_NONE ||
        (number == split->parts.count && !ARRAY_PUSH(split->parts, (Buffer){0}))) {
        fail(split, ENOMEM);
        return;
    }
    buffer_add(&split->parts.items[number], text);
    if (split->parts.items[number].failed) {
        fail(split, ENOMEM);
    }
    split->gathered += text.length;
    if (split->gathered > MOST_GATHERED) {
        append_all(split);
    }
}

static Path target_of(const Split *split, const FileNames *names, size_t number,
                      const char *suffix) {
    const Slice name = file_names_get(names, number);
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%.*s%s.%s", split->folder, (int)name.length,
             name.data, suffix, split->extension);
    return path;
}

/* Whether the folder has the file that the value gets as the `rank`th to want its name. */
static bool has_file(Split *split, Slice value, unsigned rank) {
    FileNames alone = {0};
    const Phrase suffix = rank > 1 ? phrase("-%u", rank) : (Phrase){""};
    bool exists = false;
    if (file_names_add(&alone, value)) {
        exists = stamp_of(target_of(split, &alone, 0, suffix.text).text).st_mode != 0;
    } else {
        fail(split, ENOMEM);
    }
    file_names_free(&alone);
    return exists;
}

/* Values that an earlier split named go first, in the order that they had then. So a new "PAGE"
 * becomes PAGE-2.pgn wherever it stands, and leaves no stale Page.pgn. */
static void order_values(Split *split, Index *order) {
    size_t before = SIZE_MAX;
    for (unsigned rank = 1; index_count(order) != before; rank++) {
        before = index_count(order);
        for (size_t number = 0; number < split->parts.count; number++) {
            const Slice value = index_text(&split->values, number);
            if (index_find(order, value) == INDEX_NONE && has_file(split, value, rank)) {
                index_add(order, value);
            }
        }
    }
    for (size_t number = 0; number < split->parts.count; number++) {
        index_add(order, index_text(&split->values, number));
    }
    if (order->failed) {
        fail(split, ENOMEM);
    }
}

/* Names all the files first, so that none is put in place if one of them cannot be. */
static bool name_files(Split *split, const Index *order, FileNames *names) {
    for (size_t number = 0; number < split->parts.count; number++) {
        if (!file_names_add(names, index_text(order, number))) {
            fail(split, ENOMEM);
            return false;
        }
        const Path target = target_of(split, names, number, "");
        const Stamp old = stamp_of(target.text);
        Path found;
        const int error = target_find(target.text, &found);
        if (error) {
            return complain("cannot write %s: %s; so nothing is written to %s", target.text,
                            strerror(error), split->folder);
        }
        if (hash_set_has(&split->inputs, key_of(&old))) {
            return complain("%s is an input, so nothing is written to %s", target.text,
                            split->folder);
        }
    }
    return true;
}

/* A link may lead to another file system, so the part is copied to a draft beside its target. */
static ReplaceOutcome place_part(const Replacement *replacement, const char *name,
                                 const char *part) {
    Stamp entry;
    if (lstat(name, &entry) != 0 || !S_ISLNK(entry.st_mode)) {
        return replace_file(replacement, name, part);
    }
    Sink sink;
    sink_open(&sink, name);
    sink_copy(&sink, fopen(part, "rb"));
    return replace_from_sink(replacement, &sink);
}

bool split_close(Split *split, const Replacement *replacement) {
    FileNames names = {0};
    Index order = {0};
    append_all(split);
    order_values(split, &order);
    bool placed = replacement && !split->error && name_files(split, &order, &names);
    for (size_t number = 0; placed && number < split->parts.count; number++) {
        const size_t part = index_find(&split->values, index_text(&order, number));
        placed = place_part(replacement, target_of(split, &names, number, "").text,
                            temporary_numbered(part).text) == REPLACE_DONE;
    }
    temporary_remove_folder();
    if (split->error) {
        complain("cannot write to %s: %s", split->folder, strerror(split->error));
    } else if (!replacement) {
        complain("nothing is written to %s", split->folder);
    }
    file_names_free(&names);
    index_free(&order);
    index_free(&split->values);
    index_free(&split->inputs);
    free(split->parts.items);
    return placed;
}
