#include "cli/io/split.h"

#include "cli/io/sink.h"
#include "cli/io/temporary.h"
#include "cli/output/file_names.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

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

typedef struct {
    uint64_t numbers[2];
} FileKey;

static bool read_key(const char *path, FileKey *key) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    *key = (FileKey){{status.st_dev, status.st_ino}};
    return true;
}

void split_spare(Split *split, const char *input) {
    FileKey key;
    if (read_key(input, &key) &&
        index_add(&split->inputs, (Slice){(const char *)&key, sizeof key}) == INDEX_NONE) {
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

/* Names all the files first, so that none is put in place if one would replace an input. */
static bool name_files(Split *split, FileNames *names) {
    for (size_t number = 0; number < split->parts.count; number++) {
        FileKey key;
        if (!file_names_add(names, index_text(&split->values, number))) {
            fail(split, ENOMEM);
            return false;
        }
        const Path target = target_of(split, names, number);
        if (read_key(target.text, &key) &&
            index_find(&split->inputs, (Slice){(const char *)&key, sizeof key}) != INDEX_NONE) {
            complain("%s is an input, so nothing is written to %s", target.text, split->folder);
            return false;
        }
    }
    return true;
}

bool split_close(Split *split, bool keep) {
    FileNames names = {0};
    append_all(split);
    const bool named = !keep || split->error || name_files(split, &names);
    for (size_t number = 0; keep && named && !split->error && number < split->parts.count;
         number++) {
        if (rename(temporary_numbered(number).text, target_of(split, &names, number).text) != 0) {
            fail(split, errno);
        }
    }
    temporary_remove_folder();
    if (split->error) {
        complain("cannot write to %s: %s", split->folder, strerror(split->error));
    } else if (!keep) {
        complain("nothing is written to %s", split->folder);
    }
    file_names_free(&names);
    index_free(&split->values);
    index_free(&split->inputs);
    free(split->parts.items);
    return named && !split->error;
}
