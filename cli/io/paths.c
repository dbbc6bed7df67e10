#include "cli/io/paths.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>

Format paths_format(const char *path) {
    static const char *const PACKED[] = {".gz", ".bz2", ".zst", ".zstd"};
    Slice name = slice_of(path);
    for (size_t i = 0; i < COUNT_OF(PACKED); i++) {
        name.length -= slice_ends_with_nocase(name, PACKED[i]) ? strlen(PACKED[i]) : 0;
    }
    /* A folder's packed PGN that we cannot unpack must be reported, not passed over. */
    if (slice_ends_with_nocase(name, ".pgn") || slice_ends_with_nocase(name, ".pgn.xz") ||
        slice_ends_with_nocase(name, ".pgn.zip")) {
        return FORMAT_PGN;
    }
    return slice_ends_with_nocase(name, ".csv") || slice_ends_with_nocase(name, ".tsv")
               ? FORMAT_TABLE
               : FORMAT_DETECT;
}

static bool matches_up_to(const char *pattern, const char *start, char *end) {
    const char kept = *end;
    *end = '\0';
    const bool found = fnmatch(pattern, start, 0) == 0;
    *end = kept;
    return found;
}

/* A pattern may match any run of whole components, so "drafts" and "drafts/" exclude all below that
 * folder. */
static bool matches(const char *pattern, char *path) {
    bool found = false;
    for (char *start = path; start && !found;) {
        char *const next = strchr(start, '/');
        found = fnmatch(pattern, start, 0) == 0;
        for (char *slash = next; slash && !found; slash = strchr(slash + 1, '/')) {
            found =
                matches_up_to(pattern, start, slash) || matches_up_to(pattern, start, slash + 1);
        }
        start = next ? next + 1 : NULL;
    }
    return found;
}

static bool is_excluded(PathWalk *walk) {
    for (size_t i = 0; i < walk->inputs->excludes.count; i++) {
        if (matches(walk->inputs->excludes.items[i], walk->path.data)) {
            return true;
        }
    }
    return false;
}

static int is_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int by_bytes(const struct dirent **one, const struct dirent **other) {
    return strcmp((*one)->d_name, (*other)->d_name);
}

static void enter(PathWalk *walk, const struct stat *status) {
    for (size_t i = 0; i < walk->folders.count; i++) {
        if (walk->folders.items[i].device == status->st_dev &&
            walk->folders.items[i].inode == status->st_ino) {
            return; /* a link back to a folder that is being searched */
        }
    }
    if (!ARRAY_RESERVE(walk->folders, 1)) {
        walk->error = ENOMEM;
        return;
    }
    Folder folder = {
        .path_length = walk->path.length, .device = status->st_dev, .inode = status->st_ino};
    folder.count = scandir(walk->path.data, &folder.entries, is_entry, by_bytes);
    if (folder.count < 0) {
        walk->error = errno;
    } else {
        walk->folders.items[walk->folders.count++] = folder;
    }
}

static void leave(PathWalk *walk) {
    const Folder *const folder = &walk->folders.items[--walk->folders.count];
    for (int i = 0; i < folder->count; i++) {
        free(folder->entries[i]);
    }
    free(folder->entries);
}

/* Sets `path` to the next name of a folder or of the command line. */
static bool next_name(PathWalk *walk) {
    while (walk->folders.count) {
        Folder *const folder = &walk->folders.items[walk->folders.count - 1];
        if (folder->next < folder->count) {
            walk->path.length = folder->path_length;
            buffer_add_text(&walk->path, walk->path.data[walk->path.length - 1] == '/' ? "" : "/");
            buffer_add_text(&walk->path, folder->entries[folder->next++]->d_name);
            return true;
        }
        leave(walk);
    }
    if (walk->next_path == walk->inputs->paths.count) {
        return false;
    }
    buffer_add_text(buffer_cleared(&walk->path), walk->inputs->paths.items[walk->next_path++]);
    return true;
}

static bool is_wanted_in_folder(PathWalk *walk, const char *path) {
    const Format format = paths_format(path);
    const Format wanted = walk->inputs->format == FORMAT_TABLE ? FORMAT_TABLE : FORMAT_PGN;
    walk->tables_passed += format == FORMAT_TABLE && format != wanted;
    return format == wanted;
}

const char *paths_next(PathWalk *walk) {
    walk->error = 0;
    while (next_name(walk)) {
        const char *const path = buffer_text(&walk->path);
        struct stat status;
        if (walk->path.failed) {
            return NULL;
        }
        if (is_excluded(walk)) {
            continue;
        }
        const bool exists = strcmp(path, "-") != 0 && stat(path, &status) == 0;
        if (exists && S_ISDIR(status.st_mode)) {
            enter(walk, &status);
        } else if (!walk->folders.count ||
                   ((!exists || S_ISREG(status.st_mode)) && is_wanted_in_folder(walk, path))) {
            return path;
        }
        if (walk->error) {
            return path;
        }
    }
    return NULL;
}

void paths_free(PathWalk *walk) {
    while (walk->folders.count) {
        leave(walk);
    }
    free(walk->folders.items);
    buffer_free(&walk->path);
}

uint64_t paths_total_size(const Inputs *inputs) {
    PathWalk walk = {.inputs = inputs};
    uint64_t total = 0;
    bool known = true;
    for (const char *path = paths_next(&walk); path && known; path = paths_next(&walk)) {
        struct stat status;
        if ((strcmp(path, "-") == 0 ? fstat(0, &status) : stat(path, &status)) == 0) {
            known = S_ISREG(status.st_mode);
            total += (uint64_t)status.st_size;
        }
    }
    paths_free(&walk);
    return known ? total : 0;
}
