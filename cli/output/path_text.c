#include "cli/output/path_text.h"

#include "parser/text/text.h"

#include <unistd.h>

void path_working_folder(Buffer *out) {
    char folder[4096];
    if (getcwd(folder, sizeof folder)) {
        path_make_full(out, slice_of(""), slice_of(folder));
    }
}

Slice path_folder(Slice path) {
    while (path.length && path.data[path.length - 1] != '/') {
        path.length--;
    }
    return path;
}

static size_t parent_length(Slice path) {
    const size_t length = path_folder(path).length;
    return length ? length - 1 : 0;
}

void path_make_full(Buffer *out, Slice folder, Slice path) {
    if (!slice_starts_with(path, "/")) {
        buffer_add(out, folder);
    }
    while (path.length) {
        const Slice name = text_next_item(&path, '/');
        if (slice_is(name, "..")) {
            out->length = parent_length(buffer_slice(out));
        } else if (name.length && !slice_is(name, ".")) {
            buffer_add_char(out, '/');
            buffer_add(out, name);
        }
    }
}

bool path_is_under(Slice path, Slice folder) {
    return path.length > folder.length && path.data[folder.length] == '/' &&
           memcmp(path.data, folder.data, folder.length) == 0;
}

void path_make_relative(Buffer *out, Slice folder, Slice path) {
    while (folder.length && !path_is_under(path, folder)) {
        buffer_add_text(out, "../");
        folder.length = parent_length(folder);
    }
    if (path.length) {
        buffer_add(out, slice_from(path, folder.length + 1));
    }
}

void path_for_host(Buffer *out, const char *path) {
    if (path[0] != '/' && !strstr(path, "./") && !strstr(path, "//")) {
        buffer_add_text(out, path);
        return;
    }
    Buffer working = {0};
    Buffer full = {0};
    path_working_folder(&working);
    path_make_full(&full, buffer_slice(&working), slice_of(path));
    if (slice_equal(buffer_slice(&full), buffer_slice(&working))) {
        buffer_add_char(out, '.');
    } else if (working.length && path_is_under(buffer_slice(&full), buffer_slice(&working))) {
        buffer_add(out, slice_from(buffer_slice(&full), working.length + 1));
    } else {
        buffer_add(out, full.length ? buffer_slice(&full) : slice_of("/"));
    }
    out->failed |= working.failed || full.failed;
    buffer_free(&working);
    buffer_free(&full);
}
