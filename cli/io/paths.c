/* A path on the command line is taken whatever its name. A folder is searched depth first, in the
 * byte order of its names, for the kind of file that is sought; every other file in it is counted.
 * Files and folders are remembered by device and inode, so that links lead neither to a second
 * reading nor round in a circle. */
#include "cli/io/paths.h"

#include "cli/io/codec.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>

/* A pattern may match any run of whole names, so "drafts" and "drafts/" match all below that
 * folder. With a slash put around every name, stars before and after the pattern find such a run in
 * one call, however deep the path is. A pattern that ends in a slash wants a name after it. */
static bool matches(PathWalk *walk, const char *pattern, const char *path) {
    const char *const slash = slice_ends_with_nocase(slice_of(pattern), "/") ? "" : "/";
    buffer_printf(buffer_cleared(&walk->glob), "*/%s%s*", pattern, slash);
    buffer_printf(buffer_cleared(&walk->subject), "/%s%s", path, slash);
    const bool found = fnmatch(buffer_text(&walk->glob), buffer_text(&walk->subject), 0) == 0;
    walk->failed |= walk->glob.failed || walk->subject.failed;
    return found;
}

static bool matches_any(PathWalk *walk, const Strings *patterns, const char *path) {
    for (size_t i = 0; i < patterns->count; i++) {
        if (matches(walk, patterns->items[i], path)) {
            return true;
        }
    }
    return false;
}

/* macOS keeps the icon of "r1.pgn" in "._r1.pgn", and Excel locks "a.xlsx" with "~$a.xlsx". */
static bool is_companion(const char *path) {
    const char *const slash = strrchr(path, '/');
    const Slice name = slice_of(slash ? slash + 1 : path);
    return slice_starts_with(name, "._") || slice_starts_with(name, "~$");
}

static bool pass_over(PathWalk *walk, Form form) {
    walk->passed[form]++;
    return false;
}

/* Whether a search wants a file of this name; if not, it is counted. */
static bool is_wanted(PathWalk *walk, const char *path) {
    const Inputs *const inputs = walk->inputs;
    const Form form = form_of_name(path);
    if (is_companion(path)) {
        return pass_over(walk, FORM_OTHER);
    }
    const bool may_be_sheet = form == FORM_TABLE || form == FORM_WORKBOOK ||
                              slice_ends_with_nocase(packing_strip_name(path), ".txt");
    const bool is_sought =
        form_has_extension(inputs->form ? inputs->form : &FORMS[FORM_PGN], path) ||
        (inputs->takes_sheets && !inputs->form && may_be_sheet);
    return is_sought || form == FORM_ARCHIVE || matches_any(walk, &inputs->includes, path) ||
           pass_over(walk, form);
}

bool paths_takes_member(PathWalk *walk, const char *path) {
    return !matches_any(walk, &walk->inputs->excludes, path) && is_wanted(walk, path);
}

static bool is_output(const Inputs *inputs, const Stamp *file) {
    const bool can_be = S_ISREG(file->st_mode) || S_ISDIR(file->st_mode);
    return can_be && (stamp_is_same_file(&inputs->output, file) ||
                      stamp_is_same_file(&inputs->baseline, file));
}

/* Whether the file or folder is met for the first time. */
static bool meet(PathWalk *walk, const Stamp *status) {
    const uint64_t id[] = {status->st_dev, status->st_ino};
    const size_t count = index_count(&walk->met);
    return index_add(&walk->met, (Slice){(const char *)id, sizeof id}) == count;
}

static int is_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int by_bytes(const struct dirent **one, const struct dirent **other) {
    return strcmp((*one)->d_name, (*other)->d_name);
}

