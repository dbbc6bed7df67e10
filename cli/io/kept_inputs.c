/* When standard input or a pipe is first opened, all of it is copied to a temporary file without a
 * name. That file is then read in its place, each time from the start. */
#include "cli/io/kept_inputs.h"

#include "cli/io/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_path(const char *path) {
    return strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
}

static bool can_be_read_again(const char *path) {
    struct stat status;
    return strcmp(path, "-") != 0 && (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

static InputCopy make_copy(const char *path) {
    const int descriptor = open_path(path);
    FILE *const file = descriptor < 0 ? NULL : tmpfile();
    Sink sink = {.descriptor = file ? fileno(file) : -1, .error = file ? 0 : errno};
    sink_copy(&sink, fdopen(descriptor, "rb"));
    sink_flush(&sink);
    buffer_free(&sink.pending);
    return (InputCopy){file, sink.error};
}

int kept_inputs_open(KeptInputs *kept, const char *path) {
    if (!kept || can_be_read_again(path)) {
        return open_path(path);
    }
    const size_t number =
        ARRAY_RESERVE(kept->copies, 1) ? index_add(&kept->paths, slice_of(path)) : INDEX_NONE;
    if (number == INDEX_NONE) {
        errno = ENOMEM;
        return -1;
    }
    if (number == kept->copies.count) {
        kept->copies.items[kept->copies.count++] = make_copy(path);
    }
    const InputCopy copy = kept->copies.items[number];
    if (copy.error) {
        errno = copy.error;
        return -1;
    }
    return lseek(fileno(copy.file), 0, SEEK_SET) == 0 ? dup(fileno(copy.file)) : -1;
}

void kept_inputs_free(KeptInputs *kept) {
    for (size_t i = 0; i < kept->copies.count; i++) {
        if (kept->copies.items[i].file) {
            fclose(kept->copies.items[i].file);
        }
    }
    free(kept->copies.items);
    index_free(&kept->paths);
}
