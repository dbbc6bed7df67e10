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

/* Makes the folders that lead to it too. A failure shows when the last is used. */
static void make_folder(const char *folder) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/", folder);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0777);
        *slash = '/';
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

static Path target_of(const Split *split, const FileNames *names, size_t number) {
    const Slice name = file_names_get(names, number);
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%.*s.%s", split->folder, (int)name.length, name.data,
             split->extension);
    return path;
}

/* Names all the files first, so that none is put in place if one of them cannot be. */
static bool name_files(Split *split, FileNames *names) {
    for (size_t number = 0; number < split->parts.count; number++) {
        if (!file_names_add(names, index_text(&split->values, number))) {
            fail(split, ENOMEM);
            return false;
        }
        const Path target = target_of(split, names, number);
        const Stamp old = stamp_of(target.text);
        Path found;
        const int error = target_find(target.text, &found);
        if (error) {
            complain("cannot write %s: %s; so nothing is written to %s", target.text,
                     strerror(error), split->folder);
            return false;
        }
        if (hash_set_has(&split->inputs, key_of(&old))) {
            complain("%s is an input, so nothing is written to %s", target.text, split->folder);
            return false;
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
    append_all(split);
    bool placed = replacement && !split->error && name_files(split, &names);
    for (size_t number = 0; placed && number < split->parts.count; number++) {
        placed = place_part(replacement, target_of(split, &names, number).text,
                            temporary_numbered(number).text) == REPLACE_DONE;
    }
    temporary_remove_folder();
    if (split->error) {
        complain("cannot write to %s: %s", split->folder, strerror(split->error));
    } else if (!replacement) {
        complain("nothing is written to %s", split->folder);
    }
    file_names_free(&names);
    index_free(&split->values);
    index_free(&split->inputs);
    free(split->parts.items);
    return placed;
}