static void enter(PathWalk *walk) {
    /* Listing a folder takes one permission, and looking at what it holds takes another. */
    const size_t length = walk->path.length;
    Stamp status;
    buffer_add_text(&walk->path, "/.");
    walk->error = stat(buffer_text(&walk->path), &status) == 0 ? 0 : errno;
    walk->path.length = length;
    const char *const path = buffer_text(&walk->path);
    walk->failed |= !ARRAY_RESERVE(walk->folders, 1);
    if (walk->error || walk->failed) {
        return;
    }
    Folder folder = {.path_length = length};
    folder.count = scandir(path, &folder.entries, is_entry, by_bytes);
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

/* A path that is given twice is read twice, as was asked. Another way to the same file is not. */
static bool takes_named_file(PathWalk *walk, const Stamp *status) {
    const Slice path = buffer_slice(&walk->path);
    if (S_ISREG(status->st_mode) && !meet(walk, status) &&
        index_find(&walk->named, path) == INDEX_NONE) {
        return pass_over(walk, FORM_REPEATED);
    }
    index_add(&walk->named, path);
    return true;
}

static bool takes_found_file(PathWalk *walk, const Stamp *status) {
    if (is_output(walk->inputs, status)) {
        return pass_over(walk, FORM_OUTPUT);
    }
    if (!S_ISREG(status->st_mode)) {
        return pass_over(walk, FORM_OTHER);
    }
    return is_wanted(walk, walk->path.data) &&
           (meet(walk, status) || pass_over(walk, FORM_REPEATED));
}

/* A broken link matters only if its name is wanted. Anything else that cannot be looked at might be
 * a folder full of games. */
static bool takes_unseen_path(PathWalk *walk, int error) {
    if (paths_is_named(walk)) {
        return true; /* opening it will tell what is wrong */
    }
    walk->error = error == ENOENT || error == ENOTDIR || error == ELOOP ? 0 : error;
    return walk->error || is_wanted(walk, walk->path.data);
}

/* Numbers can save a document as a folder, which macOS shows as a file. */
static bool is_numbers_bundle(PathWalk *walk) {
    if (form_of_name(walk->path.data) != FORM_NUMBERS) {
        return false;
    }
    Stamp status;
    buffer_printf(buffer_cleared(&walk->subject), "%s/Index.zip", walk->path.data);
    const bool has_index = stat(buffer_text(&walk->subject), &status) == 0;
    walk->failed |= walk->subject.failed;
    return has_index;
}

/* Whether the current path is to be read, or reported. A folder is entered instead. */
static bool takes_path(PathWalk *walk) {
    Stamp status;
    if (matches_any(walk, &walk->inputs->excludes, walk->path.data)) {
        return false;
    }
    if (strcmp(walk->path.data, "-") == 0) {
        return true;
    }
    if (stat(walk->path.data, &status) != 0) {
        return takes_unseen_path(walk, errno);
    }
    if (walk->inputs->takes_sheets &&
        (is_output(walk->inputs, &status) || stamp_is_same_file(&walk->inputs->results, &status))) {
        return false;
    }
    if (!S_ISDIR(status.st_mode)) {
        return paths_is_named(walk) ? takes_named_file(walk, &status)
                                    : takes_found_file(walk, &status);
    }
    if (is_numbers_bundle(walk)) {
        return paths_is_named(walk) || is_wanted(walk, walk->path.data);
    }
    if (!paths_is_named(walk) && is_output(walk->inputs, &status)) {
        return pass_over(walk, FORM_OUTPUT);
    }
    if (meet(walk, &status)) {
        enter(walk);
    }
    return walk->error != 0;
}

const char *paths_next(PathWalk *walk) {
    walk->error = 0;
    while (!walk->failed && next_name(walk)) {
        buffer_text(&walk->path);
        const bool taken = !walk->path.failed && takes_path(walk);
        walk->failed |= walk->path.failed || walk->met.failed || walk->named.failed;
        if (taken && !walk->failed) {
            return walk->path.data;
        }
    }
    return NULL;
}

bool paths_is_named(const PathWalk *walk) {
    return walk->folders.count == 0;
}

bool paths_are_done(const PathWalk *walk) {
    /* A failure in an archive is noticed only by asking for the next path. */
    return !walk->failed && !walk->folders.count && walk->next_path == walk->inputs->paths.count;
}

void paths_free(PathWalk *walk) {
    while (walk->folders.count) {
        leave(walk);
    }
    free(walk->folders.items);
    buffer_free(&walk->path);
    buffer_free(&walk->glob);
    buffer_free(&walk->subject);
    index_free(&walk->met);
    index_free(&walk->named);
}

uint64_t paths_total_size(const Inputs *inputs) {
    PathWalk walk = {.inputs = inputs};
    uint64_t total = 0;
    bool known = true;
    for (const char *path = paths_next(&walk); path && known; path = paths_next(&walk)) {
        Stamp status;
        if ((strcmp(path, "-") == 0 ? fstat(0, &status) : stat(path, &status)) == 0) {
            known = S_ISREG(status.st_mode);
            total += (uint64_t)status.st_size;
        }
    }
    paths_free(&walk);
    return known ? total : 0;
}
